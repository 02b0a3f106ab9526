import { describe, expect, test } from 'vitest';
import { CHUNK_DEALS, chunkPlayer } from '../../../src/analysis/simulator/chunks.ts';
import { prepareSimulation, simulate } from '../../../src/analysis/simulator/simulate.ts';
import { addTallies, resultOf } from '../../../src/analysis/simulator/tally.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { sumOf } from '../../../src/core/lists.ts';
import { reference, rulesOf } from '../reference.ts';

const EFFORT = Number(process.env.SPIELTISCH_SIMULATOR_EFFORT ?? 1);
const presets = reference('presets');
const [ragaz, , classic] = presets;
const AT_RAGAZ = { rules: PRESETS.ragaz, chart: ragaz.chart, addAgainst: ragaz.addAgainst };
const AT_CLASSIC = { rules: PRESETS.classic, chart: classic.chart };

const playChunk = (simulation, chunk) => chunkPlayer(simulation)(chunk);
const errorsAway = ({ ev, standardError }, exact) => Math.abs(ev - exact) / standardError;

describe('with a full shoe for every deal, the exact values lie within four standard errors', () => {
  test.each(presets)('$game $rules', (preset) => {
    const rules = { ...rulesOf(preset), penetration: 0 };
    const result = simulate({ rules, chart: preset.chart, deals: 2_000_000 * EFFORT, seed: 11 });
    expect(errorsAway(result, preset.ev)).toBeLessThan(4);
    expect(result.sd).toBeCloseTo(preset.sd, 2);
    // These deals are independent.
    expect(result.standardError / (result.sd / Math.sqrt(result.deals))).toBeCloseTo(1, 1);
  });

  test.each([
    ['added', presets[0], presets[0].addAgainst, presets[0].houseMoneyAdded],
    ['added, with one card to split aces', presets[1], presets[1].addAgainst, presets[1].houseMoneyAdded],
    ['cashed', presets[0], {}, presets[0].houseMoneyCashed],
  ])('the side bets, with House Money %s', (_, preset, addAgainst, houseMoney) => {
    const play = { rules: rulesOf(preset), chart: preset.chart, addAgainst, perfectPairs: 500, houseMoney: 1000 };
    const { ev, bets } = simulate({ ...play, boxes: 3, deals: 250_000 * EFFORT, seed: 12 });
    expect(errorsAway(bets.main, preset.ev)).toBeLessThan(4);
    expect(errorsAway(bets.perfectPairs, preset.perfectPairs)).toBeLessThan(4);
    expect(errorsAway(bets.houseMoney, houseMoney)).toBeLessThan(4);
    expect(bets.perfectPairs.share).toBeCloseTo(bets.perfectPairs.ev / 2, 12);
    expect(sumOf(Object.values(bets), ({ share }) => share)).toBeCloseTo(ev, 12);
  });
});

describe('the standard error', () => {
  test.each([
    ['seven boxes against one dealer', { ...AT_CLASSIC, boxes: 7 }, 600],
    ['bets that follow the count through a shoe', { ...AT_CLASSIC, hiLo: { spread: [1, 4, 16], insureFrom: 3 } }, 3000],
  ])('is how far runs really differ, with %s', (_, play, deals) => {
    const simulation = prepareSimulation({ ...play, deals });
    const runs = Array.from({ length: 300 }, (_, seed) => resultOf(playChunk({ ...simulation, seed }, 0)));
    const mean = (figure) => sumOf(runs, figure) / runs.length;
    const centre = mean(({ ev }) => ev);
    const ratio = Math.sqrt(mean(({ ev }) => (ev - centre) ** 2) / mean(({ standardError }) => standardError ** 2));
    expect(ratio).toBeGreaterThan(0.87);
    expect(ratio).toBeLessThan(1.13);
  });

  test('is unknown within one shoe', () => {
    expect(simulate({ ...AT_CLASSIC, deals: 10 })).toMatchObject({ deals: 10, staked: 2000, standardError: null });
  });
});

describe('a run', () => {
  test('repeats from its seed, and only from it', () => {
    const run = (seed) => simulate({ ...AT_CLASSIC, deals: 20_000, seed });
    expect(run(5)).toEqual(run(5));
    expect(new Set([5, 6, 5 + 2 ** 32].map((seed) => run(seed).sd)).size).toBe(3);
  });

  test('has chunks that differ, and play the same in any order', () => {
    const options = { ...AT_CLASSIC, deals: 2 * CHUNK_DEALS + 77 };
    const simulation = prepareSimulation(options);
    const tallies = [2, 1, 0].map((chunk) => playChunk(simulation, chunk));
    expect(tallies[1]).not.toEqual(tallies[2]);
    expect(resultOf(tallies.reduce(addTallies))).toEqual({ ...simulate(options), deals: options.deals });
  });

  test('keeps its sums exact far past 2^32 deals', () => {
    const simulation = prepareSimulation({ ...AT_RAGAZ, stake: 49_950, deals: 4001 });
    const [many, one] = [playChunk(simulation, 0), playChunk({ ...simulation, deals: 1 }, 0)];
    let tally = many;
    for (let doubling = 0; doubling < 50; doubling++) tally = addTallies(tally, tally);
    tally = addTallies(tally, one);
    expect(tally.deals).toBe(4001n * 2n ** 50n + 1n);
    expect(tally.sums.all.staked).toBe(tally.deals * 49_950n);
    expect(tally.sums.all.net).toBe(many.sums.all.net * 2n ** 50n + one.sums.all.net);
    expect(resultOf(tally).sd).toBeCloseTo(resultOf(many).sd, 12);
  });

  test('wins by counting a deep shoe, and never raises its bet at a shuffler', () => {
    const hiLo = { spread: [1, 2, 8, 16], insureFrom: 3 };
    const deep = simulate({ ...AT_CLASSIC, rules: { ...PRESETS.classic, decks: 2 }, hiLo, deals: 1_000_000 });
    expect(deep.ev / deep.standardError).toBeGreaterThan(4);
    expect(deep.bets.insurance.ev / deep.bets.insurance.standardError).toBeGreaterThan(2);
    const { staked, bets } = simulate({ ...AT_RAGAZ, hiLo, deals: 20_000 });
    expect(staked).toBe(20_000 * 1000);
    expect(Object.keys(bets)).toEqual(['main']);
  });

  test.each([
    [{ deals: 0 }, 'deals'],
    [{ deals: 1.5 }, 'deals'],
    [{ seed: 0.5 }, 'seed'],
    [{ boxes: 8 }, 'boxes'],
    [{ stake: 1010 }, 'notInSteps'],
    [{ perfectPairs: 700 }, 'perfectPairsStake'],
    [{ hiLo: { spread: [], insureFrom: null } }, 'spread'],
    [{ hiLo: { spread: [1, 51], insureFrom: null } }, 'aboveMaximum'],
    [{ rules: { ...PRESETS.ragaz, decks: 9 } }, 'decks'],
  ])('refuses %j', (change, cause) => {
    expect(() => simulate({ ...AT_RAGAZ, deals: 10, ...change })).toThrow(cause);
  });
});
