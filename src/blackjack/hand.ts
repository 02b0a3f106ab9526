/** The rules for one hand, on plain numbers, so that the engine, the analyser and the simulator share them. */
import { type Card, RANKS, rankOf } from '../core/cards.ts';
import type { Rappen } from '../core/money.ts';
import type { BlackjackRules } from './rules.ts';

export const ACE = 1;
export const TEN = 10;

export interface Total {
  readonly points: number;
  /** An ace is counted as 11. */
  readonly soft: boolean;
}

/** From 1 for an ace to 10 for tens and court cards. */
export const pointsOf = (card: Card): number =>
  rankOf(card) === 'A' ? ACE : Math.min(TEN, RANKS.indexOf(rankOf(card)) + 2);

export const NO_CARDS: Total = { points: 0, soft: false };

export function addPoints(total: Total, points: number): Total {
  const hard = total.points - (total.soft ? 10 : 0) + points;
  const soft = (total.soft || points === ACE) && hard <= 11;
  return { points: soft ? hard + 10 : hard, soft };
}

/** The total of the cards that lie face up; `null` is a card face down. */
export const totalOf = (cards: readonly (Card | null)[]): Total =>
  cards.reduce((total, card) => (card ? addPoints(total, pointsOf(card)) : total), NO_CARDS);

export const isNatural = (cards: readonly (Card | null)[]): boolean =>
  cards.length === 2 && totalOf(cards).points === 21;

export const dealerDraws = (rules: BlackjackRules, { points, soft }: Total): boolean =>
  points < 17 || (points === 17 && soft && rules.dealerHitsSoft17);

/** Whether a hand of two cards may double. */
export function mayDouble(rules: BlackjackRules, { points, soft }: Total, afterSplit: boolean): boolean {
  if (points >= 21 || (afterSplit && !rules.doubleAfterSplit)) return false;
  if (rules.doubleOn === 'any') return true;
  return !soft && points <= 11 && points >= (rules.doubleOn === '9-11' ? 9 : 10);
}

/** Whether two cards of `points` each may split, on a box that holds `hands` hands. */
export function maySplit(rules: BlackjackRules, points: number, hands: number): boolean {
  if (rules.maxHands !== null && hands >= rules.maxHands) return false;
  return points !== ACE || hands === 1 || rules.resplitAces;
}

/** Whether a hand split from a pair of `points` may hit or double. */
export const mayDrawAfterSplit = (rules: BlackjackRules, points: number): boolean =>
  points !== ACE || rules.hitSplitAces;

/** Whether a box's first two cards may be surrendered against this upcard. */
export const maySurrender = (rules: BlackjackRules, upcard: number): boolean =>
  rules.surrender !== 'none' && !(rules.surrender === 'early-not-ace' && upcard === ACE);

/** What a blackjack wins on a stake. */
export function blackjackWin(rules: BlackjackRules, stake: Rappen): Rappen {
  const [wins = 0, on = 1] = rules.blackjackPays.split(':').map(Number);
  return (stake * wins) / on;
}

/** 1, 0 or -1 for a player's total against the dealer's, when neither has blackjack. */
export function showdown(player: number, dealer: number): number {
  if (player > 21) return -1;
  return dealer > 21 ? 1 : Math.sign(player - dealer);
}

export const INSURANCE_PAYS = 2;
