/** The side bets, which go by the ranks and suits of a box's first two cards. */
import { pointsOf } from '../blackjack/hand.ts';
import type { BlackjackRules } from '../blackjack/rules.ts';
import { houseMoneyResult, perfectPairsResult } from '../blackjack/side-bets.ts';
import { type Card, DECK, SUITS, suitOf } from '../core/cards.ts';
import { sum, sumOf } from '../core/lists.ts';
import { type AddAgainst, pointsName, twoCardsName, UPCARDS } from './chart.ts';
import { type Counts, countOf, fullShoe, POINTS } from './counts.ts';

interface TwoCards {
  /** In points, the lower first. */
  readonly low: number;
  readonly high: number;
  readonly chance: number;
  readonly result: number;
}

/**
 * A shoe is known by its points alone. Which suits and court cards are left of its decks is taken to be chance, which
 * is exact for a full shoe, and the mean over all that could be missing from any other.
 */
function twoCardsFrom(rules: BlackjackRules, shoe: Counts, result: (first: Card, second: Card) => number): TwoCards[] {
  const deck = fullShoe(1);
  const decks = Math.max(rules.decks, ...POINTS.map((each) => Math.ceil(countOf(shoe, each) / countOf(deck, each))));
  const full = fullShoe(decks);
  const size = sum(shoe);
  const inOrder = (counts: Counts, one: number, other: number): number =>
    countOf(counts, one) * Math.max(0, countOf(counts, other) - Number(one === other));
  const cards = DECK.map((card) => ({ card, points: pointsOf(card) }));
  // No bet favours a suit, so the first card's suit stands for all four.
  return cards
    .filter(({ card }) => suitOf(card) === SUITS[0])
    .flatMap((first) =>
      cards.map((second) => {
        const ways = SUITS.length * decks * (decks - Number(first === second));
        const left = inOrder(shoe, first.points, second.points) / inOrder(full, first.points, second.points);
        return {
          low: Math.min(first.points, second.points),
          high: Math.max(first.points, second.points),
          chance: (ways * left) / (size * (size - 1)),
          result: result(first.card, second.card),
        };
      }),
    );
}

export const perfectPairsValue = (rules: BlackjackRules, shoe: Counts): number =>
  sumOf(twoCardsFrom(rules, shoe, perfectPairsResult), ({ chance, result }) => chance * result);

export interface HouseMoneyOdds {
  readonly houseMoneyCashed: number;
  /** With stake and winnings added exactly where the hand has a positive value. */
  readonly houseMoneyAdded: number;
  readonly addAgainst: AddAgainst;
}

/** What each unit of added money makes on two cards, the lower first, before any peek. */
export type HandWorth = (first: number, second: number, upcard: number) => number;

export function houseMoneyOdds(rules: BlackjackRules, shoe: Counts, worth: HandWorth): HouseMoneyOdds {
  const hands = twoCardsFrom(rules, shoe, (first, second) => houseMoneyResult(rules, first, second));
  const winning = hands.filter(({ result }) => result > 0).sort((a, b) => a.low - b.low || a.high - b.high);
  const goodUpcards = ({ low, high }: TwoCards): number[] => UPCARDS.filter((upcard) => worth(low, high, upcard) > 0);
  function gainOfAdding(hand: TwoCards): number {
    const { low, high } = hand;
    const left = (upcard: number): number =>
      Math.max(0, countOf(shoe, upcard) - Number(upcard === low) - Number(upcard === high));
    return sumOf(goodUpcards(hand), (upcard) => left(upcard) * worth(low, high, upcard)) / (sum(shoe) - 2);
  }
  const houseMoneyCashed = sumOf(hands, ({ chance, result }) => chance * result);
  return {
    houseMoneyCashed,
    houseMoneyAdded: houseMoneyCashed + sumOf(winning, (hand) => hand.chance * (hand.result + 1) * gainOfAdding(hand)),
    addAgainst: Object.fromEntries(
      winning.map((hand) => [twoCardsName(hand.low, hand.high), goodUpcards(hand).map(pointsName).join('')]),
    ),
  };
}
