import { describe, expect, test } from 'vitest';
import { reference } from '../analysis/reference.ts';
import { spieltisch } from '../support/cli.ts';

const [ragaz, oneCardToAces] = reference('presets');

test('edge gives every bet of the rules that are set', () => {
  const { game, rules, sd, chart, addAgainst, ...figures } = oneCardToAces;
  const close = Object.entries(figures).map(([name, figure]) => [name, expect.closeTo(figure, 12)]);
  const { json } = spieltisch(['edge', '--game', 'ragaz', '--set', 'hitSplitAces=false', '--json']);
  expect(json).toEqual([{ game, ...Object.fromEntries(close) }]);
});

test('chart gives the chart and the House Money table', () => {
  const { json } = spieltisch(['chart', '--game', 'ragaz', '--json']);
  expect(json).toEqual([{ game: 'ragaz', ...ragaz.chart, addAgainst: ragaz.addAgainst }]);
});

describe('advise', () => {
  const hand = (...flags) => spieltisch(['advise', '--game', 'classic', ...flags]);

  test('takes a hand as people type it, and a depleted shoe', () => {
    const { shoe, values } = reference('hands').find((each) => each.hand === 'T 6' && each.shoe[0] === 14);
    const { json } = hand('--hand', '♥K, 6', '--dealer', '10', '--shoe', shoe.join(','), '--json');
    const close = { stand: expect.closeTo(values.stand, 12), hit: expect.closeTo(values.hit, 12) };
    expect(json).toEqual([{ move: 'stand', values: close, exact: true }]);
  });

  test('refuses an impossible hand with the reason, and an unreadable one as wrong usage', () => {
    expect(hand('--hand', 'Ah Ah', '--dealer', '5', '--set', 'decks=1', '--json')).toMatchObject({
      status: 1,
      json: [{ error: { code: 'notInShoe', message: expect.stringContaining('2 cards of Ah') } }],
    });
    const bust = hand('--hand', 'T 9 5', '--dealer', '5');
    expect([bust.status, bust.stderr]).toEqual([1, expect.stringContaining('24 points')]);
    const unreadable = hand('--hand', 'T X', '--dealer', '5');
    expect([unreadable.status, unreadable.stderr]).toEqual([2, expect.stringContaining('"T X" is not a hand')]);
  });

  test('answers each record of either game on its own line, also after one with nobody to move', () => {
    const record = `
game: ragaz
players: [anna]
bankroll: 15
deals:
  - bets: [{ player: anna, box: 1, stake: 10 }]
    cards: 8h 6s 8d Ts Td`;
    const files = ['examples/ragaz.yaml', '-', 'examples/ramser-unfinished.yaml'];
    const { status, json } = spieltisch(['advise', ...files, '--samples', '20', '--json'], record);
    const [finished, unpaid, ramser] = json;
    expect([status, finished.error.message]).toEqual([1, expect.stringContaining('Nobody is to move')]);
    expect(finished.error.code).toBe('nobodyToMove');
    expect([unpaid.player, unpaid.move, Object.keys(unpaid.values)]).toEqual(['anna', 'stand', ['stand', 'hit']]);
    expect(ramser.values[ramser.move]).toBe(Math.max(...Object.values(ramser.values)));
  });
});
