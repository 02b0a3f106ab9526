/** Advice on a hand that is described by its points, away from any table. */
import { addPoints, blackjackWin, NO_CARDS } from '../blackjack/hand.ts';
import type { HandMove } from '../blackjack/moves.ts';
import { type BlackjackRules, type BlackjackRulesRefusal, checkBlackjackRules } from '../blackjack/rules.ts';
import { type Counts, countPoints, fullShoe, minus, POINTS, pipsOf } from './counts.ts';
import { firstMoves, isBlackjack, startOf } from './exact/column.ts';
import { blackjackChance, HandOdds, mightRunOut, mostDrawn, type Position } from './position.ts';
import { checkShoe, checkWithin, type ShoeRefusal } from './shoe-check.ts';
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
  /** False where the shoe might run out in the deal: the values are then estimates. */
  readonly exact: boolean;
}

export type HandRefusal =
  | BlackjackRulesRefusal
  | ShoeRefusal
  | Readonly<
      { code: 'badPoints' | 'handTooShort' | 'dealerMustHaveBlackjack' } | { code: 'handIsBust'; points: number }
    >;

function checkCards({ hand, upcard }: HandQuery, shoe: Counts): HandRefusal | null {
  if (![...hand, upcard].every((points) => POINTS.includes(points))) return { code: 'badPoints' };
  if (hand.length < 2) return { code: 'handTooShort' };
  const total = hand.reduce(addPoints, NO_CARDS);
  if (total.points > 21) return { code: 'handIsBust', points: total.points };
  return checkShoe(shoe) ?? checkWithin('notInShoe', countPoints([...hand, upcard]), shoe);
}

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
  return { move: bestMove(values), values, chances, exact: !mightRunOut(position, splitting) };
}
