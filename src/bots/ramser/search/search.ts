/** Tries every move on the same sampled deals. */

import { sum } from '../../../core/lists.ts';
import { type Random, seededRandom } from '../../../core/random.ts';
import type { RamserMove } from '../../../ramser/moves.ts';
import type { RamserView } from '../../../ramser/state.ts';
import { type Choice, Rollout } from '../kernel/rollout.ts';
import { checkSeed } from '../question.ts';
import { choiceOf, type Position, positionOf } from './position.ts';
import { type LineUp, Sampler } from './sampler.ts';
import { Scorer } from './scorer.ts';

/** A move's totals over all samples so far. */
export class Trial {
  readonly move: RamserMove;
  readonly choice: Choice;
  /** The mean value in each batch. */
  readonly batches: number[] = [];
  batchValue = 0;
  tricks = 0;
  fines = 0;
  sausages = 0;

  constructor(move: RamserMove, choice: Choice) {
    this.move = move;
    this.choice = choice;
  }
}

export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

export function estimate(batches: readonly number[]): Estimate {
  const mean = sum(batches) / batches.length;
  const squares = sum(batches.map((batch) => (batch - mean) ** 2));
  return { mean, error: Math.sqrt(squares / (batches.length - 1) / batches.length) };
}

/** Both moves met the same deals, so their difference is known much better than either's value. */
export const gapBetween = (better: Trial, worse: Trial): Estimate =>
  estimate(better.batches.map((batch, index) => batch - (worse.batches[index] ?? 0)));

/** Of equal moves, the earlier stays first. */
export const bestFirst = (trials: readonly Trial[]): Trial[] =>
  trials.toSorted((a, b) => sum(b.batches) - sum(a.batches));

export function checkSearch(seed: number, samples: number): void {
  checkSeed(seed);
  if (!Number.isSafeInteger(samples) || samples < 1) {
    throw new RangeError(`The number of samples must be a whole number from 1, not ${samples}`);
  }
}

export class Search {
  readonly trials: readonly Trial[];
  readonly scorer: Scorer;
  readonly position: Position;
  private readonly random: Random;
  private readonly sampler: Sampler;
  private readonly rollout: Rollout;

  constructor(view: RamserView, moves: readonly RamserMove[], lineUps: readonly LineUp[], seed: number) {
    const position = positionOf(view);
    this.trials = moves.map((move) => new Trial(move, choiceOf(view, move)));
    this.scorer = new Scorer(view, position.now.seat);
    this.position = position;
    this.random = seededRandom(seed);
    this.sampler = new Sampler(position, lineUps, this.random);
    this.rollout = new Rollout(position.now, this.sampler.styles);
  }

  /** Neighbouring samples resemble each other, so errors are measured between batches, which are independent. */
  runBatch(trials: readonly Trial[], size: number): void {
    const { sampler, rollout, scorer } = this;
    sampler.restart();
    for (let sample = 0; sample < size; sample++) {
      sampler.next();
      const noise = this.random() | 0;
      for (const trial of trials) {
        const { yes, plain, trumps } = trial.choice;
        rollout.reset(this.position.now, sampler.piles);
        rollout.make(yes, plain, trumps);
        scorer.judge(rollout.finish(noise));
        trial.batchValue += scorer.value;
        trial.tricks += scorer.tricks;
        if (scorer.fined) trial.fines++;
        if (scorer.winsSausage) trial.sausages++;
      }
    }
    for (const trial of trials) {
      trial.batches.push(trial.batchValue / size);
      trial.batchValue = 0;
    }
  }
}
