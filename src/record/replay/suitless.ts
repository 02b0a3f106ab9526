/**
 * Blackjack cards without suits. The engine keeps its books by rank, so such a card goes through it as its rank alone,
 * and no suit is ever made up. Only the shoe and the side bets look at suits, and they are checked here instead.
 */
import { dealerSteps } from '../../blackjack/dealer.ts';
import type { BlackjackEvent } from '../../blackjack/events.ts';
import { boxAt } from '../../blackjack/felt.ts';
import { type BlackjackTypes, blackjack } from '../../blackjack/game.ts';
import { faceUpCards } from '../../blackjack/shoe.ts';
import { houseMoneyLine } from '../../blackjack/side-bets.ts';
import type { BlackjackState, Felt, Place } from '../../blackjack/state.ts';
import { type Card, isCard, RANKS, type Rank, SUITS } from '../../core/cards.ts';
import { withConsequences } from '../../core/game.ts';
import { fail } from '../errors.ts';
import type { Named } from '../notation/cards.ts';
import type { Referee } from './referee.ts';

type Table = Referee<BlackjackTypes>;

const rankIn = (card: Named): Rank => card[0] as Rank;

/** The one place where a rank is passed off as a card. */
const asDealt = (card: Named): Card => card as Card;

function checkRank({ rules, shoe }: Felt, cards: readonly Named[], rank: Rank): void {
  const copies = SUITS.length * (rules.decks + shoe.extraDecks);
  if (cards.filter((card) => rankIn(card) === rank).length > copies) fail({ code: 'rankNotInShoe', rank, copies });
}

function checkSideBets(felt: Felt, to: Place, second: Named): void {
  const box = felt.phase === 'dealing' && to !== 'dealer' ? boxAt(felt, to.box) : undefined;
  const first = box?.hands[0]?.cards[0];
  if (!box || !first || (isCard(first) && isCard(second))) return;
  const line = houseMoneyLine(felt.rules, `${rankIn(first)}s`, `${rankIn(second)}h`);
  const bet = line === 'pair' ? 'perfectPairs' : line === 'straight' ? 'houseMoney' : null;
  if (bet && box.stakes.some((stake) => stake[bet] > 0)) {
    fail({ code: 'suitsNeeded', bet, box: box.box, cards: `${first} ${second}` });
  }
}

/** Deals the card that is due, in a record where some have no suit. */
export function dealNamed(table: Table, card: Named): void {
  const { felt, faceDown } = table.state;
  const due = blackjack.next(table.state);
  if (due.kind !== 'card') throw new Error('No card is due');
  checkRank(
    felt,
    [...felt.shoe.discards, ...faceUpCards(felt), ...faceDown.map((each) => each.card), card],
    rankIn(card),
  );
  checkSideBets(felt, due.to, card);
  if (isCard(card)) table.play({ type: 'card', card });
  else {
    const dealt: BlackjackEvent = { type: due.faceDown ? 'cardFaceDown' : 'card', to: due.to, card: asDealt(card) };
    for (const event of withConsequences(table.state, [dealt], blackjack.apply, dealerSteps)) table.enact(event);
  }
}

export function resumeNamedShoe(table: Table, discards: readonly Named[]): void {
  const suited = discards.filter(isCard);
  table.check({ type: 'resumeShoe', discards: suited });
  const { felt } = table.state;
  for (const rank of RANKS) checkRank(felt, discards, rank);
  const left = felt.rules.decks * RANKS.length * SUITS.length - discards.length;
  table.enact({ type: 'shoeResumed', discards: discards.map(asDealt), left });
}

/**
 * For the analyser, which counts the unseen cards by taking whole cards out of whole decks. Values depend on points
 * alone, so any suits that the shoe has will do. This state must not be shown.
 */
export function withAnySuits(state: BlackjackState): BlackjackState {
  const { felt } = state;
  const seen: Named[] = [...felt.shoe.discards, ...faceUpCards(felt)];
  if (seen.every(isCard)) return state;
  const used = new Map<Named, number>();
  const count = (card: Named): number => used.get(card) ?? 0;
  for (const card of seen) used.set(card, count(card) + 1);
  function suited(card: Named): Card {
    if (isCard(card)) return card;
    const rarest = SUITS.map((suit): Card => `${card}${suit}`).reduce((a, b) => (count(b) < count(a) ? b : a));
    used.set(rarest, count(rarest) + 1);
    return rarest;
  }
  const all = (cards: readonly (Card | null)[]) => cards.map((card) => card && suited(card));
  const boxes = felt.boxes.map((box) => ({
    ...box,
    hands: box.hands.map((hand) => ({ ...hand, cards: all(hand.cards) })),
  }));
  const shoe = { ...felt.shoe, discards: felt.shoe.discards.map(suited) };
  return { ...state, felt: { ...felt, boxes, dealer: all(felt.dealer), shoe } };
}
