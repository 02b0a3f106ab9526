import { quoted } from './grammar.ts';

/** What can be wrong with a line of an index file. */
export default {
  at: (line: number, fault: string) => `Line ${line}: ${fault}`,
  notAnIndex: (text: string) =>
    `${quoted(text)} is not an index. Write one with >= or <, such as 16 vs T stand >= 0 or 13 vs 2 hit < -1.`,
  badHand: (text: string) =>
    `${quoted(text)} is not a hand. Write a total from 4 to 20, a soft one such as soft 19, or a pair such as T,T.`,
  badUpcard: (text: string) => `${quoted(text)} is not an upcard. Write 2 to 9, T or A.`,
  badMove: (text: string) => `${quoted(text)} is not a move. Write hit, stand, double, split or surrender.`,
  badCount: (text: string) => `${quoted(text)} is not a whole count from -99 to 99.`,
  splitsNoPair: (text: string) => `Only a pair can be split. Write one such as 8,8 in place of ${quoted(text)}.`,
  contradicts: (text: string) => `This contradicts the earlier line ${quoted(text)}. Keep one of the two.`,
};
