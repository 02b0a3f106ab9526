/** What is said in a move, without the player's name: a verb, and what the verb needs. */
import { distance } from 'fastest-levenshtein';
import { type BlackjackMove, HAND_MOVES } from '../../blackjack/moves.ts';
import { formatFrancs, type Rappen } from '../../core/money.ts';
import type { Custom, RamserMove } from '../../ramser/moves.ts';
import { makeRamserMove } from '../../ramser/notation.ts';
import type { RecordRefusal } from '../errors.ts';
import { parseCards } from './cards.ts';
import { parseAmount } from './values.ts';
import { type BlackjackVerb, fold, LONGEST_PHRASE, type RamserVerb, type Vocabulary } from './vocabulary.ts';

/** What is said during a blackjack deal. Bets have their own place in a record. */
export type BlackjackAnswer = Exclude<BlackjackMove, { type: 'bet' | 'withdraw' }> & {
  /** The player asked for even money, which is full insurance on a blackjack. */
  readonly evenMoney?: true;
};

export type RamserSaying = (RamserMove | Custom | { readonly type: 'owe'; readonly amount: Rappen }) & {
  /** An exchange has discards that the record does not know. */
  readonly unknown?: true;
};

/** A word such as "pass" stands for several moves. Which one is meant depends on what the player is asked. */
export type Meant<Move> = readonly [Move, ...Move[]];

export interface Notation<Move extends object> {
  parse(words: readonly string[], vocabulary: Vocabulary): Meant<Move> | RecordRefusal;
  make(move: Move): string;
}

/** `10`, `7.50`: a number to any YAML reader. */
export const makeAmount = (amount: Rappen): string => formatFrancs(amount).replace(/'|\.00$/g, '');

/** One letter off or two swapped, after the first. Anything looser would point to words that mean something else. */
function isTypo(typed: string, word: string): boolean {
  const sorted = (text: string): string => [...text].sort().join('');
  if (typed[0] !== word[0]) return false;
  if (Math.min(typed.length, word.length) < 3 || Math.max(typed.length, word.length) < 4) return false;
  return distance(typed, word) <= (word.length > 7 || sorted(typed) === sorted(word) ? 2 : 1);
}

interface Grammar<Verb extends string, Move> {
  /** As Spieltisch writes them. */
  readonly verbs: readonly Verb[];
  spellings(vocabulary: Vocabulary): ReadonlyMap<string, readonly Verb[]>;
  build(verb: Verb, rest: string, vocabulary: Vocabulary): Move | RecordRefusal;
}

function unknownMove<Verb extends string>(grammar: Grammar<Verb, unknown>, text: string, vocabulary: Vocabulary) {
  const typed = fold(text);
  const meansSomething = Object.values(vocabulary).some((words) => words.has(typed));
  const spellings = [...grammar.verbs.map((verb) => [verb, [verb]] as const), ...grammar.spellings(vocabulary)];
  const near = spellings.filter(([word]) => !meansSomething && isTypo(typed, word));
  const meant = new Set(near.map(([, verbs]) => verbs.join()));
  const nearest = meant.size === 1 ? (near[0]?.[0] ?? null) : null;
  return { code: 'unknownMove', text, nearest, words: grammar.verbs } as const;
}

/** The longest phrase that makes a move counts, so that "spielt mit" is no card called "mit". */
const parserOf =
  <Verb extends string, Move extends object>(grammar: Grammar<Verb, Move>): Notation<Move>['parse'] =>
  (words, vocabulary) => {
    const [first = ''] = words;
    const spellings = grammar.spellings(vocabulary);
    const written = grammar.verbs.filter((verb) => verb === first.toLowerCase());
    let refusal: RecordRefusal | undefined;
    for (let length = spellings.size > 0 ? Math.min(LONGEST_PHRASE, words.length) : 1; length > 0; length--) {
      const said = spellings.size > 0 && spellings.get(fold(words.slice(0, length).join(' ')).replace(/[.!:]+$/, ''));
      const built = (said || (length === 1 ? written : [])).map((verb) =>
        grammar.build(verb, words.slice(length).join(' '), vocabulary),
      );
      const [move, ...others] = built.filter((each): each is Move => !('code' in each));
      if (move) return [move, ...others];
      refusal ??= built.at(-1) as RecordRefusal | undefined;
    }
    return refusal ?? unknownMove(grammar, first, vocabulary);
  };

function withAmount<Type>(type: Type, text: string): { type: Type; amount: Rappen } | RecordRefusal {
  const amount = parseAmount(text);
  return amount === null ? { code: 'notAnAmount', text } : { type, amount };
}

export const BLACKJACK_NOTATION: Notation<BlackjackAnswer> = {
  parse: parserOf<BlackjackVerb, BlackjackAnswer>({
    verbs: [...HAND_MOVES, 'add', 'cash', 'insure', 'decline', 'follow'],
    spellings: ({ blackjack }) => blackjack,
    build(type, rest) {
      if (type === 'evenMoney')
        return rest ? { code: 'badMove', example: 'even money' } : { type: 'insure', evenMoney: true };
      if (rest === '') return { type };
      return type === 'add' || type === 'insure' ? withAmount(type, rest) : { code: 'badMove', example: type };
    },
  }),
  make: (move) =>
    'amount' in move && move.amount !== undefined ? `${move.type} ${makeAmount(move.amount)}` : move.type,
};

function withCards(type: 'play' | 'exchange', rest: string, vocabulary: Vocabulary): RamserSaying | RecordRefusal {
  const unknown = type === 'exchange' && rest.includes('?');
  const cards = parseCards(unknown ? rest.replaceAll('?', ' ') : rest, vocabulary);
  if ('code' in cards) return cards;
  if (unknown) return { type, cards, unknown };
  const [card] = cards;
  if (!card || (type === 'play' && cards.length > 1)) return { code: 'badMove', example: `${type} Ah` };
  return type === 'play' ? { type, card } : { type, cards };
}

const parseRamserVerb = parserOf<RamserVerb, RamserSaying>({
  verbs: ['blind', 'keep', 'exchange', 'in', 'out', 'play', 'pick', 'cut', 'ask', 'owe'],
  spellings: ({ ramser }) => ramser,
  build(type, rest, vocabulary) {
    if (type === 'play' || type === 'exchange') return withCards(type, rest, vocabulary);
    if (type === 'pick') return rest ? { type, sausage: rest } : { code: 'badMove', example: 'pick Cervelat' };
    if (type === 'owe') return rest ? withAmount(type, rest) : { code: 'badMove', example: 'owe 0.50' };
    return rest ? { code: 'badMove', example: type } : { type };
  },
});

export const RAMSER_NOTATION: Notation<RamserSaying> = {
  parse(words, vocabulary) {
    const meant = parseRamserVerb(words, vocabulary);
    if (!('code' in meant) || meant.code !== 'unknownMove' || vocabulary.ramser.size === 0) return meant;
    // A card alone is played.
    const played = withCards('play', words.join(' '), vocabulary);
    return 'code' in played ? meant : [played];
  },
  make(move) {
    if (move.type === 'owe') return `owe ${makeAmount(move.amount)}`;
    return move.unknown ? `${makeRamserMove(move).trim()} ?` : makeRamserMove(move);
  },
};
