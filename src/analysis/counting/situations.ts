/** Every decision that an index could change, with the exact value of its moves at each count. */
import type { HandMove } from '../../blackjack/moves.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { known } from '../../core/lists.ts';
import { type Chart, type ChartHand, UPCARDS } from '../chart.ts';
import { POINTS } from '../counts.ts';
import { playChart } from '../exact/chart-play.ts';
import { allStarts, Column, firstMoves, isBlackjack } from '../exact/column.ts';
import { BUST } from '../exact/encoding.ts';
import { totalOfHand, withCard } from '../exact/kernel.ts';
import { centred, decisionsInShoe, richnessOf, shoeAt, tagVariance } from './shoes-by-count.ts';
import { type Tags, tagOf } from './tags.ts';

/** The hands of one cell that have the same moves: two cards, one pair, or three cards and more. */
export interface Situation {
  readonly hand: ChartHand;
  readonly upcard: number;
  readonly allowed: readonly HandMove[];
  /** For each allowed move, at each of the counts: its result, times the chance of the situation in a deal. */
  readonly results: ReadonlyMap<HandMove, readonly number[]>;
}

/** One situation in one shoe. All sums are weighted by the chance of each hand. */
interface Sample extends Omit<Situation, 'results'> {
  chance: number;
  /** The richness of the cards that are unseen while the hand is played. */
  richness: number;
  /** The centred tags of the hand and the upcard. */
  shown: number;
  readonly results: number[];
}

/** The ways in which the chart leads to a hand, its number of cards, and their centred tags. */
interface Held {
  readonly paths: number;
  readonly cards: number;
  readonly tags: number;
}

/** The shoes that are analysed reach this many steps each way. A step is about two points of a Hi-Lo true count. */
const STEPS = 9;
const STEP = 0.045;

function samplesOf(column: Column, chart: Chart, tags: Tags): Map<string, Sample> {
  const { rules, upcard, weights, best } = column;
  const { shoe, size } = weights.matchup;
  const shifted = centred(tags);
  const running = richnessOf(tags, shoe) * size;
  const byChart = playChart(column, chart);
  const samples = new Map<string, Sample>();
  const longer: (Held | undefined)[] = [];

  function add(hand: number, held: Held, at: Sample, value: (move: HandMove) => number) {
    const key = `${upcard} ${at.hand.total.points} ${at.hand.total.soft} ${at.hand.pair} ${held.cards > 2}`;
    const sample = samples.get(key) ?? at;
    const chance = column.chance * held.paths * weights.chance(hand);
    sample.chance += chance;
    sample.richness += (chance * (running + held.tags)) / (size - held.cards);
    sample.shown += chance * (held.tags + tagOf(shifted, upcard));
    for (const [place, move] of sample.allowed.entries()) {
      sample.results[place] = (sample.results[place] ?? 0) + column.chance * held.paths * value(move);
    }
    samples.set(key, sample);
  }
  function drawTo(hand: number, held: Held): void {
    for (const points of POINTS) {
      const drawn = withCard(hand, points);
      if (drawn === BUST) return;
      const paths = held.paths + (longer[drawn]?.paths ?? 0);
      longer[drawn] = { paths, cards: held.cards + 1, tags: held.tags + tagOf(shifted, points) };
    }
  }
  const empty = (hand: number, pair: number | null, allowed: readonly HandMove[]): Sample => ({
    hand: { total: totalOfHand(hand), pair },
    upcard,
    allowed,
    chance: 0,
    richness: 0,
    shown: 0,
    results: [],
  });

  for (const start of allStarts().filter((each) => !isBlackjack(each))) {
    const { first, second, hand, orders } = start;
    const held = { paths: orders, cards: 2, tags: tagOf(shifted, first) + tagOf(shifted, second) };
    const at = empty(hand, first === second ? first : null, firstMoves(rules, upcard, start));
    add(hand, held, at, (move) => column.value(best, start, move));
    if (byChart.move(start) === 'hit') drawTo(hand, held);
  }
  // A hand's number is lower than that of any hand it draws to, so all its paths are known when its turn comes.
  for (const [hand, held] of longer.entries()) {
    if (!held || totalOfHand(hand).points === 21 || weights.chance(hand) === 0) continue;
    add(hand, held, empty(hand, null, ['stand', 'hit']), (move) => best.value(hand, move === 'hit' ? move : 'stand'));
    if (byChart.play.hits(hand)) drawTo(hand, held);
  }
  return samples;
}

/** Where `x` lies among rising `xs`: the place of the one before it, and how far it is on the way to the next. */
function placeAmong(xs: readonly number[], x: number): { before: number; along: number } {
  const before = Math.max(
    0,
    Math.min(
      xs.length - 2,
      xs.findLastIndex((each) => each <= x),
    ),
  );
  const [from = 0, to = from] = xs.slice(before, before + 2);
  return { before, along: to > from ? Math.max(0, Math.min(1, (x - from) / (to - from))) : 0 };
}

/** For each count: how its share of the decisions falls on the shoes of the grid. */
function sharesByCount(
  rules: BlackjackRules,
  tags: Tags,
  grid: readonly number[],
  shown: number,
): Map<number, number[]> {
  const shares = new Map<number, number[]>();
  for (const { count, richness, share } of decisionsInShoe(rules, tags, shown)) {
    const { before, along } = placeAmong(grid, richness);
    const row = shares.get(count) ?? grid.map(() => 0);
    row[before] = (row[before] ?? 0) + share * (1 - along);
    row[before + 1] = (row[before + 1] ?? 0) + share * along;
    shares.set(count, row);
  }
  return shares;
}

export interface Situations {
  /** Those that come up, from the lowest. */
  readonly counts: readonly number[];
  readonly situations: readonly Situation[];
}

/** Analyses a range of shoes, and reads each count's values from between them. */
export function situationsOf(rules: BlackjackRules, chart: Chart, tags: Tags): Situations {
  const scale = Math.sqrt(tagVariance(tags));
  const grid = Array.from({ length: 2 * STEPS + 1 }, (_, at) => (at - STEPS) * STEP * scale);
  const byShoe = grid.map((richness) => {
    const shoe = shoeAt(tags, rules.decks, richness);
    return new Map(UPCARDS.flatMap((upcard) => [...samplesOf(new Column(rules, shoe, upcard), chart, tags)]));
  });
  const counts = [...sharesByCount(rules, tags, grid, 0).keys()].sort((a, b) => a - b);
  const sharesByShown = new Map<number, Map<number, number[]>>();

  /** `usual` is the situation in the full shoe, which says how often it comes up over all counts. */
  function situationOf(key: string, usual: Sample): Situation {
    // Situations whose cards count nearly alike share one table.
    const shown = (Math.round((4 * usual.shown) / usual.chance / scale) * scale) / 4;
    const shares = sharesByShown.get(shown) ?? sharesByCount(rules, tags, grid, shown);
    sharesByShown.set(shown, shares);
    const curve = byShoe.flatMap((samples) => samples.get(key) ?? []).filter(({ chance }) => chance > 0);
    const richnesses = curve.map(({ richness, chance }) => richness / chance);
    const places = grid.map((richness) => placeAmong(richnesses, richness));
    const results = usual.allowed.map((move, at): [HandMove, number[]] => {
      const values = curve.map((sample) => (sample.results[at] ?? 0) / sample.chance);
      const onGrid = places.map(
        ({ before, along }) => (values[before] ?? 0) * (1 - along) + (values[before + 1] ?? 0) * along,
      );
      const atCount = (count: number): number =>
        usual.chance * (shares.get(count) ?? []).reduce((sum, share, shoe) => sum + share * (onGrid[shoe] ?? 0), 0);
      return [move, counts.map(atCount)];
    });
    return { hand: usual.hand, upcard: usual.upcard, allowed: usual.allowed, results: new Map(results) };
  }
  const inFullShoe = [...known(byShoe[STEPS], 'full shoe')].filter(([, { chance }]) => chance > 0);
  return { counts, situations: inFullShoe.map(([key, usual]) => situationOf(key, usual)) };
}
