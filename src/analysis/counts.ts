/** Cards counted by their points, which is all that the odds depend on. */
import { pointsOf, TEN } from '../blackjack/hand.ts';
import type { Card } from '../core/cards.ts';

/** Ten counts: aces, twos to nines, and all cards worth ten. */
export type Counts = readonly number[];

export const POINTS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const countOf = (counts: Counts, points: number): number => counts[points - 1] ?? 0;

export const fullShoe = (decks: number): Counts => POINTS.map((points) => decks * (points === TEN ? 16 : 4));

export const countPoints = (cards: readonly number[]): Counts =>
  POINTS.map((points) => cards.filter((card) => card === points).length);

export const countCards = (cards: readonly Card[]): Counts => countPoints(cards.map(pointsOf));

export const plus = (counts: Counts, more: Counts): Counts => counts.map((count, at) => count + (more[at] ?? 0));

export const minus = (counts: Counts, gone: Counts): Counts => counts.map((count, at) => count - (gone[at] ?? 0));

/** The points of all the cards together, with aces as 1. */
export const pipsOf = (counts: Counts): number => counts.reduce((pips, count, at) => pips + count * (at + 1), 0);
