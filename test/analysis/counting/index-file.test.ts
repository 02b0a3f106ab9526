import { expect, test } from 'vitest';
import { readIndices, writeIndices } from '../../../src/analysis/counting/index-file.ts';
import { COUNTS, readCount } from '../../../src/analysis/counting/tags.ts';
import { HI_LO_INDICES } from '../reference.ts';

test('the sample file reads, and is written back line for line', () => {
  const { indices } = readIndices(HI_LO_INDICES);
  expect(indices[2]).toEqual({ hand: 'pair', points: 10, upcard: 5, move: 'split', when: '>=', count: 5 });
  expect(writeIndices(indices)).toBe(HI_LO_INDICES.replace(/^#.*\n/, ''));
});

test.each([
  ['\ufeffHard 16 v 10: Stand ≥ +0\r\n', '16 vs T stand >= 0'],
  ['16vK s>-1 # why not', '16 vs T stand >= 0'],
  ['13\tvs.\t2\thit\t<=\t−2', '13 vs 2 hit < -1'],
  ['A,8 vs 6 dd >= 2', 'soft 19 vs 6 double >= 2'],
  ['soft19 gegen 6 verdoppeln >= 2', 'soft 19 vs 6 double >= 2'],
  ['10,10 contre 5 séparer >= 5', 'T,T vs 5 split >= 5'],
  ['88 vs 11 surrender >= 1', '8,8 vs A surrender >= 1'],
  ['11 vs 1 double down >= 1', '11 vs A double >= 1'],
  ['AA vs A hit < -4\n\nA-A vs A hit < -4', 'A,A vs A hit < -4'],
])('reads %j', (typed, clean) => {
  expect(writeIndices(readIndices(typed).indices)).toBe(`${clean}\n`);
});

test('takes insurance as a line', () => {
  expect(readIndices('Insurance: ≥ +3')).toEqual({ indices: [], insureFrom: 3 });
});

test.each([
  ['16v10 Stand +0', 'notAnIndex', '16v10 Stand +0'],
  ['21 vs T hit < 0', 'badHand', '21'],
  ['10,6 vs T stand >= 0', 'badHand', '10,6'],
  ['16 vs 12 stand >= 0', 'badUpcard', '12'],
  ['16 vs T fold >= 0', 'badMove', 'fold'],
  ['16 vs T stand >= 1.5', 'badCount', '1.5'],
  ['16 vs T split >= 0', 'splitsNoPair', '16'],
  ['12 vs 4 hit < -1', 'contradicts', '12 vs 4 hit < 0'],
  ['12 vs 4 stand >= -1', 'contradicts', '12 vs 4 hit < 0'],
])('refuses %j with its line', (typed, code, text) => {
  expect(readIndices(`# mine\n12 vs 4 hit < 0\n${typed}`)).toEqual({ code, line: 3, text });
});

test.each([
  ['Hi-Opt II', 'hi-opt-2'],
  ['HiLo', 'hi-lo'],
  ['−1, +1, +1, +1, +1, +1, 0, 0, 0, −1', COUNTS['hi-lo']],
  ['-1 .5 1 1 1.5 1 .5 0 -.5 -1', [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1]],
  ['1,1,1', null],
  ['1,1,1,1,1,0,0,0,-1,-1', null],
  ['0,0,0,0,0,0,0,0,0,0', null],
  ['-1,0.3,1,1,1,1,0,0,0,-1', null],
])('reads the count %j', (typed, count) => {
  expect(readCount(typed)).toEqual(count);
});
