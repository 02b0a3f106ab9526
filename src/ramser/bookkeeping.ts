/** Writes the slate and moves the cards as the events say, and judges nothing. */
import { type Card, without } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import { changed, known } from '../core/lists.ts';
import type { EveningEvent, RamserSeen } from './events.ts';
import type { Account, Evening, Mat, RamserView, Stretch } from './state.ts';

const withStretch = (evening: Evening, change: (stretch: Stretch) => Stretch): Evening => ({
  ...evening,
  stretches: changed(evening.stretches, (_, index) => index === evening.stretches.length - 1, change),
});

const withAccounts = (evening: Evening, change: (account: Account) => Account): Evening =>
  withStretch(evening, (stretch) => ({ ...stretch, accounts: stretch.accounts.map(change) }));

/** A stretch lasts as long as the same people play, in whatever order. One in which nothing happened is dropped. */
function stretchesFor({ stretches }: Evening, players: readonly Player[]): readonly Stretch[] {
  const fresh = { accounts: players.map((player) => ({ player, tricks: 0, fines: 0 })), won: [] };
  const last = stretches.at(-1);
  if (!last) return [fresh];
  if (last.won.length === 0 && last.accounts.every(({ tricks, fines }) => tricks === 0 && fines === 0)) {
    return [...stretches.slice(0, -1), fresh];
  }
  const same = last.accounts.length === players.length && last.accounts.every((a) => players.includes(a.player));
  return same ? stretches : [...stretches, fresh];
}

export function applyToEvening(evening: Evening, event: EveningEvent): Evening {
  switch (event.type) {
    case 'roundStarted': {
      const { round, players, dealer, larder, board } = event;
      const seats = players.map((player) => ({ player, strokes: 0 }));
      return {
        ...evening,
        round,
        seats,
        dealer,
        larder,
        board,
        reached: [],
        stretches: stretchesFor(evening, players),
      };
    }
    case 'scored': {
      const taken = (player: Player): number => event.tricks.find((each) => each.player === player)?.tricks ?? 0;
      return {
        ...withAccounts(evening, (account) => ({ ...account, tricks: account.tricks + taken(account.player) })),
        seats: evening.seats.map(({ player, strokes }) => ({ player, strokes: strokes + taken(player) })),
        dealer: event.nextDealer,
        deals: evening.deals + 1,
        reached: event.reached,
        orderKnown: event.orderKnown,
      };
    }
    case 'fined':
      return withAccounts(evening, (a) => (a.player === event.player ? { ...a, fines: a.fines + event.amount } : a));
    case 'picked': {
      const { player, place, sausage, strokes } = event;
      return {
        ...withStretch(evening, (stretch) => ({ ...stretch, won: [...stretch.won, { player, ...sausage }] })),
        seats: evening.seats.map((seat) => (seat.player === player ? { player, strokes } : seat)),
        board: evening.board.toSpliced(place, 1),
        reached: evening.reached.filter((each) => each !== player),
      };
    }
    case 'replaced': {
      const successor = (player: Player | null) => (player === event.player ? event.by : null);
      const seats = evening.seats.map(({ player, strokes }) => ({ player: successor(player) ?? player, strokes }));
      const players = seats.map(({ player }) => player);
      const dealer = successor(evening.dealer) ?? evening.dealer;
      return { ...evening, seats, dealer, stretches: stretchesFor(evening, players) };
    }
    case 'exempted':
      return { ...evening, exempt: event.players };
    case 'owes': {
      const { player, amount } = event;
      const others = evening.owed.filter((debt) => debt.player !== player);
      return { ...evening, owed: amount > 0 ? [...others, { player, amount }] : others };
    }
    case 'buyerNamed':
      return { ...evening, buyer: event.player };
    case 'dawn':
      return { ...evening, over: true };
  }
}

export type Open = Pick<RamserView, 'evening' | 'mat'>;

function applyToMat(mat: Mat, event: Exclude<RamserSeen, EveningEvent | { type: 'dealt' }>): Mat {
  const { player } = event;
  switch (event.type) {
    case 'keptHand':
      return { ...mat, keptHand: [...mat.keptHand, player] };
    case 'tookBlind':
      return { ...mat, tookBlind: player };
    case 'exchanged':
    case 'leftTurned':
      return { ...mat, exchanged: event.type === 'exchanged' };
    case 'wentIn':
      return { ...mat, playersIn: [...mat.playersIn, player] };
    case 'wentOut':
      return { ...mat, playersOut: [...mat.playersOut, player] };
    case 'played':
      return { ...mat, trick: [...mat.trick, { player, card: event.card }] };
    case 'trickWon':
      return { ...mat, tricks: [...mat.tricks, { plays: mat.trick, winner: player }], trick: [] };
  }
}

const freshMat = ({ inTurn, turned, trump }: Pick<Mat, 'inTurn' | 'turned' | 'trump'>): Mat => ({
  inTurn,
  turned,
  trump,
  keptHand: [],
  tookBlind: null,
  exchanged: null,
  playersIn: [],
  playersOut: [],
  tricks: [],
  trick: [],
});

/** The part of the state that everybody sees, after an event. */
export function applyToOpen({ evening, mat }: Open, event: RamserSeen): Open {
  switch (event.type) {
    case 'dealt':
      return { evening, mat: freshMat(event) };
    case 'keptHand':
    case 'tookBlind':
    case 'exchanged':
    case 'leftTurned':
    case 'wentIn':
    case 'wentOut':
    case 'played':
    case 'trickWon':
      return { evening, mat: applyToMat(known(mat, 'deal'), event) };
    default:
      return { evening: applyToEvening(evening, event), mat: event.type === 'scored' ? null : mat };
  }
}

export interface Holding {
  readonly hand: readonly Card[];
  readonly discards: readonly Card[];
}

/** A player's own cards after one of their moves. */
export function applyToHolding(holding: Holding, event: RamserSeen, mat: Mat | null): Holding {
  const { hand, discards } = holding;
  switch (event.type) {
    case 'tookBlind':
      return { hand: event.cards, discards: hand };
    case 'exchanged':
      return {
        hand: [...without(hand, event.cards), ...known(mat, 'deal').turned],
        discards: [...discards, ...event.cards],
      };
    case 'played':
      return { hand: without(hand, [event.card]), discards };
    default:
      return holding;
  }
}
