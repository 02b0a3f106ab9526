/** The network's kernel, in AssemblyScript. `../network.ts` is its host. */
export { showCalls, showCards, showRules, showTricks } from './deal';
export { gradients, raise, touched } from './gradients';
export { cards, scoreCall, scoreCards, scores, weights } from './values';
