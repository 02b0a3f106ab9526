import { describe, expect, it } from 'vitest';
import { adviseRamser } from '../../../src/bots/ramser/advice.ts';
import { baselineBot } from '../../../src/bots/ramser/baseline.ts';
import { playAtLevel, ramserBot } from '../../../src/bots/ramser/bot.ts';
import { rufferBot } from '../../../src/bots/ramser/opponents.ts';
import { reviewDeal } from '../../../src/bots/ramser/review.ts';
import { sausagesToCome } from '../../../src/bots/ramser/search/race.ts';
import { BOT_LEVELS } from '../../../src/bots/situation.ts';
import { adviceOn } from '../../../src/cli/games/ramser/advice.ts';
import { sum } from '../../../src/core/lists.ts';
import { seededRandom, shuffled } from '../../../src/core/random.ts';
import { ramser } from '../../../src/ramser/game.ts';
import { makeRamserMove } from '../../../src/ramser/notation.ts';
import { ALL_KEEP, askedView, must, oddDeals, seated, stacked } from './deals.ts';

const viewOf = (deal) => askedView(stacked(deal).state);
const choice = (deal) => makeRamserMove(ramserBot(viewOf(deal), 1));
const option = (advice, text) => advice.options.find(({ move }) => makeRamserMove(move) === text);

const TOP_TRUMPS = 'Ah 7d Kh Qh Jh';
const RUBBISH = '7s 8s 7c 8c 9d';

describe('every bot', () => {
  const turns = oddDeals(16).flatMap((deal) => deal.turns);

  it('makes a move that the engine accepts, under any house rules and after any play', () => {
    expect(new Set(turns.map(({ state }) => ramser.next(state).topic)).size).toBe(5);
    for (const [seed, { state, view }] of turns.entries()) {
      const moves = [
        ...BOT_LEVELS.map((level) => playAtLevel(view, seed, level, 0)),
        baselineBot(view),
        rufferBot(view),
      ];
      for (const move of moves) must(state, { ...move, player: view.viewer });
    }
  });

  it('decides and values the same when the cards that it cannot see are reshuffled', () => {
    let changed = 0;
    for (const [seed, { state, view }] of turns.entries()) {
      if (!view.mat || seed % 2 !== 0) continue;
      const others = (held) => held.filter(({ player }) => player !== view.viewer).flatMap(({ cards }) => cards);
      const unseen = shuffled(seededRandom(seed), [...others(state.hands), ...others(state.discards), ...state.blind]);
      const redealt = (held) =>
        held.map((each) =>
          each.player === view.viewer ? each : { ...each, cards: unseen.splice(0, each.cards.length) },
        );
      const other = { ...state, hands: redealt(state.hands), discards: redealt(state.discards), blind: unseen };
      if (JSON.stringify(other) !== JSON.stringify(state)) changed++;
      expect(ramserBot(askedView(other), seed, 10)).toEqual(ramserBot(view, seed, 10));
      expect(adviseRamser(askedView(other), seed, 4)).toEqual(adviseRamser(view, seed, 4));
    }
    expect(changed).toBeGreaterThan(150);
  });

  it('refuses a view in which it is not asked, and samples that are no number', () => {
    const { state } = stacked({ hands: { anna: RUBBISH }, turned: 'Th' });
    expect(() => ramserBot(ramser.view(state, 'beat'), 1)).toThrow('beat is not being asked');
    expect(() => adviseRamser(ramser.view(state, null), 1)).toThrow('a watcher is not being asked');
    for (const samples of [0, 1.5, Number.NaN])
      expect(() => ramserBot(askedView(state), 1, samples)).toThrow('samples');
  });
});

describe('the expert', () => {
  it('swaps rubbish for the Blind, and keeps the top trumps', () => {
    expect(choice({ hands: { anna: RUBBISH }, turned: 'Th' })).toBe('blind');
    expect(choice({ hands: { anna: TOP_TRUMPS }, turned: 'Th' })).toBe('keep');
  });

  it('takes the turned Bälli for its two worst cards, and leaves a trump lower than all its own', () => {
    const moves = 'anna keep, beat keep, cleo keep, dani keep';
    expect(choice({ hands: { dani: 'Ah 7s Kh 8c Qh' }, turned: '7d 9h', moves })).toBe('exchange 7s 8c');
    expect(choice({ hands: { dani: TOP_TRUMPS }, turned: '7h', moves })).toBe('keep');
  });

  const lastToSay = (dani, others, table = {}) =>
    choice({
      hands: { dani },
      turned: 'Th',
      moves: `${ALL_KEEP}, anna ${others}, beat ${others}, cleo ${others}`,
      ...table,
    });

  it('stays out with rubbish, unless it would be alone', () => {
    expect(lastToSay(RUBBISH, 'in')).toBe('out');
    expect(lastToSay(RUBBISH, 'out')).toBe('in');
  });

  it('weighs the fine by the house rule', () => {
    expect(lastToSay('7h 8s 7c 8c 9d', 'in', { rules: { fine: 0 } })).toBe('in');
    expect(lastToSay('7h 8s 7c 8c 9d', 'in', { rules: { fine: 500 } })).toBe('out');
  });

  it('risks the fine for the last sausage with a hand that it would otherwise fold', () => {
    const hand = 'Ks 8s 7c 8c 9d';
    expect(lastToSay(hand, 'in')).toBe('out');
    expect(lastToSay(hand, 'in', { strokes: [14, 14, 14, 16], left: 1 })).toBe('in');
  });

  it('picks the dearest sausage', () => {
    const tricks = [{ player: 'anna', tricks: 5 }];
    const view = askedView(must(seated({ strokes: [16] }), { type: 'tricks', tricks }).state);
    expect(ramserBot(view, 1)).toEqual({ type: 'pick', sausage: 'Bratwurst' });
    expect(adviseRamser(view, 1).options.map(({ value }) => value)).toEqual([600, 450, 350]);
  });
});

describe('the race for sausages', () => {
  it.each([
    [[17, 17, 17, 17], 3],
    [[2, 9, 17, 12, 5], 4],
    [[1, 4, 12, 17], 1],
  ])('shares out what is left, the most to whoever needs least: %j, %i left', (needs, left) => {
    const shares = needs.map((need, seat) => sausagesToCome(need, needs.toSpliced(seat, 1), left, 18));
    expect(Math.abs(sum(shares) / left - 1)).toBeLessThan(0.05);
    expect(shares[0]).toBe(Math.max(...shares));
  });
});

describe('advice', () => {
  it('is exact where the outcome is certain', () => {
    const moves = `${ALL_KEEP}, anna out, beat out, cleo out`;
    const advice = adviseRamser(viewOf({ hands: { dani: RUBBISH }, turned: 'Th', moves }), 1, 60);
    expect(advice).toMatchObject({ topic: 'inOrOut', move: { type: 'in' }, samples: 60, forSausage: false });
    expect(advice.options).toMatchObject([
      { value: 3.75, tricks: 5, fineRisk: 0, standardError: 0, cost: 0 },
      { value: 0, tricks: 0, fineRisk: 0, cost: 3.75, costError: 0 },
    ]);
  });

  it('knows that of two who reach the target, the first takes the last sausage', () => {
    const deal = { hands: { anna: 'Ah 7s 8s 7c 8c' }, turned: 'Th', strokes: [16, 16], left: 1 };
    const advice = adviseRamser(
      viewOf({ ...deal, moves: `${ALL_KEEP}, anna in, beat in, cleo out, dani out` }),
      1,
      300,
    );
    expect(advice).toMatchObject({ forSausage: true, move: { card: 'Ah' } });
    expect(option(advice, 'play Ah').sausageChance).toBe(1);
    expect(option(advice, 'play 7s')).toMatchObject({ fineRisk: 0, sausageChance: expect.closeTo(0, 1) });
  });

  it('is put into words and JSON for the command line', () => {
    const moves = `${ALL_KEEP}, anna out, beat out, cleo out`;
    const { json, text } = adviceOn(stacked({ hands: { dani: RUBBISH }, turned: 'Th', moves }), 'dani', { samples: 1 });
    expect(json).toMatchObject({ player: 'dani', move: 'in', values: { in: 3.75, out: 0 }, tricks: { in: 5, out: 0 } });
    expect(text).toMatchInlineSnapshot(`
      "dani (holds 9d 8s 7s 8c 7c; trump: hearts): in
      Move   Value      ±  Tricks  Fine
      in    +3.750  0.000    5.00    0%
      out    0.000  0.000    0.00    0%
      Value is tricks less fines, in strokes against the table's mean, over 2 sampled deals."
    `);
  });

  it('states errors that match the scatter between seeds', () => {
    const moves = `${ALL_KEEP}, anna in, beat in, cleo in`;
    const view = viewOf({ hands: { dani: 'Qh As 7c 8c 9d' }, turned: 'Th', moves });
    const runs = Array.from({ length: 60 }, (_, seed) => option(adviseRamser(view, seed, 300), 'in'));
    const mean = (of) => sum(runs.map(of)) / runs.length;
    const centre = mean((run) => run.value);
    const ratio = Math.sqrt(mean((run) => (run.value - centre) ** 2) / mean((run) => run.standardError ** 2));
    expect(ratio).toBeGreaterThan(0.75);
    expect(ratio).toBeLessThan(1.3);
  });
});

describe('the review', () => {
  const review = ({ start, events }, player) => reviewDeal(start, events, player, 1, 300);

  it('marks a blunder with its cost, and points at its event', () => {
    const deal = stacked({ hands: { anna: TOP_TRUMPS }, turned: 'Th', moves: `${ALL_KEEP}, anna out` });
    const [kept, out] = review(deal, 'anna');
    expect(kept).toMatchObject({ topic: 'blind', marked: false, cost: 0 });
    expect(out).toMatchObject({
      marked: true,
      made: { move: { type: 'out' } },
      best: { move: { type: 'in' }, tricks: 5 },
    });
    expect(out.cost).toBeGreaterThan(4);
    expect(deal.events[out.eventIndex]).toEqual({ type: 'wentOut', player: 'anna' });
  });

  it('judges by what the player could know, not by where the cards lay', () => {
    const moves = `${ALL_KEEP}, anna in`;
    const anna = '9h As Ac 8c 9d';
    const reviews = [TOP_TRUMPS, '7s 8s 9s 7c 8d'].map((beat) =>
      review(stacked({ hands: { anna, beat }, turned: 'Th', moves }), 'anna'),
    );
    expect(reviews[0]).toHaveLength(2);
    expect(reviews[0]).toEqual(reviews[1]);
  });

  it('does not mark a card that is as good as the best', () => {
    const moves = `${ALL_KEEP}, anna in, beat in, cleo in, dani in, anna play Qh`;
    const played = review(stacked({ hands: { anna: TOP_TRUMPS }, turned: 'Th', moves }), 'anna').at(-1);
    expect(played).toMatchObject({ marked: false, cost: 0, best: { move: { card: 'Qh' } } });
  });

  it('lists just the real choices of any deal, and marks no gap within the sampling error', () => {
    const decisions = oddDeals(10).flatMap(({ start, events, turns }) => {
      const reviewed = reviewDeal(start, events, 'dani', 1, 30);
      const choices = turns.filter(({ view }) => view.viewer === 'dani' && view.mat && ramser.legal(view).length > 1);
      expect(reviewed.map(({ made }) => made.move)).toEqual(choices.map(({ move }) => move));
      return reviewed;
    });
    const doubtful = decisions.filter(({ cost, costError }) => cost > 0 && cost < 2 * costError);
    expect(doubtful.length).toBeGreaterThan(0);
    expect(doubtful.filter(({ marked }) => marked)).toEqual([]);
    expect(decisions.some(({ marked }) => marked)).toBe(true);
  });
});
