/** `spieltisch`. Whatever this folder exports is public, and has to keep working in every later release. */
export { type Card, DECK, isCard, type Rank, rankOf, type Suit, suitOf } from '../core/cards.ts';
export { type Game, isRefusal, type Player, type Refusal, step, type Viewer } from '../core/game.ts';
export { formatFrancs, type Rappen } from '../core/money.ts';
export { pick, type Random, seededRandom, shuffled } from '../core/random.ts';
export type { Language } from '../text/language.ts';
