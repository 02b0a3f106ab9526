/** Moves cards and money on the felt as the events say, and judges nothing. */
import type { Card } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import { changed, known } from '../core/lists.ts';
import type { Rappen } from '../core/money.ts';
import type { BlackjackSeen } from './events.ts';
import { boxAt, costOf, stakeOf } from './felt.ts';
import { faceUpCards } from './shoe.ts';
import type { Bet, Box, Felt, Hand, HandPlace, Place, Purse, Stake, Wager } from './state.ts';

type Seen<Type extends BlackjackSeen['type']> = BlackjackSeen & { readonly type: Type };

/** A record can have a thousand players, so this copies only the one purse that changes. */
function withPurse(felt: Felt, player: Player, change: (purse: Purse) => Purse): Felt {
  const at = felt.purses.findIndex((purse) => purse.player === player);
  const purse = felt.purses[at];
  return purse ? { ...felt, purses: felt.purses.toSpliced(at, 1, change(purse)) } : felt;
}

const credit = (felt: Felt, player: Player, amount: Rappen): Felt =>
  withPurse(felt, player, (purse) => (purse.balance === null ? purse : { ...purse, balance: purse.balance + amount }));

const withBox = (felt: Felt, box: number, change: (box: Box) => Box): Felt => ({
  ...felt,
  boxes: changed(felt.boxes, (each) => each.box === box, change),
});

const withStake = (felt: Felt, at: { player: Player; box: number }, change: (stake: Stake) => Stake): Felt =>
  withBox(felt, at.box, (box) => ({ ...box, stakes: changed(box.stakes, (s) => s.player === at.player, change) }));

const withHand = (felt: Felt, at: HandPlace, change: (hand: Hand) => Hand): Felt =>
  withBox(felt, at.box, (box) => ({ ...box, hands: changed(box.hands, (_, index) => index === at.hand, change) }));

const withWager = (felt: Felt, at: HandPlace, player: Player, change: (wager: Wager) => Wager): Felt =>
  withHand(felt, at, (hand) => ({ ...hand, wagers: changed(hand.wagers, (w) => w.player === player, change) }));

const withStatus = (felt: Felt, at: HandPlace, status: Hand['status']): Felt =>
  withHand(felt, at, (hand) => ({ ...hand, status }));

const wager = (player: Player, amount: Rappen): Wager => ({ player, amount, result: null });

const newHand = (cards: Hand['cards'], wagers: Wager[]): Hand => ({ cards, wagers, doubled: false, status: 'open' });

const raiseWager = (felt: Felt, at: HandPlace, player: Player, amount: Rappen): Felt =>
  withWager(credit(felt, player, -amount), at, player, (w) => ({ ...w, amount: w.amount + amount }));

function placeBet(felt: Felt, { player, box, stake, perfectPairs, houseMoney }: Bet): Felt {
  const bet = { player, box, stake, perfectPairs, houseMoney };
  const placed: Stake = { ...bet, sideBets: [], added: null, insurance: null, insuranceNet: null };
  const earlier = stakeOf(felt, player, box);
  const paid = credit(felt, player, (earlier ? costOf(earlier) : 0) - costOf(bet));
  if (earlier) return withStake(paid, bet, () => placed);
  if (boxAt(felt, box)) return withBox(paid, box, (taken) => ({ ...taken, stakes: [...taken.stakes, placed] }));
  return { ...paid, boxes: [...felt.boxes, { box, stakes: [placed], hands: [] }].sort((a, b) => a.box - b.box) };
}

function takeBetBack(felt: Felt, player: Player, box: number): Felt {
  const repaid = credit(felt, player, costOf(known(stakeOf(felt, player, box), 'stake')));
  const { boxes } = withBox(repaid, box, (b) => ({ ...b, stakes: b.stakes.filter((s) => s.player !== player) }));
  return { ...repaid, boxes: boxes.filter(({ stakes }) => stakes.length > 0) };
}

function closeBets(felt: Felt): Felt {
  const wagers = (box: Box): Wager[] => box.stakes.map(({ player, stake }) => wager(player, stake));
  return { ...felt, boxes: felt.boxes.map((box) => ({ ...box, hands: [newHand([], wagers(box))] })) };
}

function refillShoe(felt: Felt, { what, size }: Seen<'shuffled'>): Felt {
  const extraDecks = what === 'shoe' ? 0 : felt.shoe.extraDecks + (what === 'freshDeck' ? 1 : 0);
  return { ...felt, shoe: { discards: [], left: size, extraDecks, ranOut: what !== 'shoe' } };
}

function dealCard(before: Felt, to: Place, card: Card | null): Felt {
  const felt = { ...before, shoe: { ...before.shoe, left: before.shoe.left - 1 } };
  if (to === 'dealer') return { ...felt, dealer: [...felt.dealer, card] };
  return withHand(felt, to, (hand) => ({ ...hand, cards: [...hand.cards, card], status: 'open' }));
}

function turnUp(felt: Felt, at: Place, card: Card): Felt {
  const faceUp = (cards: readonly (Card | null)[]): Card[] => cards.map((each) => each ?? card);
  if (at === 'dealer') return { ...felt, dealer: faceUp(felt.dealer) };
  return withHand(felt, at, (hand) => ({ ...hand, cards: faceUp(hand.cards) }));
}

function splitHand(felt: Felt, { player, box, hand, amount }: Seen<'doubled' | 'split'>): Felt {
  const inTwo = (pair: Hand): Hand[] => [
    { ...pair, cards: pair.cards.slice(0, 1) },
    newHand(pair.cards.slice(1), [wager(player, amount)]),
  ];
  return withBox(credit(felt, player, -amount), box, (before) => ({
    ...before,
    hands: before.hands.flatMap((each, index) => (index === hand ? inTwo(each) : [each])),
  }));
}

function raise(felt: Felt, event: Seen<'doubled' | 'split'>): Felt {
  const { player, box, hand, amount, waiting } = event;
  const move = event.type === 'split' ? 'split' : 'double';
  const raised =
    move === 'split'
      ? splitHand(felt, event)
      : withHand(raiseWager(felt, event, player, amount), event, (h) => ({ ...h, doubled: true, status: 'drawing' }));
  return { ...raised, raise: waiting.length > 0 ? { box, hand, move, waiting } : null };
}

function followRaise(before: Felt, player: Player, amount: Rappen): Felt {
  const open = known(before.raise, 'raise');
  const waiting = open.waiting.filter((each) => each !== player);
  const felt = { ...before, raise: waiting.length > 0 ? { ...open, waiting } : null };
  if (amount === 0) return felt;
  if (open.move === 'double') return raiseWager(felt, open, player, amount);
  // Co-players answer in any order, and their wagers lie in table order.
  const order = known(boxAt(felt, open.box), 'box').stakes.map((stake) => stake.player);
  return withHand(credit(felt, player, -amount), { box: open.box, hand: open.hand + 1 }, (hand) => ({
    ...hand,
    wagers: [...hand.wagers, wager(player, amount)].sort((a, b) => order.indexOf(a.player) - order.indexOf(b.player)),
  }));
}

function settleWager(felt: Felt, { player, box, hand, outcome, net }: Seen<'settled'>): Felt {
  const settled = withWager(felt, { box, hand }, player, (w) => ({ ...w, result: { outcome, net } }));
  const amount = boxAt(felt, box)?.hands[hand]?.wagers.find((w) => w.player === player)?.amount;
  return credit(settled, player, known(amount, 'wager') + net);
}

/** Insurance that is lost at the peek pays nothing back, so this never frees money before the settlement. */
function settleInsurance(felt: Felt, event: Seen<'insuranceSettled'>): Felt {
  const insurance = known(stakeOf(felt, event.player, event.box)?.insurance, 'insurance');
  return withStake(credit(felt, event.player, insurance + event.net), event, (s) => ({
    ...s,
    insuranceNet: event.net,
  }));
}

function clearTable(felt: Felt, { nets }: Seen<'dealEnded'>): Felt {
  return {
    ...nets.reduce((now, { player, net }) => withPurse(now, player, (p) => ({ ...p, net: p.net + net })), felt),
    deal: felt.deal + 1,
    phase: 'betting',
    boxes: [],
    dealer: [],
    shoe: { ...felt.shoe, discards: [...felt.shoe.discards, ...faceUpCards(felt)] },
    last: { boxes: felt.boxes, dealer: felt.dealer },
  };
}

export function applyToFelt(felt: Felt, event: BlackjackSeen): Felt {
  switch (event.type) {
    case 'joined': {
      const { player, seat, balance, net = 0 } = event;
      return { ...felt, purses: [...felt.purses, { player, seat, balance, net }] };
    }
    case 'left':
      return { ...felt, purses: felt.purses.filter(({ player }) => player !== event.player) };
    case 'refilled':
      return credit(felt, event.player, event.amount);
    case 'bet':
      return placeBet(felt, event);
    case 'withdrew':
      return takeBetBack(felt, event.player, event.box);
    case 'betsClosed':
      return closeBets(felt);
    case 'phase':
      return { ...felt, phase: event.phase };
    case 'shuffled':
      return refillShoe(felt, event);
    case 'shoeResumed':
      return { ...felt, shoe: { discards: event.discards, left: event.left, extraDecks: 0, ranOut: false } };
    case 'card':
      return dealCard(felt, event.to, event.card);
    case 'cardFaceDown':
      return dealCard(felt, event.to, null);
    case 'turnedUp':
      return turnUp(felt, event.at, event.card);
    case 'sideBetSettled':
      return withStake(credit(felt, event.player, event.paid), event, (stake) => ({
        ...stake,
        sideBets: [...stake.sideBets, event.result],
      }));
    case 'added': {
      const raised = raiseWager(felt, { box: event.box, hand: 0 }, event.player, event.amount);
      return withStake(raised, event, (stake) => ({ ...stake, added: event.amount }));
    }
    case 'insured':
      return withStake(credit(felt, event.player, -event.amount), event, (s) => ({ ...s, insurance: event.amount }));
    case 'peeked':
      return felt;
    case 'insuranceSettled':
      return settleInsurance(felt, event);
    case 'hit':
      return withStatus(felt, event, 'drawing');
    case 'stood':
    case 'surrendered':
      return withStatus(felt, event, event.type);
    case 'doubled':
    case 'split':
      return raise(felt, event);
    case 'followed':
      return followRaise(felt, event.player, event.amount);
    case 'handClosed':
      return withStatus(felt, event, event.status);
    case 'settled':
      return settleWager(felt, event);
    case 'dealEnded':
      return clearTable(felt, event);
  }
}
