/** What every game's folder gives to the commands. */
import type { Player } from '../../core/game.ts';
import type { Refused } from '../../record/errors.ts';
import type { GameRecord } from '../../record/record.ts';
import type { NextTurn } from '../../record/replay/referee.ts';
import type { DealReview, PlayedDeal, Sampling } from '../../review/decisions.ts';

/** One answer, for `--json` and for people. */
export interface Said {
  readonly json: object;
  readonly text: string;
}

export type { Sampling };

export interface Reviewer {
  dealsOf(record: GameRecord): PlayedDeal[] | Refused;
  review(deal: PlayedDeal, player: Player, sampling: Sampling): DealReview | null;
  /** To the game's smallest unit. */
  round(amount: number): number;
  /** With its sign. */
  amount(amount: number): string;
  readonly costNote: string;
  readonly balanceNote: string;
}

export interface Story {
  readonly lines: readonly string[];
  readonly next: NextTurn | null;
}

/** `deal` counts as the table did, and `first` is the number of the record's first deal there. */
export const dealHeading = (deal: number, first: number): string =>
  `Deal ${deal - first + 1}${first > 1 ? ` (${deal} at its table)` : ''}`;
