/** What the mean and the variance of one deal's result say about the long run. */

export interface Moments {
  readonly mean: number;
  readonly variance: number;
}

/** The win in 100 deals for a bankroll of 10,000 that is bet at its best size. A losing game keeps its sign. */
export const scoreOf = ({ mean, variance }: Moments): number =>
  variance > 0 ? (1e6 * mean * Math.abs(mean)) / variance : 0;

/** The number of deals after which the expected result is as large as its standard deviation. */
export const n0Of = ({ mean, variance }: Moments): number => (mean === 0 ? Infinity : variance / mean ** 2);

/** The chance of ever losing the whole bankroll, for a player who never stops and never changes the stakes. */
export function riskOfRuin({ mean, variance }: Moments, bankroll: number): number {
  if (variance === 0 && mean >= 0) return 0;
  return mean > 0 ? Math.exp((-2 * mean * bankroll) / variance) : 1;
}

/** The bankroll whose risk of ruin is `risk`. No bankroll is enough for a losing game. */
export const bankrollFor = ({ mean, variance }: Moments, risk: number): number =>
  mean > 0 ? (-variance * Math.log(risk)) / (2 * mean) : Infinity;
