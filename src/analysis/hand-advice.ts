/** Advice on a hand that is described by its points, away from any table. */
import { addPoints, blackjackWin, NO_CARDS } from '../blackjack/hand.ts';
import type { HandMove } from '../blackjack/moves.ts';
import { type BlackjackRules, type BlackjackRulesRefusal, checkBlackjackRules } from '../blackjack/rules.ts';
import { type Counts, countOf, countPoints, fullShoe, minus, POINTS, pipsOf } from './counts.ts';
import { firstMoves, isBlackjack, startOf } from './exact/column.ts';
import { blackjackChance, HandOdds, mostDrawn, type Position } from './position.ts';
import { bestMove, type Chances, type Values } from './values.ts';

export interface HandQuery {
  /** In points, from 1 for an ace to 10. */
  readonly hand: readonly number[];
  readonly upcard: number;
  /** Before hand and upcard are taken out. Without it, the shoe is full. */
  readonly shoe?: Counts | undefined;
}

export interface HandAdvice {
  readonly move: HandMove;
  /** For each legal move, the expected result for each unit staked; after a peek, given no dealer blackjack. */
  readonly values: Values<HandMove>;
  readonly chances: Chances;
  /** False where resplits could empty the shoe: the split's value is then an estimate. */
  readonly exact: boolean;
}

export type HandRefusal =
  | BlackjackRulesRefusal
  | Readonly<
      | { code: 'badPoints' | 'badShoe' | 'handTooShort' | 'dealerMustHaveBlackjack' }
      | { code: 'handIsBust'; points: number }
      | { code: 'shoeTooLarge' | 'notInShoe'; points: number; count: number; most: number }
      | { code: 'shoeCouldRunOut'; pips: number; needed: number }
    >;

const LARGEST_SHOE = fullShoe(8);

function checkCards({ hand, upcard }: HandQuery, shoe: Counts): HandRefusal | null {
  if (![...hand, upcard].every((points) => POINTS.includes(points))) return { code: 'badPoints' };
  if (shoe.length !== POINTS.length || !shoe.every((n) => Number.isInteger(n) && n >= 0)) return { code: 'badShoe' };
  if (hand.length < 2) return { code: 'handTooShort' };
  const total = hand.reduce(addPoints, NO_CARDS);
  if (total.points > 21) return { code: 'handIsBust', points: total.points };
  const exceeds = (code: 'shoeTooLarge' | 'notInShoe', counts: Counts, limits: Counts): HandRefusal | null => {
    const points = POINTS.find((each) => countOf(counts, each) > countOf(limits, each));
    return points ? { code, points, count: countOf(counts, points), most: countOf(limits, points) } : null;
  };
  return exceeds('shoeTooLarge', shoe, LARGEST_SHOE) ?? exceeds('notInShoe', countPoints([...hand, upcard]), shoe);
}

/** What two more hands of a resplit can take. */
const RESPLIT_PIPS = 60;

export function adviseHand(rules: BlackjackRules, query: HandQuery): HandAdvice | HandRefusal {
  const { hand: cards, upcard, shoe = fullShoe(rules.decks) } = query;
  const refusal = checkBlackjackRules(rules) ?? checkCards(query, shoe);
  if (refusal) return refusal;

  const unseen = minus(shoe, countPoints([...cards, upcard]));
  const position: Position = { rules, unseen, cards, upcard, hands: 1, place: 0, stakes: Number.POSITIVE_INFINITY };
  const start = cards.length === 2 ? startOf(cards[0] ?? 0, cards[1] ?? 0) : null;
  const laterMoves: HandMove[] = cards.reduce(addPoints, NO_CARDS).points === 21 ? ['stand'] : ['stand', 'hit'];
  const moves = start ? firstMoves(rules, upcard, start) : laterMoves;
  const splitting = moves.includes('split');
  const needed = mostDrawn(position, splitting);
  const pips = pipsOf(unseen);
  if (pips <= needed) return { code: 'shoeCouldRunOut', pips, needed: needed + 1 };
  if (rules.holeCard === 'peek' && blackjackChance(unseen, upcard) === 1) return { code: 'dealerMustHaveBlackjack' };

  const odds = new HandOdds(position);
  const chances = odds.chances();
  const values =
    start && isBlackjack(start)
      ? { stand: (blackjackWin(rules, 10) / 10) * (1 - chances.dealerBlackjack) }
      : odds.values(moves);
  return { move: bestMove(values), values, chances, exact: !splitting || pips > needed + RESPLIT_PIPS };
}
