/**
 * A Ramser deal of which some cards are unknown. In the engine's state each player holds just the cards that they are
 * known to hold, and the engine judges each move against those. This file adds what only the whole deal can tell.
 */
import { type Card, without } from '../../core/cards.ts';
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import { BAELLI, packFor } from '../../ramser/cards.ts';
import { type Distribution, type HeldCards, turnUp } from '../../ramser/dealing.ts';
import { type Duty, dutyBroken } from '../../ramser/duties.ts';
import { checkPause, playersInTurn } from '../../ramser/evening.ts';
import type { RamserTypes } from '../../ramser/game.ts';
import { consequences, dealerOf, questionOn } from '../../ramser/play.ts';
import type { RamserRefusal } from '../../ramser/refusals.ts';
import { TRICKS } from '../../ramser/rules.ts';
import type { Mat, RamserState } from '../../ramser/state.ts';
import { fail, refuse } from '../errors.ts';
import type { RamserStep } from '../record.ts';
import type { Referee } from './referee.ts';

type Table = Referee<RamserTypes>;
type Input = RamserStep['input'];

const refuseRule = (refusal: RamserRefusal): never => refuse({ by: 'ramser', refusal });

const cardsOf = (held: readonly HeldCards[], player: Player): readonly Card[] =>
  held.find((each) => each.player === player)?.cards ?? [];

const withHand = (state: RamserState, player: Player, cards: readonly Card[]): RamserState => ({
  ...state,
  hands: state.hands.map((each) => (each.player === player ? { player, cards } : each)),
});

/** A player's cards so far, each with the cards that lay before it in its trick. */
const playsOf = (mat: Mat, player: Player) =>
  [...mat.tricks.map(({ plays }) => plays), mat.trick].flatMap((plays, tricksPlayed) => {
    const at = plays.findIndex((play) => play.player === player);
    const cards = plays.map(({ card }) => card);
    return at < 0 ? [] : [{ card: known(cards[at], 'card'), trick: cards.slice(0, at), tricksPlayed }];
  });

/** How many of the cards in a player's hand are unknown. */
export const hiddenCount = ({ mat, hands }: RamserState, player: Player): number =>
  mat ? TRICKS - playsOf(mat, player).length - cardsOf(hands, player).length : 0;

/** Whether the state holds all that this player has seen, so that advice can be given to them. */
export function seesAll(state: RamserState, player: Player): boolean {
  const { mat, discards } = state;
  if (!mat) return true;
  const exchanged = mat.exchanged && dealerOf(mat) === player ? mat.turned.length : 0;
  const putAway = exchanged + (mat.tookBlind === player ? TRICKS : 0);
  return hiddenCount(state, player) === 0 && cardsOf(discards, player).length === putAway;
}

/** The first of a player's cards that broke a duty, if they held `later` all along. */
export function dutyBrokenEarlier(
  { evening, mat }: Pick<RamserState, 'evening' | 'mat'>,
  player: Player,
  later: readonly Card[],
): { duty: Duty; trick: number; played: Card } | null {
  if (!mat) return null;
  const plays = playsOf(mat, player);
  for (const [index, { card, trick, tricksPlayed }] of plays.entries()) {
    const hand = [...plays.slice(index).map((play) => play.card), ...later];
    const duty = dutyBroken(evening.rules, { hand, trick, tricksPlayed, trump: mat.trump }, card);
    if (duty) return { duty, trick: tricksPlayed + 1, played: card };
  }
  return null;
}

/** Of the duties that the engine checks on a whole pack, those that still apply. */
function checkSeen(players: readonly Player[], { hands, blind, stock }: Distribution): void {
  for (const { player, cards } of hands) {
    if (!players.includes(player)) refuseRule({ code: 'unknownPlayer', player });
    if (cards.length !== TRICKS) refuseRule({ code: 'handSize', player, size: cards.length, needed: TRICKS });
  }
  if (blind.length > 0 && blind.length !== TRICKS)
    refuseRule({ code: 'blindSize', size: blind.length, needed: TRICKS });
  if (stock.length !== (stock[0] === BAELLI ? 2 : 1)) fail({ code: 'turnedCount' });
}

/** Takes over a deal that is on the table. `seen` are the cards whose place is known. */
export function hiddenHands(table: Table, seen: readonly Card[]): (input: Input) => void {
  const pack = packFor(table.state.evening.seats.length);
  let unseen = without(pack, seen);
  /** The five cards of a dealer whose discard is unknown: the hidden cards of that hand are among them. */
  let held: HeldCards | null = null;

  const candidatesFor = (player: Player): readonly Card[] => (held?.player === player ? held.cards : unseen);

  /** The player shows that they hold these. Those that were hidden must be free, and must fit their earlier cards. */
  function reveal(player: Player, cards: readonly Card[]): Card[] {
    const hand = cardsOf(table.state.hands, player);
    const fresh = without(cards, hand);
    for (const [index, card] of fresh.entries()) {
      if (!pack.includes(card)) refuseRule({ code: 'cardNotInPack', card, players: table.state.evening.seats.length });
      if (index >= hiddenCount(table.state, player)) refuseRule({ code: 'cardNotHeld', card });
      if (!candidatesFor(player).includes(card)) {
        refuseRule({ code: held?.player === player ? 'cardNotHeld' : 'cardTwice', card });
      }
      const broken = dutyBrokenEarlier(table.state, player, [...hand, card]);
      if (broken) fail({ code: 'heldEarlier', player, card, ...broken });
      if (held?.player === player) held = { player, cards: without(held.cards, [card]) };
      unseen = without(unseen, [card]);
    }
    return [...hand, ...fresh];
  }

  /** Every group of players needs as many cards that they may still hold as they have hidden ones (Hall's condition). */
  function checkEnoughCards(mat: Mat): void {
    const needs = mat.playersIn
      .filter((player) => hiddenCount(table.state, player) > 0)
      .map((player) => ({
        player,
        cards: candidatesFor(player).filter((card) => !dutyBrokenEarlier(table.state, player, [card])),
      }));
    for (let group = 1; group < 2 ** needs.length; group++) {
      const members = needs.filter((_, index) => (group >> index) & 1);
      const hidden = members.reduce((count, { player }) => count + hiddenCount(table.state, player), 0);
      if (new Set(members.flatMap(({ cards }) => cards)).size < hidden) {
        fail({ code: 'noCardsLeft', players: members.map(({ player }) => player) });
      }
    }
  }

  function exchangeUnknown(mat: Mat, player: Player, cards: readonly Card[]): void {
    if (cards.length >= mat.turned.length) refuseRule({ code: 'exchangeCount', needed: mat.turned.length });
    const hand = reveal(player, cards);
    if (hand.length === TRICKS) held = { player, cards: without(hand, cards) };
    // The turned cards are now all that the dealer is sure to hold.
    table.state = withHand(table.state, player, cards);
    table.enact({ type: 'exchanged', player, cards });
    for (const event of consequences(table.state.evening, known(table.state.mat, 'deal'))) table.enact(event);
  }

  return (input) => {
    const { evening, mat, blind } = table.state;
    const question = mat && questionOn(evening.rules, mat);
    if (!mat || !('player' in input) || question?.player !== input.player) return table.play(input);
    const { player, topic } = question;
    if (input.type === 'blind' && topic === 'blind' && blind.length === 0 && seesAll(table.state, player)) {
      fail({ code: 'blindNeeded', player });
    }
    if (input.type === 'exchange' && topic === 'exchange') {
      if (input.unknown) return exchangeUnknown(mat, player, input.cards);
      return table.play(input, withHand(table.state, player, reveal(player, input.cards)));
    }
    if (input.type !== 'play' || topic !== 'play') return table.play(input);
    table.play(input, withHand(table.state, player, reveal(player, [input.card])));
    if (table.state.mat) checkEnoughCards(table.state.mat);
  };
}

/** Deals what is known of a deal. Its `stock` is just the turned cards, and its `blind` may be empty. */
export function dealSeen(table: Table, dealt: Distribution): (input: Input) => void {
  const { evening } = table.state;
  const refusal = checkPause(evening);
  if (refusal) refuseRule(refusal);
  const inTurn = playersInTurn(evening);
  checkSeen(inTurn, dealt);
  const { blind, stock } = dealt;
  const seen = [...dealt.hands.flatMap(({ cards }) => cards), ...blind, ...stock];
  const [wrong] = without(seen, packFor(inTurn.length));
  if (wrong) {
    const twice = packFor(inTurn.length).includes(wrong);
    refuseRule(
      twice ? { code: 'cardTwice', card: wrong } : { code: 'cardNotInPack', card: wrong, players: inTurn.length },
    );
  }
  const hands = inTurn.map((player) => ({ player, cards: cardsOf(dealt.hands, player) }));
  table.enact({ type: 'dealt', inTurn, ...turnUp(stock), hands, blind, stock });
  return hiddenHands(table, seen);
}
