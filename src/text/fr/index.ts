export { default as blackjack } from './blackjack.ts';
export { default as cards } from './cards.ts';
export { default as names } from './names.ts';
export { default as ramser } from './ramser.ts';
export { default as record } from './record.ts';
export { default as rules } from './rules.ts';
