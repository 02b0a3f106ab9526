/** What every game's folder gives to the commands. */
import type { NextTurn } from '../../record/replay/referee.ts';

/** One answer, for `--json` and for people. */
export interface Said {
  readonly json: object;
  readonly text: string;
}

export interface Sampling {
  readonly seed?: number;
  readonly samples?: number;
}

export interface Story {
  readonly lines: readonly string[];
  readonly next: NextTurn | null;
}

/** `deal` counts as the table did, and `first` is the number of the record's first deal there. */
export const dealHeading = (deal: number, first: number): string =>
  `Deal ${deal - first + 1}${first > 1 ? ` (${deal} at its table)` : ''}`;
