import { describe, expect, it } from 'vitest';
import { playArena, playArenaRounds, scoreDeal } from '../../../src/bots/ramser/arena.ts';
import { baselineBot } from '../../../src/bots/ramser/baseline.ts';
import { randomBot } from '../../../src/bots/ramser/opponents.ts';

describe("the arena's controls", () => {
  it.each([4, 5])('the baseline against itself is exactly 0, with %i players', (players) => {
    const result = playArena({ players, deals: 15, challenger: baselineBot });
    expect(result).toEqual({ deals: 15, advantage: 0, standardError: 0 });
  });

  it('and wins exactly its share of the sausages', () => {
    const result = playArenaRounds({ players: 5, rounds: 2, challenger: baselineBot, rules: { target: 6 } });
    expect(result).toEqual({ rounds: 2, share: 0.2, standardError: 0 });
  });

  it.each([
    [4, -0.85],
    [5, -0.69],
  ])('random play loses what it is known to, with %i players', (players, known) => {
    const { advantage, standardError } = playArena({ players, deals: 200, challenger: randomBot });
    expect(standardError).toBeLessThan(0.045);
    expect(Math.abs(advantage - known)).toBeLessThan(3 * standardError);
  });

  it('the baseline stays frozen', () => {
    const scores = (players) => Array.from({ length: 10 }, (_, i) => scoreDeal({ players, challenger: randomBot }, i));
    expect([scores(4).join(' '), scores(5).join(' ')]).toMatchInlineSnapshot(`
      [
        "-26 -20 -14 -29 -11 -12 -19 -19 -21 15",
        "-12 -20 -14 -21 -12 -17 -8 -5 -17 16",
      ]
    `);
  });
});

describe("people's own bots", () => {
  it('get a view and a seed, and nothing else', () => {
    const given = [];
    const challenger = (...args) => {
      given.push(args);
      return baselineBot(args[0]);
    };
    playArena({ players: 4, deals: 1, challenger });
    expect(new Set(given.map(([view]) => view.viewer)).size).toBe(4);
    for (const [view, ...rest] of given) {
      expect(Object.keys(view)).toEqual(['viewer', 'evening', 'mat', 'hand', 'discards']);
      expect(rest).toEqual([expect.any(Number)]);
    }
  });

  it.each([[{ type: 'play', card: 'Ah' }], [{ type: 'ask' }], [undefined], ['keep'], [null]])(
    'are refused %j',
    (move) => {
      expect(() => playArena({ players: 4, deals: 1, challenger: () => move })).toThrow(
        /challenger's move .* is refused/,
      );
    },
  );

  it('cannot keep a round going for ever', () => {
    const shy = (view) => (view.mat.exchanged === null ? { type: 'keep' } : { type: 'out' });
    expect(() => playArenaRounds({ players: 4, rounds: 1, challenger: shy, opponent: shy })).toThrow('never ends');
  });

  it.each([{ players: 3 }, { deals: 0 }, { seed: 0.5 }, { rules: { target: 2 } }])('%j is refused', (bad) => {
    expect(() => playArena({ players: 4, deals: 1, ...bad })).toThrow(RangeError);
  });
});
