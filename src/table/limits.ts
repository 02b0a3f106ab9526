/** What one table holds and allows, all far above a real evening. docs/people.md states these. */
export const TABLE_LIMITS = {
  /** Beyond this many entries of the log, no further deal begins. */
  entries: 200_000,
  /** A full table has this many more entries for ending its evening. */
  entriesForSettling: 1000,
  /** A table is full, too, once its state is this long as JSON: people, barred tokens and stretches only pile up. */
  stateBytes: 200_000,
  phrasesPerMinute: 60,
  knocks: 20,
  /** Of those who left without having played, this many are remembered. */
  visitors: 10,
} as const;

export const MINUTE = 60_000;
