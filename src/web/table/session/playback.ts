/** Shows what has happened one event at a time, so that no result comes before its cause. */

import type { News } from '../../../client/connection.ts';
import type { Player } from '../../../core/game.ts';
import type { Access, Command, Notice, RoomView } from '../../../table/protocol/protocol.ts';
import { signal } from '../../platform/signal.ts';
import type { Beat } from './session.ts';

export interface Script<View, Seen> {
  follow(view: View, event: Seen): View;
  /** Names the question that the viewer is asked. */
  question(view: View): string | null;
  /** How many milliseconds, at the normal pace, an event stays before the next is shown. */
  pause(event: Seen, view: View, before: View): number;
  /** How many milliseconds the empty table is shown when the lobby gives way to it. */
  readonly openingPause: number;
  /** Whether the table stands still at this view until `goOn` is called, as for a word of a lesson's guide. */
  holdsAt?(view: View): boolean;
}

export interface Stage {
  /** The factor for every pause; 0 while nobody is looking. */
  pace(): number;
  /** Milliseconds until that moment on the table's clock. */
  timeUntil(moment: number): number;
  notice(notice: Notice): void;
}

export interface Shown<View, Seen> {
  readonly view: View;
  readonly room: RoomView;
  readonly you: Player | null;
  readonly access: Access;
  readonly last: Beat<View, Seen> | null;
  readonly caughtUp: boolean;
  readonly mayMove: boolean;
  readonly held: boolean;
}

interface Step<View, Seen> {
  readonly beat: Omit<Beat<View, Seen>, 'hurried'> | null;
  readonly pause: number;
  readonly room: RoomView | undefined;
  readonly notices: readonly Notice[];
}

/** A whole deal among bots takes less than this. With more to show, the others have gone on without us. */
const BEHIND_MS = 60_000;
const FAR_BEHIND_MS = 150_000;
const CATCH_UP_FACTOR = 0.3;
/** Of a running turn clock, playback may use this share. */
const SHARE_OF_CLOCK = 0.25;
/** Whoever sends one of these has seen enough, and wants to see its effect at once. */
const IMPATIENT: readonly Command['type'][] = ['move', 'ready', 'repeatBets', 'deal', 'refill', 'sitOut'];

export type Playback<View, Seen> = ReturnType<typeof playback<View, Seen>>;

export function playback<View, Seen>(script: Script<View, Seen>, stage: Stage, first: News & { type: 'state' }) {
  const queue: Step<View, Seen>[] = [];
  const listeners = new Set<(beat: Beat<View, Seen>) => void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let held = false;
  let serial = 0;
  /** When playback must have caught up, on the table's clock. */
  let showBy: number | null = null;
  /** The table as it really stands. */
  let head = { view: first.view as View, room: first.room };
  let now = { ...head, you: first.you, access: first.access, last: null as Beat<View, Seen> | null };
  /** The question that playback has reached. */
  let reached = script.question(now.view);
  const shown = signal<Shown<View, Seen>>({ ...now, caughtUp: true, mayMove: reached !== null, held });

  function publish(): void {
    const caughtUp = timer === undefined && !held;
    const question = script.question(head.view);
    if (caughtUp) reached = question;
    shown.set({ ...now, caughtUp, mayMove: question !== null && question === reached, held });
  }

  function factor(pause: number): number {
    const backlog = queue.reduce((sum, step) => sum + step.pause, pause);
    if (backlog > FAR_BEHIND_MS) return 0;
    const pace = stage.pace() * (backlog > BEHIND_MS ? CATCH_UP_FACTOR : 1);
    if (showBy === null || script.question(head.view) === null) return pace;
    return Math.min(pace, Math.max(0, stage.timeUntil(showBy)) / Math.max(1, backlog));
  }

  function show({ beat, room, notices }: Step<View, Seen>, hurried: boolean): void {
    if (room) now = { ...now, room };
    if (beat) {
      const last = { ...beat, hurried };
      now = { ...now, view: beat.view, last };
      for (const listener of listeners) listener(last);
    }
    for (const notice of notices) stage.notice(notice);
  }

  function play(): void {
    stop();
    for (let step = queue.shift(); step; step = queue.shift()) {
      const speed = factor(step.pause);
      show(step, speed === 0);
      held = step.beat !== null && (script.holdsAt?.(step.beat.view) ?? false);
      if (held) break;
      if (step.pause * speed > 0) {
        timer = setTimeout(play, step.pause * speed);
        break;
      }
    }
    publish();
  }

  function stop(): void {
    clearTimeout(timer);
    timer = undefined;
    held = false;
  }

  function flush(): void {
    stop();
    for (const step of queue.splice(0)) show(step, true);
  }

  function enqueue({ events, room, notices = [] }: News & { type: 'update' }): void {
    const movedFor = notices.find((notice) => notice.type === 'movedFor') ?? null;
    if (script.openingPause > 0 && room?.started && !head.room.started) {
      queue.push({ beat: null, pause: script.openingPause, room: { ...head.room, started: true }, notices: [] });
    }
    (events as readonly Seen[]).forEach((event, at) => {
      const before = head.view;
      const view = script.follow(before, event);
      head = { ...head, view };
      queue.push({
        beat: { serial: ++serial, event, before, view, movedFor },
        pause: script.pause(event, view, before),
        room: at === events.length - 1 ? room : undefined,
        notices: at === 0 ? notices : [],
      });
    });
    if (events.length === 0) queue.push({ beat: null, pause: 0, room, notices });
    if (!room) return;
    head = { ...head, room };
    showBy = room.deadline && room.deadline - stage.timeUntil(room.deadline) * (1 - SHARE_OF_CLOCK);
  }

  return {
    shown,
    hear(news: News, own: Command | null): void {
      if (news.type === 'state' || (own && IMPATIENT.includes(own.type))) flush();
      if (news.type === 'update') enqueue(news);
      else {
        head = { view: news.view as View, room: news.room };
        now = { ...head, you: news.you, access: news.access, last: null };
        showBy = null;
      }
      if (timer === undefined && !held) play();
      else publish();
    },
    goOn(): void {
      if (held) play();
    },
    skip(): void {
      flush();
      publish();
    },
    subscribe(listener: (beat: Beat<View, Seen>) => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    stop,
  };
}
