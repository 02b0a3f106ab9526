/** `spieltisch/ramser` */
export { BAELLI, beats, isTrump, packFor } from '../ramser/cards.ts';
export { dealPack } from '../ramser/dealing.ts';
export { playersInTurn } from '../ramser/evening.ts';
export type { RamserEvent, RamserSeen } from '../ramser/events.ts';
export { ramser } from '../ramser/game.ts';
export type { RamserInput, RamserMove, RamserNext } from '../ramser/moves.ts';
export type { RamserRefusal } from '../ramser/refusals.ts';
export { checkRamserRules, RAMSER_RULES, type RamserRules, type Sausage } from '../ramser/rules.ts';
export { type Settlement, settle } from '../ramser/settlement.ts';
export type { Evening, Mat, RamserState, RamserView } from '../ramser/state.ts';
export { ramserRefusalText } from '../text/ramser.ts';
