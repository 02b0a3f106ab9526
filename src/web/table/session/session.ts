/** What a game's screen is given. */

import { useEffect, useEffectEvent } from 'react';
import type { Player } from '../../../core/game.ts';
import type {
  Access,
  Command,
  GameName,
  History,
  MemberView,
  RoomView,
  TableRefusal,
} from '../../../table/protocol/protocol.ts';

/** One event, at the moment when it is shown. */
export interface Beat<View, Seen> {
  /** Rises with every event. */
  readonly serial: number;
  readonly event: Seen;
  readonly before: View;
  readonly view: View;
  /** Playback is skipping ahead: make no sound and no movement. */
  readonly hurried: boolean;
  /** The event belongs to a move that was not the member's own. */
  readonly movedFor: { readonly member: Player; readonly by: 'standIn' | 'clock' } | null;
}

export interface Remark {
  readonly serial: number;
  readonly member: Player;
  /** In the reader's language. */
  readonly words: string;
}

export interface Session<View, Seen, Move, Name extends GameName = GameName> {
  /** As far as playback has come. So are `room`, `last` and `talk`. */
  readonly view: View;
  readonly room: RoomView & { readonly game: Name };
  /** `null` after a load or a reconnection: nothing has just happened. */
  readonly last: Beat<View, Seen> | null;
  /** Every event has been shown, and its pause is over. */
  readonly caughtUp: boolean;
  /** Offer moves only then: playback has reached a question to you. It stays true while others bet or answer. */
  readonly mayMove: boolean;
  /** Playback stands still until `goOn` is called. */
  readonly held: boolean;
  /** `null` watches. */
  readonly you: Player | null;
  readonly me: MemberView | null;
  readonly access: Access;
  readonly isHost: boolean;
  /** May start a deal, and let a bot play for somebody: the host, or anybody once the host has been away a while. */
  readonly mayLead: boolean;
  /** The table runs on this device. */
  readonly solo: boolean;
  /** The cards are stacked for a learner, and nothing of the table is kept or counted. */
  readonly lesson: boolean;
  /** What has been sent and is not yet in `view`, oldest first. */
  readonly pending: readonly Command[];
  /** What was said in the last few seconds. */
  readonly talk: readonly Remark[];
  /** When the turn clock runs out, comparable with `Date.now()`. */
  readonly deadline: number | null;
  nameOf(player: Player): string;
  /** Answers the question of the shown view. */
  move(move: Move): Promise<TableRefusal | null>;
  /** Gives `null` once it is done. A refusal has already been put into words for the player. */
  send(command: Command): Promise<TableRefusal | null>;
  /** A finished deal, from 1, or all from there `through` a later one; `null` if it was refused. */
  history(deal: number, through?: number): Promise<(History & { readonly game: Name }) | null>;
  /** All deals of an evening before this one, from 1. */
  earlierEvening(evening: number): Promise<(History & { readonly game: Name }) | null>;
  /** YAML: one finished deal, or all of them. */
  record(deal?: number): Promise<string | null>;
  /** The same, as a download. */
  exportRecord(deal?: number, evening?: number): Promise<void>;
  /** Jumps to the present. */
  skip(): void;
  goOn(): void;
  subscribe(listener: (beat: Beat<View, Seen>) => void): () => void;
}

/** Hears every event, also those without a pause, just before the screen draws it. */
export function useBeats<View, Seen>(
  { subscribe }: Pick<Session<View, Seen, never>, 'subscribe'>,
  listener: (beat: Beat<View, Seen>) => void,
): void {
  const hear = useEffectEvent(listener);
  useEffect(() => subscribe((beat) => hear(beat)), [subscribe]);
}
