import { describe, expect, it } from 'vitest';
import { playArena, playArenaRounds, scoreDeal } from '../../../src/bots/ramser/arena.ts';
import { baselineBot } from '../../../src/bots/ramser/baseline.ts';
import { playAtLevel } from '../../../src/bots/ramser/bot.ts';
import { randomBot } from '../../../src/bots/ramser/opponents.ts';
import { spieltisch } from '../../support/cli.ts';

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

describe('the levels', () => {
  const against = (level, effort) =>
    playArena({ players: 4, deals: 500, challenger: (view, seed) => playAtLevel(view, seed, level, effort) });

  it('the expert plays as it did when the figures in docs/bots.md were measured', () => {
    expect([4, 5].map((players) => playArena({ players, deals: 3, seed: 2026 }).advantage)).toMatchInlineSnapshot(`
      [
        0.08333333333333333,
        -0.16,
      ]
    `);
  });

  it.runIf(process.env.SPIELTISCH_LONG_TESTS)(
    'the beginner loses to the baseline, and the expert beats it even in a hurry',
    () => {
      const [beginner, expert] = [against('beginner', 1), against('expert', 0.1)];
      expect(beginner.advantage + 2 * beginner.standardError).toBeLessThan(0);
      expect(expert.advantage - 2 * expert.standardError).toBeGreaterThan(0);
    },
  );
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

  it.each([[{ type: 'play', card: 'Ah' }], [{ type: 'ask' }], [undefined], ['keep']])('are refused %j', (move) => {
    expect(() => playArena({ players: 4, deals: 1, challenger: () => move })).toThrow(
      /challenger's move .* is refused/,
    );
  });

  it('cannot keep a round going for ever', () => {
    const shy = (view) => (view.mat.exchanged === null ? { type: 'keep' } : { type: 'out' });
    expect(() => playArenaRounds({ players: 4, rounds: 1, challenger: shy, opponent: shy })).toThrow('never ends');
  });

  it.each([{ players: 3 }, { deals: 0 }, { seed: 0.5 }, { rules: { target: 2 } }])('%j is refused', (bad) => {
    expect(() => playArena({ players: 4, deals: 1, ...bad })).toThrow(RangeError);
  });
});

describe('spieltisch arena', () => {
  const arena = (line) => spieltisch(['arena', ...line.split(' ')]);

  it('takes --game for Ramser, and for no other', () => {
    expect(arena('--game ramser --bot baseline --deals 2 --json').json[0].advantage).toBe(0);
    expect(arena('--game ragaz')).toMatchObject({ status: 2, stderr: expect.stringContaining('Ramser only') });
  });

  it('gives the same result on any number of threads, and as the library', () => {
    const line = '--players 5 --deals 21 --seed 7 --bot beginner --json --threads';
    const [one, two] = [arena(`${line} 1`), arena(`${line} 2`)];
    expect(two.stdout).toBe(one.stdout);
    expect(two.stderr).toBe('');
    const challenger = (view, seed) => playAtLevel(view, seed, 'beginner');
    expect(one.json).toMatchObject([playArena({ players: 5, deals: 21, seed: 7, challenger })]);
  });

  it('measures the expert against the baseline unless told otherwise', () => {
    expect(arena('--players 4 --deals 2 --samples 10').stdout).toMatch(
      /^expert against baseline: 4 players, 2 deals .* 10 samples\nAdvantage .*\n95% interval .* to /,
    );
  });

  it('counts sausages over rounds', () => {
    expect(arena('--rounds 1 --bot Ruffer --against ruffer --set target=6').stdout).toContain('Sausages won  25.0%');
  });

  it.each([
    ['--players 6', 'from 4 to 5'],
    ['--bot expret', 'Did you mean "expert"?'],
  ])('calls %s wrong usage', (line, message) => {
    expect(arena(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});
