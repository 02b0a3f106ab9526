import type { TableGame } from '../log/state.ts';
import type { TableLog } from '../log/table-log.ts';
import { alarmsOf, isPlayedByBot, type Moment } from '../people/waiting.ts';
import type { Ports } from '../ports.ts';
import { openTurns, type Turn } from './turn-clock.ts';

const RETRY_MILLISECONDS = 1000;

export interface AutopilotCallbacks {
  /** Resolves when the move has been stored, dropped or refused. */
  answer(turn: Turn, move: TableGame['move']): Promise<unknown>;
  moment(): Moment;
  wake(): void;
  trouble(error: unknown): void;
}

/** The FNV-1a hash, so that every server gives a bot the same seed for the same turn. */
function seedFor(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Keeps a table moving: it asks the bots for their moves, and sets the timer for whatever is next due. */
export class Autopilot<T extends TableGame> {
  readonly #log: TableLog<T>;
  readonly #ports: Ports;
  readonly #callbacks: AutopilotCallbacks;
  readonly #thinking = new Set<string>();
  #alarm: { readonly at: number; readonly cancel: () => void } | null = null;
  #pausedUntil = 0;
  #stopped = false;

  constructor(log: TableLog<T>, ports: Ports, callbacks: AutopilotCallbacks) {
    this.#log = log;
    this.#ports = ports;
    this.#callbacks = callbacks;
  }

  /** Call it after anything has changed. */
  steer(): void {
    if (this.#stopped) return;
    const moment = this.#callbacks.moment();
    const { now } = moment;
    const { croupier, position } = this.#log;
    const { members, deadline } = position.state.room;
    if (now >= this.#pausedUntil && (deadline || members.some(isPlayedByBot))) {
      for (const turn of openTurns(croupier, position.state, now)) {
        if (turn.answeredBy !== 'member' && !this.#thinking.has(turn.id)) void this.#take(turn);
      }
    }
    const moments = [this.#pausedUntil, deadline?.at ?? 0, ...alarmsOf(position.state.room, moment)];
    this.#setAlarm(Math.min(...moments.filter((at) => at > now)), now);
  }

  /** After a failure of the store or of a bot: try again in a moment, rather than at once and for ever. */
  pause(): void {
    this.#pausedUntil = this.#ports.clock.now() + RETRY_MILLISECONDS;
  }

  /** After a jump of the clock, whose timers run on as before. */
  shift(jump: number): void {
    this.#pausedUntil += jump;
    if (this.#alarm) this.#alarm = { ...this.#alarm, at: this.#alarm.at + jump };
  }

  stop(): void {
    this.#stopped = true;
    this.#alarm?.cancel();
  }

  #setAlarm(at: number, now: number): void {
    // An alarm that is due but has not rung yet stays, or what it stands for would be missed.
    if (this.#alarm && (this.#alarm.at === at || this.#alarm.at <= now)) return;
    this.#alarm?.cancel();
    const ring = (): void => {
      this.#alarm = null;
      this.#callbacks.wake();
    };
    this.#alarm = Number.isFinite(at) ? { at, cancel: this.#ports.clock.after(at - now, ring) } : null;
  }

  async #take(turn: Turn): Promise<void> {
    const { id, croupier, position } = this.#log;
    const { room, game } = position.state;
    this.#thinking.add(turn.id);
    try {
      const view = croupier.game.view(game, turn.player);
      const move =
        (turn.answeredBy === 'clock' ? croupier.timeoutMove(view) : null) ??
        (await this.#ports.thinker.think(croupier.situation(view, room.settings.botLevel), seedFor(id + turn.id)));
      await this.#callbacks.answer(turn, move);
    } catch (error) {
      this.pause();
      if (!this.#stopped) this.#callbacks.trouble(error);
    }
    this.#thinking.delete(turn.id);
    this.steer();
  }
}
