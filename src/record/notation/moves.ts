/** A move as one line of text: the player's name, a verb, and what the verb needs. */
import { type BlackjackMove, HAND_MOVES } from '../../blackjack/moves.ts';
import type { Card } from '../../core/cards.ts';
import type { Player } from '../../core/game.ts';
import { formatFrancs, type Rappen } from '../../core/money.ts';
import { nameKey, tidyName } from '../../core/names.ts';
import type { Custom, RamserMove } from '../../ramser/moves.ts';
import { makeRamserMove } from '../../ramser/notation.ts';
import { fail, type RecordRefusal } from '../errors.ts';
import { LONGEST_TYPED_NAME, type Roster, unknownName } from './roster.ts';
import { nearest, parseAmount, parseCard, splitList } from './values.ts';

/** What is said during a blackjack deal. Bets have their own place in a record. */
export type BlackjackAnswer = Exclude<BlackjackMove, { type: 'bet' | 'withdraw' }>;
type RamserSaying = RamserMove | Custom | { readonly type: 'owe'; readonly amount: Rappen };

export interface Notation<Move extends object> {
  parse(verb: string, rest: string): Move | RecordRefusal;
  /** Without the name. */
  make(move: Move): string;
}

/** `10`, `7.50`: a number to any YAML reader. */
export const makeAmount = (amount: Rappen): string => formatFrancs(amount).replace(/'|\.00$/g, '');

function typeOf<Type extends string>(verb: string, words: readonly Type[]): Type | RecordRefusal {
  const type = words.find((word) => word === verb.toLowerCase());
  return type ?? { code: 'unknownMove', text: verb, nearest: nearest(verb, words), words };
}

function withAmount<Type>(type: Type, text: string): { type: Type; amount: Rappen } | RecordRefusal {
  const amount = parseAmount(text);
  return amount === null ? { code: 'notAnAmount', text } : { type, amount };
}

const BLACKJACK_VERBS = [...HAND_MOVES, 'add', 'cash', 'insure', 'decline', 'follow'] as const;

export const BLACKJACK_NOTATION: Notation<BlackjackAnswer> = {
  parse(verb, rest) {
    const type = typeOf(verb, BLACKJACK_VERBS);
    if (typeof type !== 'string') return type;
    if (rest === '') return { type };
    return type === 'add' || type === 'insure' ? withAmount(type, rest) : { code: 'badMove', example: type };
  },
  make: (move) =>
    'amount' in move && move.amount !== undefined ? `${move.type} ${makeAmount(move.amount)}` : move.type,
};

const RAMSER_VERBS = ['blind', 'keep', 'exchange', 'in', 'out', 'play', 'pick', 'cut', 'ask', 'owe'] as const;

function withCards(type: 'play' | 'exchange', rest: string): RamserMove | RecordRefusal {
  const cards: Card[] = [];
  for (const text of splitList(rest)) {
    const card = parseCard(text);
    if (!card) return { code: 'notACard', text };
    cards.push(card);
  }
  const [card] = cards;
  if (!card || (type === 'play' && cards.length > 1)) return { code: 'badMove', example: `${type} Ah` };
  return type === 'play' ? { type, card } : { type, cards };
}

export const RAMSER_NOTATION: Notation<RamserSaying> = {
  parse(verb, rest) {
    const type = typeOf(verb, RAMSER_VERBS);
    if (typeof type !== 'string') return type;
    if (type === 'play' || type === 'exchange') return withCards(type, rest);
    if (type === 'pick') return rest ? { type, sausage: rest } : { code: 'badMove', example: 'pick Cervelat' };
    if (type === 'owe') return rest ? withAmount(type, rest) : { code: 'badMove', example: 'owe 0.50' };
    return rest ? { code: 'badMove', example: type } : { type };
  },
  make: (move) => (move.type === 'owe' ? `owe ${makeAmount(move.amount)}` : makeRamserMove(move)),
};

/** Room for a player's name, a verb and a sausage's name. */
const LONGEST_MOVE = 3 * LONGEST_TYPED_NAME;

const wordsOf = (text: string): string[] =>
  text.length > LONGEST_MOVE ? fail({ code: 'badMove', example: null }) : tidyName(text).split(' ');

const parseWords = <Move extends object>(notation: Notation<Move>, [verb = '', ...rest]: readonly string[]) =>
  verb === '' ? ({ code: 'badMove', example: null } as const) : notation.parse(verb, rest.join(' '));

const isRefused = (move: object): move is RecordRefusal => 'code' in move;

/** Names may hold spaces and even verbs, so a move is read once for every name that it starts with. */
function readingsOf<Move extends object>(notation: Notation<Move>, roster: Roster, words: readonly string[]) {
  const readings: { player: Player; move: Move | RecordRefusal }[] = [];
  let name = '';
  for (const [index, word] of words.entries()) {
    name = index === 0 ? word : `${name} ${word}`;
    if (name.length > LONGEST_TYPED_NAME) break;
    const player = roster.get(nameKey(name));
    if (player !== undefined) readings.push({ player, move: parseWords(notation, words.slice(index + 1)) });
  }
  return readings;
}

export const isAmbiguous = <Move extends object>(notation: Notation<Move>, roster: Roster, text: string): boolean =>
  readingsOf(notation, roster, wordsOf(text)).filter(({ move }) => !isRefused(move)).length > 1;

/** A move without its player's name. */
export function parseBareMove<Move extends object>(notation: Notation<Move>, text: string): Move {
  const move = parseWords(notation, wordsOf(text));
  return isRefused(move) ? fail(move) : move;
}

export function parseMove<Move extends object>(
  notation: Notation<Move>,
  roster: Roster,
  text: string,
): Move & { readonly player: Player } {
  const words = wordsOf(text);
  const readings = readingsOf(notation, roster, words);
  const sound = readings.filter(({ move }) => !isRefused(move));
  if (sound.length > 1) fail({ code: 'ambiguousMove', players: sound.map(({ player }) => player) });
  const reading = sound[0] ?? readings.at(-1);
  if (reading) return isRefused(reading.move) ? fail(reading.move) : { ...reading.move, player: reading.player };
  const verbAt = words.findIndex((_, index) => !isRefused(parseWords(notation, words.slice(index))));
  if (verbAt === 0) fail({ code: 'badMove', example: words.join(' ') });
  return unknownName(roster, words.slice(0, Math.max(1, verbAt)).join(' '));
}
