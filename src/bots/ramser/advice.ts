/** What the search bot thinks of every legal move. */
import { known } from '../../core/lists.ts';
import type { RamserMove, Topic } from '../../ramser/moves.ts';
import type { RamserView } from '../../ramser/state.ts';
import { cheapestFirst, topicOf } from './question.ts';
import { bestFirst, checkSearch, estimate, gapBetween, Search } from './search/search.ts';
import { type Company, lineUpOf } from './styles/levels.ts';

/** Advice samples more deals than the expert, because measuring a gap takes more than finding the best move. */
export const ADVICE_SAMPLES = 6000;
const MOST_BATCHES = 30;

export interface MoveValue {
  readonly move: RamserMove;
  /**
   * In strokes: tricks less fines, against the table's mean. Where a sausage is at stake, the chance of sausages takes
   * the place of the tricks. For a pick, the sausage's price in Rappen.
   */
  readonly value: number;
  readonly standardError: number;
  /** Expected in the whole deal, with those already taken. */
  readonly tricks: number;
  /** The chance of being in and taking no trick. */
  readonly fineRisk: number;
  /** The chance of winning a sausage in this deal. */
  readonly sausageChance: number;
  /** How much less than the best move it is worth. */
  readonly cost: number;
  /** The standard error of `cost`, from trying both moves on the same deals. */
  readonly costError: number;
}

export interface RamserAdvice {
  readonly topic: Topic;
  readonly move: RamserMove;
  /** Every legal move, the best first. */
  readonly options: readonly MoveValue[];
  /** How many deals were sampled. */
  readonly samples: number;
  /** Whether somebody can win a sausage in this deal, so that the values count sausages. */
  readonly forSausage: boolean;
}

function advisePick(view: RamserView): RamserAdvice {
  const priceOf = (move: RamserMove): number =>
    view.evening.board.find(({ name }) => move.type === 'pick' && name === move.sausage)?.price ?? 0;
  const moves = cheapestFirst(view).toSorted((a, b) => priceOf(b) - priceOf(a));
  const best = known(moves[0], 'sausage');
  const certain = { standardError: 0, tricks: 0, fineRisk: 0, sausageChance: 1, costError: 0 };
  const options = moves.map((move) => ({
    move,
    value: priceOf(move),
    cost: priceOf(best) - priceOf(move),
    ...certain,
  }));
  return { topic: 'pick', move: best, options, samples: 0, forSausage: true };
}

/** Advice for the viewer, who must be the one asked. Whoever is not in `company` is taken for an expert. */
export function adviseRamser(
  view: RamserView,
  seed: number,
  samples = ADVICE_SAMPLES,
  company: Company = [],
): RamserAdvice {
  checkSearch(seed, samples);
  const topic = topicOf(view);
  if (topic === 'pick') return advisePick(view);
  const search = new Search(view, cheapestFirst(view), [lineUpOf(view, company)], seed);
  // Batches are of one size, and it takes two to tell an error, so the samples may be rounded up.
  const size = Math.ceil(samples / MOST_BATCHES);
  const batches = Math.max(2, Math.ceil(samples / size));
  for (let batch = 0; batch < batches; batch++) search.runBatch(search.trials, size);
  const sampled = batches * size;
  const trials = bestFirst(search.trials);
  const best = known(trials[0], 'move');
  const options = trials.map((trial): MoveValue => {
    const value = estimate(trial.batches);
    const gap = gapBetween(best, trial);
    return {
      move: trial.move,
      value: value.mean,
      standardError: value.error,
      tricks: trial.tricks / sampled,
      fineRisk: trial.fines / sampled,
      sausageChance: trial.sausages / sampled,
      cost: Math.max(0, gap.mean),
      costError: gap.error,
    };
  });
  return { topic, move: best.move, options, samples: sampled, forSausage: search.scorer.forSausage };
}
