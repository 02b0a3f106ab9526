/** The race for a round's sausages, estimated from the slate alone. */

/**
 * Strokes come in lumps, so the time that a player takes for `n` of them varies with the root of `n`. The root of that
 * time therefore varies by the same amount for every `n`. This is its spread, as the scale of a logistic curve.
 */
const SPREAD = 0.36;

/** Nine equally likely points of that curve, over which a result is averaged. */
const QUANTILES = Array.from({ length: 9 }, (_, index) => SPREAD * Math.log((index + 0.5) / (8.5 - index)));

const arrivesBy = (time: number, strokes: number): number => 1 / (1 + Math.exp((Math.sqrt(strokes) - time) / SPREAD));

/** The chance that the rivals together have won fewer than `limit` sausages by `time`. */
function fewerThan(limit: number, time: number, rivalsNeed: readonly number[], lap: number): number {
  // By number of sausages, below the limit.
  let chances = [1];
  for (const need of rivalsNeed) {
    const next = new Array<number>(limit).fill(0);
    let atLeast = 1;
    for (let own = 0; own < limit; own++) {
      const more = arrivesBy(time, need + own * lap);
      for (let others = 0; own + others < limit; others++) {
        next[own + others] = (next[own + others] ?? 0) + (atLeast - more) * (chances[others] ?? 0);
      }
      atLeast = more;
    }
    chances = next;
  }
  return chances.reduce((total, chance) => total + chance);
}

/**
 * How many of the `left` sausages a player can expect among equals, given the strokes that each still needs.
 * `lap` is how many strokes each further sausage takes. Nobody is expected to win more than two.
 */
export function sausagesToCome(need: number, rivalsNeed: readonly number[], left: number, lap: number): number {
  let expected = 0;
  for (let own = 0; own < Math.min(left, 2); own++) {
    for (const quantile of QUANTILES)
      expected += fewerThan(left - own, Math.sqrt(need + own * lap) + quantile, rivalsNeed, lap);
  }
  return expected / QUANTILES.length;
}
