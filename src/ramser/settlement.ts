/** Morgengrauen: the bill, the shares, and who pays whom. */
import type { Player } from '../core/game.ts';
import { sumOf } from '../core/lists.ts';
import type { Rappen } from '../core/money.ts';
import { everyoneOf, owedBy } from './evening.ts';
import type { Evening } from './state.ts';

/** The smallest coin. */
const STEP: Rappen = 5;

export interface Share {
  readonly player: Player;
  /** Negative for a refund. */
  readonly amount: Rappen;
}

export interface Reckoning {
  /** The prices of the sausages won. */
  readonly bill: Rappen;
  /** The fines, owed ones too. */
  readonly glass: Rappen;
  /** Bill less glass, rounded to 5 Rappen: what the shares add up to. */
  readonly total: Rappen;
  readonly shares: readonly Share[];
}

export interface Payment {
  readonly from: Player;
  readonly to: Player;
  readonly amount: Rappen;
}

export interface Settlement extends Reckoning {
  readonly stretches: readonly Reckoning[];
  /** What really lies in the glass: the fines less those owed. The buyer takes it. */
  readonly coins: Rappen;
  /** To or from the buyer: each share with that player's owed fines. None until a buyer is named. */
  readonly payments: readonly Payment[];
}

// Adding 0 turns a negative zero into a plain one.
export const rounded = (amount: Rappen): Rappen => Math.round(amount / STEP) * STEP + 0;

/** Shares differ by one step at most, and the higher ones go to those earlier in the list. */
export function split(total: Rappen, players: readonly Player[]): Share[] {
  const steps = total / STEP;
  const each = Math.floor(steps / players.length);
  const over = steps - each * players.length;
  return players.map((player, index) => ({ player, amount: (each + (index < over ? 1 : 0)) * STEP }));
}

/** The exempt pay nothing, unless nobody else played the stretch. */
function sharesOf(total: Rappen, players: readonly Player[], exempt: readonly Player[]): Share[] {
  const paying = players.filter((player) => !exempt.includes(player));
  const shares = split(total, paying.length > 0 ? paying : players);
  return players.map((player) => shares.find((share) => share.player === player) ?? { player, amount: 0 });
}

/** Rounds the running sum rather than each stretch, so that the evening as a whole is rounded only once. */
function reckonStretches(evening: Evening): Reckoning[] {
  let sumSoFar = 0;
  return evening.stretches.map(({ accounts, won }) => {
    const bill = sumOf(won, ({ price }) => price);
    const glass = sumOf(accounts, ({ fines }) => fines);
    const total = rounded(sumSoFar + bill - glass) - rounded(sumSoFar);
    sumSoFar += bill - glass;
    const players = accounts.map(({ player }) => player);
    return { bill, glass, total, shares: sharesOf(total, players, evening.exempt ?? []) };
  });
}

function paymentsTo(buyer: Player, evening: Evening, shares: readonly Share[]): Payment[] {
  return shares.flatMap(({ player, amount: share }) => {
    const amount = share + owedBy(evening, player);
    if (player === buyer || amount === 0) return [];
    return [amount > 0 ? { from: player, to: buyer, amount } : { from: buyer, to: player, amount: -amount }];
  });
}

export function settle(evening: Evening): Settlement {
  const stretches = reckonStretches(evening);
  const allShares = stretches.flatMap(({ shares }) => shares);
  const shares = everyoneOf(evening).map((player) => ({
    player,
    amount: sumOf(allShares, (share) => (share.player === player ? share.amount : 0)),
  }));
  const glass = sumOf(stretches, (stretch) => stretch.glass);
  return {
    bill: sumOf(stretches, ({ bill }) => bill),
    glass,
    total: sumOf(stretches, ({ total }) => total),
    shares,
    stretches,
    coins: glass - sumOf(evening.owed, ({ amount }) => amount),
    payments: evening.buyer === null ? [] : paymentsTo(evening.buyer, evening, shares),
  };
}
