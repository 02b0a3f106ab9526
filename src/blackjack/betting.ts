/** Between deals: who sits where, and which bets stand. */
import type { Player } from '../core/game.ts';
import { sumOf } from '../core/lists.ts';
import { isMoney, type Rappen } from '../core/money.ts';
import type { BlackjackEvent } from './events.ts';
import { allStakes, boxAt, costOf, fundsOf, ownerOf, purseOf, stakeOf } from './felt.ts';
import type { BlackjackOffer } from './moves.ts';
import type { BlackjackRefusal } from './refusals.ts';
import { BOXES, STAKE_STEP } from './rules.ts';
import { houseMoneyLimits, PERFECT_PAIRS_STAKES } from './side-bets.ts';
import type { Bet, Felt, Stake } from './state.ts';

type Verdict = BlackjackEvent[] | BlackjackRefusal;

export const BOX_NUMBERS: readonly number[] = Array.from({ length: BOXES }, (_, index) => index + 1);

const othersOn = (felt: Felt, player: Player, box: number): Stake[] =>
  boxAt(felt, box)?.stakes.filter((stake) => stake.player !== player) ?? [];

function isBehind(felt: Felt, player: Player, box: number): boolean {
  const taken = boxAt(felt, box);
  return taken !== undefined && ownerOf(taken) !== player;
}

/** A bet replaces the player's earlier one on that box, whose money is free again. */
function fundsFor(felt: Felt, player: Player, box: number): Rappen {
  const earlier = stakeOf(felt, player, box);
  return fundsOf(felt, player) + (earlier ? costOf(earlier) : 0);
}

function checkBox(felt: Felt, player: Player, box: number): BlackjackRefusal | null {
  if (!BOX_NUMBERS.includes(box)) return { code: 'noSuchBox', box };
  const seated = felt.purses.find(({ seat }) => seat === box);
  if (seated && seated.player !== player && !boxAt(felt, box))
    return { code: 'boxReserved', box, owner: seated.player };
  const { coPlayers } = felt.rules;
  return othersOn(felt, player, box).length > coPlayers ? { code: 'boxFull', box, coPlayers } : null;
}

function checkStake(felt: Felt, { player, box, stake }: Bet): BlackjackRefusal | null {
  const { minBet, maxBet } = felt.rules;
  if (!(stake >= minBet)) return { code: 'belowMinimum', minBet };
  if (!Number.isInteger(stake) || stake % STAKE_STEP !== 0) return { code: 'notInSteps', step: STAKE_STEP };
  const total = stake + sumOf(othersOn(felt, player, box), (other) => other.stake);
  return total > maxBet ? { code: 'aboveMaximum', box, maxBet, total } : null;
}

function checkPerfectPairs({ rules }: Felt, { perfectPairs }: Bet): BlackjackRefusal | null {
  if (perfectPairs === 0) return null;
  if (!rules.perfectPairs) return { code: 'sideBetNotOffered', bet: 'perfectPairs' };
  const stakes = PERFECT_PAIRS_STAKES;
  return stakes.includes(perfectPairs) ? null : { code: 'perfectPairsStake', stakes };
}

function checkHouseMoney(felt: Felt, { player, box, houseMoney }: Bet): BlackjackRefusal | null {
  if (houseMoney === 0) return null;
  if (!felt.rules.houseMoney) return { code: 'sideBetNotOffered', bet: 'houseMoney' };
  if (isBehind(felt, player, box)) return { code: 'houseMoneyOwnerOnly' };
  const { min, max } = houseMoneyLimits(felt.rules);
  if (!(houseMoney >= min && houseMoney <= max)) return { code: 'houseMoneyStake', min, max };
  return Number.isInteger(houseMoney) && houseMoney % STAKE_STEP === 0
    ? null
    : { code: 'notInSteps', step: STAKE_STEP };
}

export function placeBet(felt: Felt, bet: Bet): Verdict {
  const refusal =
    checkBox(felt, bet.player, bet.box) ??
    checkStake(felt, bet) ??
    checkPerfectPairs(felt, bet) ??
    checkHouseMoney(felt, bet);
  if (refusal) return refusal;
  const balance = fundsFor(felt, bet.player, bet.box);
  return costOf(bet) > balance ? { code: 'cannotPay', cost: costOf(bet), balance } : [{ type: 'bet', ...bet }];
}

/** Nobody bets behind without an owner's stake, so an owner takes the co-players along. */
function withdrawals(felt: Felt, player: Player, box: number): BlackjackEvent[] {
  const behind = isBehind(felt, player, box) ? [] : othersOn(felt, player, box).map((stake) => stake.player);
  return [...behind, player].map((each) => ({ type: 'withdrew', player: each, box }));
}

export const withdraw = (felt: Felt, player: Player, box: number): Verdict =>
  stakeOf(felt, player, box) ? withdrawals(felt, player, box) : { code: 'noBetThere', box };

export function join(felt: Felt, player: Player, seat: number | null, balance: Rappen | null, net = 0): Verdict {
  if (purseOf(felt, player)) return { code: 'alreadySeated', player };
  if ((balance !== null && !isMoney(balance)) || !Number.isSafeInteger(net)) return { code: 'badAmount' };
  if (seat !== null) {
    if (!BOX_NUMBERS.includes(seat)) return { code: 'noSuchBox', box: seat };
    const seated = felt.purses.find((purse) => purse.seat === seat);
    if (seated) return { code: 'seatTaken', box: seat, by: seated.player };
  }
  return [{ type: 'joined', player, seat, balance, ...(net !== 0 && { net }) }];
}

export function leave(felt: Felt, player: Player): Verdict {
  const stakes = allStakes(felt).filter((stake) => stake.player === player);
  return [...stakes.flatMap(({ box }) => withdrawals(felt, player, box)), { type: 'left', player }];
}

function betOffer(felt: Felt, player: Player, box: number): BlackjackOffer[] {
  const { rules } = felt;
  const funds = fundsFor(felt, player, box);
  const room = rules.maxBet - sumOf(othersOn(felt, player, box), (other) => other.stake);
  const inSteps = (amount: Rappen): Rappen => Math.floor(amount / STAKE_STEP) * STAKE_STEP;
  const max = inSteps(Math.min(room, funds));
  if (checkBox(felt, player, box) || max < rules.minBet) return [];
  const behind = isBehind(felt, player, box);
  const spare = funds - rules.minBet;
  const limits = houseMoneyLimits(rules);
  return [
    {
      type: 'bet',
      box,
      behind,
      stake: { min: rules.minBet, max, step: STAKE_STEP },
      perfectPairs: rules.perfectPairs ? PERFECT_PAIRS_STAKES.filter((stake) => stake <= spare) : [],
      houseMoney:
        rules.houseMoney && !behind && spare >= limits.min
          ? { min: limits.min, max: inSteps(Math.min(limits.max, spare)), step: STAKE_STEP }
          : null,
      funds: Number.isFinite(funds) ? funds : null,
    },
  ];
}

export const bettingOffers = (felt: Felt, player: Player): BlackjackOffer[] =>
  BOX_NUMBERS.flatMap((box) => [
    ...betOffer(felt, player, box),
    ...(stakeOf(felt, player, box) ? [{ type: 'withdraw', box } as const] : []),
  ]);
