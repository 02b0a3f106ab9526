/** The playing indices for a table's rules and a count, with what each is worth. */
import { HAND_MOVES, type HandMove } from '../../blackjack/moves.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { known, sum, sumOf } from '../../core/lists.ts';
import { strategyFor } from '../analyse.ts';
import { type Chart, chartMove } from '../chart.ts';
import { contradict } from './index-file.ts';
import { type Index, indexMove } from './indices.ts';
import { insuranceIndex } from './shoes-by-count.ts';
import { type Situation, situationsOf } from './situations.ts';
import { multipleAt, type Spread, USUAL_SPREAD } from './spread.ts';
import { type CountName, MOST_COUNT, type Tags, tagsOf } from './tags.ts';

export interface DerivedIndex extends Index {
  /** What it gains in a deal on one box, in stakes, for a player who bets by the spread. */
  readonly worth: number;
}

export interface DerivedIndices {
  /** The most valuable first. One that only keeps a surrender stands before the index that would replace it. */
  readonly indices: readonly DerivedIndex[];
  /** `null` where insurance pays at no count. */
  readonly insureFrom: number | null;
  readonly insuranceWorth: number;
}

export interface IndexOptions extends Partial<Spread> {
  readonly count: CountName | Tags;
}

/** An index that gains less than one stake in a million deals is not worth learning. */
const LEAST_WORTH = 1e-6;

type Cell = Pick<Index, 'hand' | 'points' | 'upcard'>;

/** Indices that are learnt together: one, or one with the surrender that it would otherwise replace. */
interface Lesson {
  readonly indices: readonly Index[];
  readonly worth: number;
}

class IndexSearch {
  private readonly chart: Chart;
  private readonly counts: readonly number[];
  private readonly multiples: readonly number[];

  constructor(chart: Chart, counts: readonly number[], spread: Spread) {
    this.chart = chart;
    this.counts = counts;
    this.multiples = counts.map((count) => multipleAt(spread, count));
  }

  /** Adds the index that gains most to a cell, again and again, until none is worth learning. */
  lessonsFor(
    cell: Cell,
    situations: readonly Situation[],
    moves: readonly HandMove[],
    given: readonly Index[],
  ): Lesson[] {
    const lessons: Lesson[] = [];
    for (;;) {
      const chosen = [...given, ...lessons.flatMap(({ indices }) => indices)];
      const [best] = moves
        .flatMap((move) => this.candidates(cell, situations, chosen, move))
        .sort((a, b) => b.worth - a.worth);
      if (!best) return lessons;
      lessons.push(best);
    }
  }

  private candidates(cell: Cell, situations: readonly Situation[], chosen: readonly Index[], move: HandMove): Lesson[] {
    const surrenders = situations.some(
      ({ hand, upcard, allowed }) => hand.pair === null && chartMove(this.chart, hand, upcard, allowed) === 'surrender',
    );
    const ways: HandMove[][] =
      surrenders && move !== 'surrender' && cell.hand !== 'pair' ? [[move], ['surrender', move]] : [[move]];
    const before = this.resultsWith(situations, chosen);
    return ways.flatMap((moves) => {
      const linesAt = (when: Index['when'], count: number): Index[] =>
        moves.map((each) => ({ ...cell, move: each, when, count }));
      const always = this.resultsWith(situations, [...chosen, ...linesAt('>=', -MOST_COUNT)]);
      const gains = always.map((result, at) => (result - (before[at] ?? 0)) * (this.multiples[at] ?? 0));
      return this.counts.slice(1).flatMap((count, below) =>
        [
          { indices: linesAt('>=', count), worth: sum(gains.slice(below + 1)), edge: gains[below + 1] },
          { indices: linesAt('<', count), worth: sum(gains.slice(0, below + 1)), edge: gains[below] },
        ]
          // Counts that are sat out gain nothing, and must not stretch an index over them.
          .filter(({ worth, edge = 0 }) => worth > LEAST_WORTH && edge > 0)
          .filter(({ indices }) => !indices.some((index) => chosen.some((other) => contradict(index, other)))),
      );
    });
  }

  /** At each count. */
  private resultsWith(situations: readonly Situation[], indices: readonly Index[]): number[] {
    return this.counts.map((count, at) =>
      sumOf(situations, ({ hand, upcard, allowed, results }) => {
        const move = indexMove(this.chart, indices, hand, upcard, allowed, count);
        return known(results.get(move)?.[at], 'result');
      }),
    );
  }
}

const totalCellOf = ({ hand: { total }, upcard }: Situation): Cell => ({
  hand: total.soft ? 'soft' : 'hard',
  points: total.points,
  upcard,
});

/** A table that shuffles for every deal has no indices, as its count never moves. */
export function deriveIndices(rules: BlackjackRules, options: IndexOptions): DerivedIndices {
  const { chart } = strategyFor(rules);
  if (rules.penetration === 0) return { indices: [], insureFrom: null, insuranceWorth: 0 };
  const tags = tagsOf(options.count);
  const spread = { spread: options.spread ?? USUAL_SPREAD, spreadFrom: options.spreadFrom ?? 0 };
  const { counts, situations } = situationsOf(rules, chart, tags);
  const search = new IndexSearch(chart, counts, spread);

  const cells = new Map<string, Situation[]>();
  for (const situation of situations) {
    const key = JSON.stringify(totalCellOf(situation));
    cells.set(key, [...(cells.get(key) ?? []), situation]);
  }
  const lessons = [...cells.values()].flatMap((inCell) => {
    const cell = totalCellOf(known(inCell[0], 'situation'));
    const ofTotal = search.lessonsFor(
      cell,
      inCell,
      HAND_MOVES.filter((move) => move !== 'split'),
      [],
    );
    const given = ofTotal.flatMap(({ indices }) => indices);
    const ofPairs = inCell.flatMap((situation) => {
      const { hand, upcard, allowed } = situation;
      if (hand.pair === null) return [];
      // A pair that is not split follows its total, so its own indices are only about splitting or not.
      const splits = chartMove(chart, hand, upcard, allowed) === 'split';
      const moves = allowed.filter((move) => splits !== (move === 'split'));
      return search.lessonsFor({ hand: 'pair', points: hand.pair, upcard }, [situation], moves, given);
    });
    return [...ofTotal, ...ofPairs];
  });

  const insurance = insuranceIndex(rules, tags, (count) => multipleAt(spread, count));
  return {
    indices: lessons
      .sort((a, b) => b.worth - a.worth)
      .flatMap(({ indices, worth }) =>
        indices.map((index, at) => ({ ...index, worth: at === indices.length - 1 ? worth : 0 })),
      ),
    insureFrom: insurance.insureFrom,
    insuranceWorth: insurance.worth,
  };
}
