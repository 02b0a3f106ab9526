import type { Answer } from '../../../../analysis/advice.ts';

/** The same keys at the table and in practice. */
export const SHORTCUTS: Readonly<Record<Answer, string>> = {
  hit: 'H',
  stand: 'S',
  double: 'D',
  split: 'P',
  surrender: 'X',
  add: 'Y',
  insure: 'Y',
  follow: 'Y',
  cash: 'N',
  decline: 'N',
};
