/** The bot's choice: the network's hunch, corrected by the search. Time goes only to moves that are still in doubt. */
import { known, sum } from '../../../core/lists.ts';
import type { RamserMove } from '../../../ramser/moves.ts';
import { RAMSER_RULES } from '../../../ramser/rules.ts';
import { hunchesOf } from './hunches.ts';
import { gapBetween, type Search, type Trial } from './search.ts';

/** Errors are not measured on fewer batches than this. */
const FEWEST_BATCHES = 4;
const LARGEST_BATCH = 60;

/** In strokes. A move that could be better by no more than this is not worth further samples. */
const NEGLIGIBLE = 0.006;

/**
 * A hunch counts as much as so many samples, and a move that is this many strokes behind is given up at once. The
 * network knows nothing of the slate, and little of other fines.
 */
const USUAL_TRUST = { samples: 200, hopeless: 0.22 };
const LITTLE_TRUST = { samples: 100, hopeless: Number.POSITIVE_INFINITY };

export function bestMove(search: Search, samples: number): RamserMove {
  const { position, trials, scorer } = search;
  const trust = scorer.forSausage || position.now.rules.fine !== RAMSER_RULES.fine ? LITTLE_TRUST : USUAL_TRUST;
  const choices = trials.map(({ choice }) => choice);
  const hunches = hunchesOf(position, choices);
  const batches = Math.ceil(samples / LARGEST_BATCH);
  const size = Math.ceil(samples / batches);
  const worthOf = (trial: Trial): number =>
    (size * sum(trial.batches) + trust.samples * (hunches[trials.indexOf(trial)] ?? 0)) /
    (size * trial.batches.length + trust.samples);
  /** Of equal moves, the earlier. */
  const bestOf = (among: readonly Trial[]): Trial =>
    known(among.toSorted((a, b) => worthOf(b) - worthOf(a))[0], 'move');

  let contenders = trials;
  for (let batch = 1; batch <= batches && contenders.length > 1; batch++) {
    search.runBatch(contenders, size);
    const leader = bestOf(contenders);
    // The fewer the batches, the less their error is trusted.
    const errors = (2 + 6 / batch) * Math.sqrt((size * batch) / (size * batch + trust.samples));
    const reach = (trial: Trial): number =>
      batch < FEWEST_BATCHES ? trust.hopeless : errors * gapBetween(leader, trial).error - NEGLIGIBLE;
    contenders = contenders.filter((trial) => trial === leader || worthOf(leader) - worthOf(trial) < reach(trial));
  }
  return bestOf(contenders).move;
}
