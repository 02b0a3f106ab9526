/** `spieltisch/analysis` */
export { type Advice, adviseBlackjack } from '../analysis/advice.ts';
export { type Analysis, analyse } from '../analysis/analyse.ts';
export type { AddAgainst, Chart } from '../analysis/chart.ts';
export { adviseHand, type HandAdvice, type HandQuery, type HandRefusal } from '../analysis/hand-advice.ts';
export type { HiLo } from '../analysis/simulator/plan.ts';
export { type SimulationOptions, simulate } from '../analysis/simulator/simulate.ts';
export type { SimulationResult } from '../analysis/simulator/tally.ts';
