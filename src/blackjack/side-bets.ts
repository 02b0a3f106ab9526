import { type Card, isRed, RANKS, rankOf, suitOf } from '../core/cards.ts';
import { FRANC, type Rappen } from '../core/money.ts';
import { blackjackWin } from './hand.ts';
import type { BlackjackRules } from './rules.ts';

export const PERFECT_PAIRS_STAKES: readonly Rappen[] = [5 * FRANC, 10 * FRANC, 20 * FRANC];

/** The pay tables, in odds to one. */
export const PERFECT_PAIRS_PAYS = { mixedPair: 6, colouredPair: 12, perfectPair: 25 } as const;
export const HOUSE_MONEY_PAYS = { straight: 1, pair: 3, straightFlush: 4, royalFlush: 9 } as const;

export type PerfectPairsLine = keyof typeof PERFECT_PAIRS_PAYS;
export type HouseMoneyLine = keyof typeof HOUSE_MONEY_PAYS;

export function perfectPairsLine(first: Card, second: Card): PerfectPairsLine | null {
  if (rankOf(first) !== rankOf(second)) return null;
  if (first === second) return 'perfectPair';
  return isRed(first) === isRed(second) ? 'colouredPair' : 'mixedPair';
}

export function houseMoneyLine(rules: BlackjackRules, first: Card, second: Card): HouseMoneyLine | null {
  const ranks = [rankOf(first), rankOf(second)] as const;
  const gap = Math.abs(RANKS.indexOf(ranks[0]) - RANKS.indexOf(ranks[1]));
  if (gap === 0) return 'pair';
  const aceAndTwo = gap === RANKS.length - 1;
  if (gap !== 1 && !(aceAndTwo && rules.aceTwoStraight !== false)) return null;
  if (suitOf(first) !== suitOf(second)) return 'straight';
  return ranks.includes('A') && ranks.includes('K') ? 'royalFlush' : 'straightFlush';
}

/** The result for each unit staked: the odds of the line, or -1. */
export function perfectPairsResult(first: Card, second: Card): number {
  const line = perfectPairsLine(first, second);
  return line ? PERFECT_PAIRS_PAYS[line] : -1;
}

/** The result for each unit staked: the odds of the line, or -1. */
export function houseMoneyResult(rules: BlackjackRules, first: Card, second: Card): number {
  const line = houseMoneyLine(rules, first, second);
  return line ? HOUSE_MONEY_PAYS[line] : -1;
}

/** What a blackjack wins on the House Money that was added to its stake. */
export const addedMoneyWin = (rules: BlackjackRules, added: Rappen): Rappen =>
  rules.addedMoneyWinsBlackjack === false ? added : blackjackWin(rules, added);

export const houseMoneyLimits = (rules: BlackjackRules): { min: Rappen; max: Rappen } => ({
  min: rules.minBet / 2,
  max: rules.minBet * 5,
});
