import { houseMoneyResult, perfectPairsResult } from '../../blackjack/side-bets.ts';
import { type Card, DECK } from '../../core/cards.ts';
import type { Rappen } from '../../core/money.ts';
import type { Ledger } from './ledger.ts';
import { openingAt, type Plan } from './plan.ts';
import { type CardCode, deckIndexOf, pointsIn } from './shoe.ts';

const DECK_SIZE = DECK.length;

const byTwoCards = (result: (first: Card, second: Card) => number): Int8Array =>
  Int8Array.from(DECK.flatMap((first) => DECK.map((second) => result(first, second))));
const PERFECT_PAIRS = byTwoCards(perfectPairsResult);
const HOUSE_MONEY = byTwoCards(houseMoneyResult);

/** Enters one box's side bets in the ledger, and returns the House Money that is added to its stake. */
export function settleSideBets(plan: Plan, ledger: Ledger, first: CardCode, second: CardCode, upcard: number): Rappen {
  const cards = deckIndexOf(first) * DECK_SIZE + deckIndexOf(second);
  const odds = HOUSE_MONEY[cards] as number;
  ledger.perfectPairs += plan.perfectPairs * (PERFECT_PAIRS[cards] as number);
  ledger.houseMoney += plan.houseMoney * odds;
  return plan.houseMoney * (odds + 1) * (plan.adds[openingAt(pointsIn(first), pointsIn(second), upcard)] as number);
}
