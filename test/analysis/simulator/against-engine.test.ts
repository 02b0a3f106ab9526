import { describe, expect, test } from 'vitest';
import { COUNT_NAMES } from '../../../src/analysis/counting/tags.ts';
import { outlayOf } from '../../../src/analysis/simulator/evening.ts';
import { Kernel } from '../../../src/analysis/simulator/kernel.ts';
import { planOf } from '../../../src/analysis/simulator/plan.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { sumOf } from '../../../src/core/lists.ts';
import { pick, seededRandom } from '../../../src/core/random.ts';
import { reference } from '../reference.ts';
import { EngineTable } from './engine.ts';

/** `SPIELTISCH_SIMULATOR_EFFORT=50 npx vitest run test/analysis/simulator` tries fifty times as many tables. */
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
    blackjackPays: oneOf('3:2', '6:5', '1:1', '2:1'),
    doubleOn: oneOf('any', 'any', '9-11', '10-11'),
    doubleAfterSplit: oneOf(false, true),
    doubleFaceDown: oneOf(false, true),
    maxHands: oneOf(2, 3, 4, null),
    resplitAces: oneOf(false, true),
    hitSplitAces: oneOf(false, true),
    surrender: holeCard === 'peek' ? oneOf('none', 'late') : oneOf('none', 'early', 'early-not-ace'),
    aceTwoStraight: oneOf(false, true),
    addedMoneyWinsBlackjack: oneOf(false, true),
    insurance: oneOf('half', 'up-to-half'),
  };
  return { oneOf, play: { rules, stake: oneOf(1000, 1250), chart: oneOf(bestChart, wildChart(random)) } };
}

const seeds = (count, from) => Array.from({ length: count * EFFORT }, (_, index) => from * 1e6 + index);

/** The engine's deals from each of the kernel's two shoes. It must use every card, and shuffle when the kernel does. */
function replay(play, shoes, met, place) {
  return shoes.flatMap((cards) => {
    const engine = new EngineTable(play);
    const deals = [];
    do deals.push(engine.deal(cards));
    while (!engine.shuffleDue);
    expect(cards, place).toEqual([]);
    for (const event of engine.met) met.add(event);
    return deals;
  });
}

function expectedSums(deals) {
  const bet = deals.filter(({ satOut }) => !satOut);
  const total = (name) => sumOf(bet, (deal) => deal[name]);
  const names = ['staked', 'insured', 'main', 'insurance', 'perfectPairs', 'houseMoney'];
  return {
    ...Object.fromEntries(names.map((name) => [name, total(name)])),
    squares: sumOf(bet, ({ net }) => net ** 2),
  };
}

function expectedByCount(deals) {
  const sums = new Array(199 * 3).fill(0);
  for (const { count, stake, main, insuranceOnStake } of deals) {
    const tenths = Math.round((10 * (main + insuranceOnStake)) / stake);
    for (const [at, amount] of [1, tenths, tenths ** 2].entries()) sums[(count + 99) * 3 + at] += amount;
  }
  return sums;
}

const sumsOf = ({ sums, squares }) => ({
  staked: Number(sums.main.staked),
  insured: Number(sums.insurance.staked),
  ...Object.fromEntries(['main', 'insurance', 'perfectPairs', 'houseMoney'].map((bet) => [bet, Number(sums[bet].net)])),
  squares: Number(squares),
});

/** The kernel stops after a number of deals, so this finds the number at which its first two shoes end. */
function playTwoShoes(kernel, seed, stream) {
  for (let deals = 2; ; deals++) {
    kernel.begin(seed, stream);
    if (kernel.play(deals + 1, 1).batches === 1n) continue;
    kernel.begin(seed, stream);
    return kernel.play(deals, 1);
  }
}

/** Both must take the same cards, pay the same at each count, and want the shuffle at the same time. */
function compare(play, seed, leastDeals) {
  const kernel = new Kernel(planOf(play));
  const met = new Set();
  for (let stream = 0, dealt = 0; dealt < leastDeals; stream++) {
    const tally = playTwoShoes(kernel, seed, stream);
    const place = `seed ${seed}, stream ${stream}`;
    const deals = replay(play, kernel.dealtCards(), met, place);
    expect(Number(tally.deals), place).toBe(deals.length);
    expect(sumsOf(tally), place).toEqual(expectedSums(deals));
    if (play.counting) expect(tally.countSums, place).toEqual(expectedByCount(deals));
    dealt += deals.length;
  }
  return [...met];
}

const HANDS = ['blackjack', 'win', 'standOff', 'lose', 'bust', 'surrender', 'doubled', 'split'];
const HALVES = [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1];
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** An index for most hands, close to where the count usually is, so that a count that is one off shows. */
function anyCounting(oneOf, { decks }) {
  const count = oneOf(...COUNT_NAMES, HALVES);
  const usual = count === 'ko' ? 2 - 3 * decks : 0;
  const hands = [
    ...range(8, 18).map((points) => ({ hand: 'hard', points })),
    ...range(13, 19).map((points) => ({ hand: 'soft', points })),
    ...range(1, 10).map((points) => ({ hand: 'pair', points })),
  ];
  const anyIndex = (hand, upcard) => ({
    ...hand,
    upcard,
    move: oneOf('hit', 'stand', 'double', 'surrender', hand.hand === 'pair' ? 'split' : 'stand'),
    when: oneOf('>=', '<'),
    count: usual + oneOf(-2, -1, 0, 1, 2),
  });
  return {
    count,
    spread: oneOf([1], [1, 2, 3, 8], [0, 1, 0, 4]),
    spreadFrom: usual + oneOf(0, -1),
    insureFrom: oneOf(null, usual - 2, usual + 1),
    indices: hands.flatMap((hand) =>
      range(1, 10).flatMap((upcard) => range(1, oneOf(0, 1, 1, 2)).map(() => anyIndex(hand, upcard))),
    ),
  };
}

describe('simulator and engine, on the same cards', () => {
  test('a flat bet on one to seven boxes', () => {
    const met = seeds(10, 1).flatMap((seed) =>
      compare({ ...anyTable(seed).play, boxes: [1, 1, 2, 4, 7][seed % 5] }, seed, 20),
    );
    expect(met).toEqual(expect.arrayContaining(HANDS));
  });

  test('any count with indices, insurance and sitting out', () => {
    const met = seeds(14, 2).flatMap((seed) => {
      const { play, oneOf } = anyTable(seed);
      return compare({ ...play, boxes: oneOf(1, 1, 3, 7), counting: anyCounting(oneOf, play.rules) }, seed, 20);
    });
    expect(met).toEqual(expect.arrayContaining([...HANDS, 'insuranceSettled', 'index', 'satOut']));
  });

  test('side bets, flat and counting', () => {
    const met = seeds(10, 3).flatMap((seed) => {
      const { play, oneOf } = anyTable(seed);
      const bets = { boxes: 1 + (seed % 7), perfectPairs: oneOf(500, 2000), houseMoney: oneOf(0, 500, 750) };
      const counting = oneOf(undefined, anyCounting(oneOf, play.rules));
      return compare({ ...play, ...bets, addAgainst: oneOf({}, addAgainst, addAgainst), counting }, seed, 10);
    });
    expect(met).toEqual(expect.arrayContaining([...HANDS, 'insuranceSettled', 'added']));
  });

  test('a shoe that runs out gets its discards, or else a fresh deck, and the count follows', () => {
    const greedy = withCells((table, row) => (table === 'pairs' ? 'P' : table === 'soft' || row < 19 ? 'H' : 'S'));
    const rules = { ...PRESETS.ragaz, decks: 1, penetration: 0.9 };
    const counting = anyCounting(anyTable(1).oneOf, rules);
    expect(compare({ rules, chart: greedy, boxes: 5, counting }, 1, 30)).toContain('discards');
    expect(compare({ rules: { ...rules, penetration: 0 }, chart: greedy, boxes: 7 }, 49, 2)).toContain('freshDeck');
  });

  test("a dealer's blackjack that takes only the original stakes", () => {
    const reckless = withCells((table) => (table === 'pairs' ? 'P' : 'Dh'));
    const play = { rules: { ...PRESETS.ragaz, dealerBlackjackTakes: 'original' }, chart: reckless };
    expect(compare({ ...play, boxes: 4, houseMoney: 500, addAgainst }, 6, 60)).toContain('refund');
  });

  test('a purse too short for some doubles and splits', () => {
    let short = 0;
    for (const seed of seeds(6, 5)) {
      const { play: table, oneOf } = anyTable(seed);
      const bets = { boxes: oneOf(1, 2, 3), perfectPairs: oneOf(0, 500), houseMoney: oneOf(0, 500), addAgainst };
      const play = { ...table, ...bets };
      const kernel = new Kernel(planOf(play));
      for (let stream = 0; stream < 30; stream++) {
        const bankroll = outlayOf(play) + oneOf(0, 500, 950, 1000, 1250, 2500, 6000);
        kernel.begin(seed, stream, bankroll);
        kernel.playEvening(1, outlayOf(play));
        const engine = new EngineTable(play, bankroll);
        const [cards] = kernel.dealtCards();
        engine.deal(cards);
        const expected = { balance: engine.state.felt.purses[0].balance, cards: [] };
        expect({ balance: kernel.balance, cards }, `seed ${seed}`).toEqual(expected);
        if (kernel.shortfall !== 0) short++;
      }
    }
    expect(short).toBeGreaterThan(10);
  });
});

test('the kernels for simple play change nothing but the speed, over many more deals', () => {
  for (const seed of seeds(8, 7)) {
    const { play, oneOf } = anyTable(seed);
    const counting = seed % 2 === 0 ? undefined : anyCounting(oneOf, play.rules);
    const kernel = new Kernel(planOf({ ...play, boxes: seed % 4 < 2 ? 1 : 5, counting }));
    const [fastest, general] = [undefined, 'playAny'].map((run) => {
      kernel.begin(seed, 0);
      return kernel.play(50_000, 100, run);
    });
    expect(fastest, `seed ${seed}`).toEqual(general);
  }
});

test('two kernels on one thread do not disturb each other', () => {
  const [one, other, alone] = [1, 2, 1].map((seed) => new Kernel(planOf(anyTable(seed).play)));
  for (const kernel of [one, other, alone]) kernel.begin(1, 0);
  const inTurns = [one, other, one, other].map((kernel) => kernel.play(1000, 10));
  expect([inTurns[0], inTurns[2]]).toEqual([alone.play(1000, 10), alone.play(1000, 10)]);
});
