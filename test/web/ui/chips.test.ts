import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { brief, signed } from '../../../src/web/text/amounts.ts';
import de from '../../../src/web/text/de/blackjack-rules.ts';
import en from '../../../src/web/text/en/blackjack-rules.ts';
import { rackFor, stackOf } from '../../../src/web/ui/chips/denominations.ts';

const inFrancs = (chips) => chips.map((chip) => chip / 100);

test('the rack follows the limits, and is never empty', () => {
  expect(inFrancs(rackFor(PRESETS.ragaz))).toEqual([5, 10, 25, 50, 100, 500]);
  expect(inFrancs(rackFor(PRESETS.classic))).toEqual([1, 5, 10, 25, 50, 100]);
  expect(inFrancs(rackFor({ ...PRESETS.ragaz, minBet: 100, maxBet: 100 }))).toEqual([1]);
  expect(inFrancs(rackFor({ ...PRESETS.ragaz, minBet: 1e8, maxBet: 1e8 }))).toEqual([500_000]);
});

test('a stack has its largest chip on top, and stays low', () => {
  expect(inFrancs(stackOf(3550))).toEqual([1, 10, 25]);
  expect(stackOf(99_999_950)).toHaveLength(5);
});

test('amounts are exact up to a thousand, and carry their sign', () => {
  expect([99_950, 125_000, 1e8].map(brief)).toEqual(['999.50', '1.25K', '1M']);
  expect([1000, -235, 0].map((net) => signed(net))).toEqual(['+10', '−2.35', '±0']);
});

test.each([
  ['bets', { decks: 1 }],
  ['bets', { penetration: 0.5 }],
  ['bets', { holeCard: 'peek' }],
  ['bets', { minBet: 500 }],
  ['bets', { maxBet: 9900 }],
  ['play', { surrender: 'late' }],
  ['double', { doubleOn: '10-11' }],
  ['double', { doubleFaceDown: true }],
  ['split', { maxHands: 4 }],
  ['split', { resplitAces: false }],
  ['split', { hitSplitAces: false }],
  ['split', { doubleAfterSplit: false }],
  ['coPlayers', { coPlayers: 1 }],
  ['insurance', { insurance: 'up-to-half' }],
  ['dealer', { dealerHitsSoft17: true }],
  ['dealer', { blackjackPays: '6:5' }],
  ['dealer', { dealerBlackjackTakes: 'original' }],
])('the rules on %s change in both languages with %o', (topic, change) => {
  for (const words of [de, en]) {
    expect(words[topic]({ ...PRESETS.ragaz, ...change })).not.toEqual(words[topic](PRESETS.ragaz));
  }
});

test('the manual gives every option with the values of both presets', () => {
  const manual = readFileSync(new URL('../../../docs/blackjack.md', import.meta.url), 'utf8').split('## Options')[1];
  for (const option of Object.keys(PRESETS.ragaz)) {
    const written = (rules) => `\`${option.endsWith('Bet') ? rules[option] / 100 : rules[option]}\``;
    const row = manual.split('\n').find((line) => line.startsWith(`| \`${option}\` |`));
    expect(row).toContain(`| ${written(PRESETS.ragaz)} | ${written(PRESETS.classic)} |`);
  }
});
