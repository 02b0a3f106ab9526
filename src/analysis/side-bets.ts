/** The side bets, off the top of a full shoe. */
import { pointsOf } from '../blackjack/hand.ts';
import type { BlackjackRules } from '../blackjack/rules.ts';
import { houseMoneyResult, perfectPairsResult } from '../blackjack/side-bets.ts';
import { type Card, DECK } from '../core/cards.ts';
import { sumOf } from '../core/lists.ts';
import { type AddAgainst, pointsName, twoCardsName, UPCARDS } from './chart.ts';
import { countOf, fullShoe } from './counts.ts';

/** The mean of `result` over a box's first two cards. */
function meanOverTwoCards(decks: number, result: (first: Card, second: Card) => number): number {
  const cards = decks * DECK.length;
  const ways = (first: Card, second: Card): number => decks * (first === second ? decks - 1 : decks);
  const total = sumOf(DECK, (first) => sumOf(DECK, (second) => ways(first, second) * result(first, second)));
  return total / (cards * (cards - 1));
}

export const perfectPairsValue = (decks: number): number => meanOverTwoCards(decks, perfectPairsResult);

export interface HouseMoneyOdds {
  readonly houseMoneyCashed: number;
  /** With stake and winnings added exactly where the hand has a positive value. */
  readonly houseMoneyAdded: number;
  readonly addAgainst: AddAgainst;
}

/** The result for each unit on two cards, the lower first, before any peek. */
export type HandWorth = (first: number, second: number, upcard: number) => number;

/** `worth` is that of the added money. */
export function houseMoneyOdds(rules: BlackjackRules, worth: HandWorth): HouseMoneyOdds {
  const { decks } = rules;
  const result = (first: Card, second: Card): number => houseMoneyResult(rules, first, second);
  const shoe = fullShoe(decks);
  const adding = new Map<string, { order: number; upcards: number[]; gain: number }>();
  function gainOfAdding(first: number, second: number): number {
    const name = twoCardsName(first, second);
    const seen = adding.get(name);
    if (seen) return seen.gain;
    const upcards = UPCARDS.filter((upcard) => worth(first, second, upcard) > 0);
    const left = (upcard: number): number =>
      countOf(shoe, upcard) - Number(upcard === first) - Number(upcard === second);
    const gain = sumOf(upcards, (upcard) => left(upcard) * worth(first, second, upcard)) / (decks * DECK.length - 2);
    adding.set(name, { order: first * 10 + second, upcards, gain });
    return gain;
  }
  const houseMoneyAdded = meanOverTwoCards(decks, (first, second) => {
    const won = result(first, second);
    if (won < 0) return won;
    const points = [pointsOf(first), pointsOf(second)];
    return won + (won + 1) * gainOfAdding(Math.min(...points), Math.max(...points));
  });
  const rows = [...adding].sort(([, a], [, b]) => a.order - b.order);
  return {
    houseMoneyCashed: meanOverTwoCards(decks, result),
    houseMoneyAdded,
    addAgainst: Object.fromEntries(rows.map(([name, { upcards }]) => [name, upcards.map(pointsName).join('')])),
  };
}
