import { describe, expect, test } from 'vitest';
import { Dealer, machineFor, UNLIMITED } from '../../../src/analysis/simulator/dealer.ts';
import { outlayOf } from '../../../src/analysis/simulator/evening.ts';
import { Ledger } from '../../../src/analysis/simulator/ledger.ts';
import { planOf } from '../../../src/analysis/simulator/plan.ts';
import { playChunk, prepareSimulation } from '../../../src/analysis/simulator/simulate.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { pick, seededRandom } from '../../../src/core/random.ts';
import { reference } from '../reference.ts';
import { EngineTable, WatchedShoe } from './engine.ts';

/** `SPIELTISCH_SIMULATOR_EFFORT=50 npx vitest run test/simulator` tries fifty times as many tables. */
const EFFORT = Number(process.env.SPIELTISCH_SIMULATOR_EFFORT ?? 1);

const [{ chart: bestChart, addAgainst }] = reference('presets');

const withCells = (cell) => {
  const rows = (name) =>
    Object.fromEntries(Object.entries(bestChart[name]).map(([row, cells]) => [row, cells.map(() => cell(name, row))]));
  return { ...bestChart, hard: rows('hard'), soft: rows('soft'), pairs: rows('pairs') };
};

/** Far from the best, so that doubled busts, long splits and surrenders are common. */
const wildChart = (random) =>
  withCells((table) =>
    pick(random, table === 'pairs' ? ['P', 'P', 'P', 'Rp', 'Dh', 'S'] : ['H', 'H', 'S', 'S', 'Dh', 'Ds', 'Rh', 'Rs']),
  );

function anyTable(seed) {
  const random = seededRandom(seed);
  const oneOf = (...choices) => pick(random, choices);
  const holeCard = oneOf('none', 'peek');
  const rules = {
    ...PRESETS.ragaz,
    decks: oneOf(1, 1, 2, 6, 8),
    penetration: oneOf(0, 0.3, 0.75, 0.9),
    holeCard,
    dealerBlackjackTakes: oneOf('all', 'original'),
    dealerHitsSoft17: oneOf(false, true),
    blackjackPays: oneOf('3:2', '6:5'),
    doubleOn: oneOf('any', 'any', '9-11', '10-11'),
    doubleAfterSplit: oneOf(false, true),
    doubleFaceDown: oneOf(false, true),
    maxHands: oneOf(2, 3, 4, null),
    resplitAces: oneOf(false, true),
    hitSplitAces: oneOf(false, true),
    surrender: holeCard === 'peek' ? oneOf('none', 'late') : 'none',
    insurance: oneOf('half', 'up-to-half'),
  };
  return { oneOf, play: { rules, stake: oneOf(1000, 1250), chart: oneOf(bestChart, wildChart(random)) } };
}

const seeds = (count, from) => Array.from({ length: count * EFFORT }, (_, index) => from * 1e6 + index);

function seat(play, seed) {
  const plan = planOf(play);
  const shoe = new WatchedShoe(play.rules, seed, 0);
  return { shoe, dealer: new Dealer(plan, machineFor(plan), shoe), engine: new EngineTable(play) };
}

/** Both must take the same cards, pay the same, and want the shuffle at the same time. */
function compareDeals(play, seed, deals) {
  const { shoe, dealer, engine } = seat(play, seed);
  for (let deal = 1; deal <= deals; deal++) {
    if (shoe.shuffleDue) shoe.shuffle();
    dealer.ledger.clear();
    dealer.playDeal(UNLIMITED);
    const cards = shoe.takeCards();
    const place = `seed ${seed}, deal ${deal}: ${cards.join(' ')}`;
    const expected = { ...engine.deal(cards), cardsOver: cards.length, shuffleDue: engine.shuffleDue };
    expect({ ...dealer.ledger, cardsOver: 0, shuffleDue: shoe.shuffleDue }, place).toEqual(expected);
  }
  return [...engine.met];
}

const HANDS = ['blackjack', 'win', 'standOff', 'lose', 'bust', 'surrender', 'doubled', 'split'];
const anyHiLo = (oneOf) => ({ spread: oneOf([1], [1, 2, 3, 8]), insureFrom: oneOf(null, -2, 1, 3) });

describe('simulator and engine, on the same cards', () => {
  test('the state machine, deal by deal, flat and counting', () => {
    const met = seeds(12, 1).flatMap((seed) => {
      const { play, oneOf } = anyTable(seed);
      return compareDeals({ ...play, hiLo: oneOf(undefined, anyHiLo(oneOf)) }, seed, 50);
    });
    expect(met).toEqual(expect.arrayContaining([...HANDS, 'insuranceSettled']));
  });

  test('the state machine, running through whole shoes without a stop', () => {
    const met = seeds(6, 2).flatMap((seed) => {
      const { play, oneOf } = anyTable(seed);
      const rules = { ...play.rules, penetration: oneOf(0.5, 0.9) };
      const { shoe, dealer, engine } = seat({ ...play, rules }, seed);
      for (let dealt = 0; dealt < 40; dealt += dealer.ledger.deals) {
        dealer.playBatch(1, 1000);
        const cards = shoe.takeCards();
        const expected = new Ledger();
        do {
          for (const [name, amount] of Object.entries(engine.deal(cards))) expected[name] += amount;
        } while (!engine.shuffleDue);
        expect({ ...dealer.ledger, cards: [] }, `seed ${seed}`).toEqual({ ...expected, cards });
      }
      return [...engine.met];
    });
    expect(met).toEqual(expect.arrayContaining(['doubled', 'split', 'blackjack']));
  });

  test('one to seven boxes, side bets and counting', () => {
    const met = seeds(14, 3).flatMap((seed) => {
      const { play, oneOf } = anyTable(seed);
      const boxes = 1 + (seed % 7);
      const bets = { perfectPairs: oneOf(500, 2000), houseMoney: oneOf(0, 500, 750) };
      const ways = { addAgainst: oneOf({}, addAgainst, addAgainst), hiLo: oneOf(undefined, anyHiLo(oneOf)) };
      return compareDeals({ ...play, boxes, ...bets, ...ways }, seed, Math.ceil(50 / boxes));
    });
    expect(met).toEqual(expect.arrayContaining([...HANDS, 'insuranceSettled', 'added']));
  });

  test('a shoe that runs out gets its discards, or else a fresh deck', () => {
    const greedy = withCells((table, row) => (table === 'pairs' ? 'P' : table === 'soft' || row < 19 ? 'H' : 'S'));
    const rules = { ...PRESETS.ragaz, decks: 1, penetration: 0.9 };
    expect(compareDeals({ rules, chart: greedy }, 1, 30)).toContain('discards');
    const met = compareDeals({ rules, chart: greedy, boxes: 7 }, 169, 5);
    expect(met).toEqual(expect.arrayContaining(['discards', 'freshDeck']));
  });

  test("a dealer's blackjack that takes only the original stakes", () => {
    const reckless = withCells((table) => (table === 'pairs' ? 'P' : 'Dh'));
    const play = { rules: { ...PRESETS.ragaz, dealerBlackjackTakes: 'original' }, chart: reckless };
    expect(compareDeals(play, 1, 30)).toContain('refund');
    expect(compareDeals({ ...play, boxes: 4, houseMoney: 500, addAgainst }, 6, 50)).toContain('refund');
  });

  test('a purse too short for some doubles and splits', () => {
    let short = 0;
    for (const seed of seeds(6, 5)) {
      const { play: table, oneOf } = anyTable(seed);
      const bets = { boxes: oneOf(1, 2, 3), perfectPairs: oneOf(0, 500), houseMoney: oneOf(0, 500), addAgainst };
      const play = { ...table, ...bets };
      const { shoe, dealer } = seat(play, seed);
      for (let deal = 0; deal < 30; deal++) {
        const spare = oneOf(0, 500, 950, 1000, 1250, 2500, 6000);
        shoe.shuffle();
        dealer.ledger.clear();
        dealer.playDeal(spare);
        const { net } = dealer.ledger;
        const engine = new EngineTable(play, outlayOf(play) + spare);
        const cards = shoe.takeCards();
        engine.deal(cards);
        expect({ net, cards: [] }, `seed ${seed}`).toEqual({ net: engine.state.felt.purses[0].net, cards });
      }
      short += dealer.fullDeal.timesShort;
    }
    expect(short).toBeGreaterThan(10);
  });
});

test('the state machine changes nothing but the speed, over many more deals', () => {
  for (const seed of seeds(8, 7)) {
    const { play, oneOf } = anyTable(seed);
    const bets = [{}, {}, { hiLo: anyHiLo(oneOf) }, { perfectPairs: 500, houseMoney: 750, addAgainst }][seed % 4];
    const rules = { ...play.rules, penetration: seed % 4 === 0 ? 0 : oneOf(0.3, 0.75, 0.9) };
    const simulation = prepareSimulation({ ...play, ...bets, rules, seed, deals: 25_000 });
    expect(simulation.machine).not.toBeNull();
    expect(playChunk(simulation, 0), `seed ${seed}`).toEqual(playChunk({ ...simulation, machine: null }, 0));
  }
});
