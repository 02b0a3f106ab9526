import type { Card } from '../../core/cards.ts';
import { isRefusal } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import { hashOf } from '../fairness/fair-shuffle.ts';
import { applyToRoom } from '../people/bookkeeping.ts';
import type { Room } from '../people/room.ts';
import type { Moment } from '../people/waiting.ts';
import type { Shuffler } from '../ports.ts';
import { type Entry, LOG_VERSION, type RoomEvent } from './log.ts';
import type { GameReader, TableGame, TableState } from './state.ts';

export interface DraftContext extends Moment {
  readonly shuffler: Shuffler;
  /** How many entries the log holds. */
  readonly entries: number;
  /** The log or the state has reached its limit. */
  readonly isFull: boolean;
}

/** The next entry of the log while it is being written. Nothing in it is real until it is stored. */
export class Draft<T extends TableGame, Reader extends GameReader<T> = GameReader<T>> implements TableState<T> {
  readonly croupier: Reader;
  readonly context: DraftContext;
  room: Room;
  game: T['state'];
  readonly #roomEvents: RoomEvent[] = [];
  readonly #gameEvents: T['event'][] = [];

  constructor(croupier: Reader, state: TableState<T>, context: DraftContext) {
    this.croupier = croupier;
    this.context = context;
    this.room = state.room;
    this.game = state.game;
  }

  /** `null` if nothing has happened. */
  entry(): Entry<T> | null {
    if (this.#roomEvents.length + this.#gameEvents.length === 0) return null;
    return { version: LOG_VERSION, at: this.context.now, room: this.#roomEvents, game: this.#gameEvents };
  }

  note(event: RoomEvent): void {
    this.room = applyToRoom(this.room, event);
    this.#roomEvents.push(event);
  }

  play(input: T['input']): T['refusal'] | null {
    const { game } = this.croupier;
    const verdict = game.decide(this.game, input);
    if (isRefusal(verdict)) return verdict;
    for (const event of verdict) this.game = game.apply(this.game, event);
    this.#gameEvents.push(...verdict);
    return null;
  }

  /** For the table's own inputs, which only a bug can get refused. */
  insist(input: T['input']): void {
    const refusal = this.play(input);
    if (refusal) throw new Error(`The game refused the table's own ${input.type}: ${refusal.code}`);
  }

  /** It must come before any game event of this entry. */
  beginEvening(): void {
    this.note({ type: 'eveningBegun', at: this.context.now, dealsBefore: this.croupier.dealsFinished(this.game) });
    this.game = this.croupier.initialState(this.room.setup.rules);
  }

  commitToSecret(): void {
    const secret = this.context.shuffler.secret();
    this.note({ type: 'committed', secret, commitment: hashOf(secret) });
  }

  shuffle(unshuffled: readonly Card[]): void {
    const { secret } = known(this.room.nextShuffle, 'secret');
    const entropy = this.room.members.flatMap((member) => member.entropy ?? []);
    const cards = this.context.shuffler.order(unshuffled, secret, entropy);
    this.note({ type: 'shuffled', deal: this.croupier.dealsFinished(this.game) + 1, entropy, cards });
    this.commitToSecret();
  }

  draw(count: number): Card[] {
    const { shoe, drawn } = this.room;
    this.note({ type: 'drew', count });
    return shoe.slice(drawn, drawn + count);
  }

  revealShuffles(): void {
    if (this.room.liveShuffles.length === 0) return;
    this.note({ type: 'revealed', deal: this.croupier.dealsFinished(this.game) });
  }
}
