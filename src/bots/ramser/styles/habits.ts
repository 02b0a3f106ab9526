/** Styles that count a hand in points and play their cards by habit. */
import { type Card, type Rank, rankOf, type Suit, suitOf } from '../../../core/cards.ts';
import { sumOf } from '../../../core/lists.ts';
import { packFor } from '../../../ramser/cards.ts';
import { MOST_PLAYERS, TRICKS } from '../../../ramser/rules.ts';
import { cardPoints, GOOD_HAND } from '../baseline.ts';
import {
  type Code,
  codeOf,
  countBits,
  FIRST_TRUMP,
  highestBit,
  highestCard,
  lowestBit,
  lowestCard,
  NO_CARD,
  plainBit,
  TRUMP_ACE,
  trumpBit,
} from '../kernel/masks.ts';
import { legalPlain, legalTrumps, type OpenDeal, plainOver, Stage, trumpsOver } from '../kernel/open-deal.ts';
import { countLegal, LOG_UNIT, type Style, surpriseAt } from '../kernel/style.ts';

export interface Habits {
  readonly points: (card: Card, trump: Suit) => number;
  /** The fewest points with which the hand is kept, or played. */
  readonly threshold: (now: OpenDeal) => number;
  /** The usual error in judging a hand, in points, as the scale of a logistic curve. */
  readonly misjudgement: number;
  /** Chooses among the legal cards. */
  readonly card: (now: OpenDeal, plain: number, trumps: number) => Code;
  /** How often the search expects a card against the habit. */
  readonly oddCardRate: number;
}

/** No plain card below the jack counts, so points are looked up by the top twelve bits. */
const FIRST_JACK = FIRST_TRUMP - 12;

// With hearts as trumps, the pack has a card for every bit that counts.
function pointsTable({ points }: Habits, bits: number, bitOf: (card: Code) => number): Uint8Array {
  const table = new Uint8Array(1 << bits);
  const cards = packFor(MOST_PLAYERS).map((card) => ({ bit: bitOf(codeOf(card, 'h')), points: points(card, 'h') }));
  for (let bit = 1; bit < table.length; bit *= 2) {
    const worth = sumOf(cards, (card) => (card.bit === bit ? card.points : 0));
    for (let lower = 0; lower < bit; lower++) table[bit + lower] = worth + (table[lower] ?? 0);
  }
  return table;
}

export class HabitStyle implements Style {
  private readonly habits: Habits;
  private readonly trumpPoints: Uint8Array;
  private readonly plainPoints: Uint8Array;
  /** By the number of legal cards. */
  private readonly usualCard: Int32Array;
  private readonly oddCard: Int32Array;

  constructor(habits: Habits) {
    const { oddCardRate } = habits;
    const byCount = (chance: (cards: number) => number): Int32Array =>
      Int32Array.from({ length: TRICKS + 1 }, (_, cards) => surpriseAt(chance(cards || 1)));
    this.habits = habits;
    this.trumpPoints = pointsTable(habits, TRUMP_ACE - FIRST_TRUMP + 1, trumpBit);
    this.plainPoints = pointsTable(habits, FIRST_TRUMP - FIRST_JACK, (card) => plainBit(card) >> FIRST_JACK);
    this.usualCard = byCount((cards) => 1 - oddCardRate + oddCardRate / cards);
    this.oddCard = byCount((cards) => oddCardRate / cards);
  }

  odds(now: OpenDeal, plain: number, trumps: number): number {
    const points = (this.trumpPoints[trumps] ?? 0) + (this.plainPoints[plain >> FIRST_JACK] ?? 0);
    const liking = (LOG_UNIT * (points + 0.5 - this.habits.threshold(now))) / this.habits.misjudgement;
    if (now.stage === Stage.blind) return -liking;
    // Without a fine, nobody stays out.
    return now.rules.fine === 0 ? Number.POSITIVE_INFINITY : liking;
  }

  choose(now: OpenDeal, plain: number, trumps: number): Code {
    if (now.stage === Stage.exchange) return lowestCard(plain, trumps);
    return this.habits.card(now, legalPlain(now, plain, trumps), legalTrumps(now, plain, trumps));
  }

  surprise(now: OpenDeal, plain: number, trumps: number, card: Code): number {
    const byCount = this.choose(now, plain, trumps) === card ? this.usualCard : this.oddCard;
    return byCount[countLegal(now, plain, trumps)] ?? 0;
  }
}

/** The card that the baseline plays. */
export function carefulCard(now: OpenDeal, plain: number, trumps: number): Code {
  if (now.lead === NO_CARD) {
    if (trumps !== 0 && highestBit(trumps) === highestBit(now.liveTrumps)) return highestCard(0, trumps);
    if (plain !== 0) return highestBit(plain);
    return now.tricksPlayed === 1 ? lowestCard(0, trumps) : highestCard(0, trumps);
  }
  const last = now.cardsInTrick === now.playing - 1;
  if (trumps !== 0) {
    const winners = trumpsOver(now.best, trumps);
    if (winners === 0) return lowestCard(0, trumps);
    return last || now.lead < FIRST_TRUMP ? lowestCard(0, winners) : highestCard(0, winners);
  }
  const winners = plainOver(now, plain);
  if (winners === 0) return lowestBit(plain);
  return last ? lowestBit(winners) : highestBit(winners);
}

/** Leads its best card, and takes a trick with its best where a small one would do. It counts no cards. */
function eagerCard(now: OpenDeal, plain: number, trumps: number): Code {
  const wins = now.lead === NO_CARD || (plainOver(now, plain) | trumpsOver(now.best, trumps)) !== 0;
  return wins ? highestCard(plain, trumps) : lowestCard(plain, trumps);
}

/** The baseline, give or take: the search's picture of somebody who plays soundly and plainly. */
export const PLAIN_HABITS: Habits = {
  points: cardPoints,
  threshold: () => GOOD_HAND,
  misjudgement: 0.4,
  card: carefulCard,
  oddCardRate: 0.15,
};

/** Knows that a lone trump is best led at once, and otherwise plays like the baseline. */
function practisedCard(now: OpenDeal, plain: number, trumps: number): Code {
  const opens = now.lead === NO_CARD && now.tricksPlayed === 0;
  return opens && countBits(trumps) === 1 ? lowestCard(0, trumps) : carefulCard(now, plain, trumps);
}

/** Counts a hand fairly well, but never looks at who is in, cashes its top trump too early and does not empty a suit. */
export const REGULAR_HABITS: Habits = {
  points: cardPoints,
  threshold: (now) => (now.stage === Stage.blind ? 10 : 6) - (now.seat === now.players - 1 ? 4 : 0),
  misjudgement: 0.5,
  card: practisedCard,
  oddCardRate: 0.05,
};

const PICTURE_POINTS: Partial<Record<Rank, number>> = { A: 4, K: 3, Q: 2, J: 1 };

/** Trusts pictures of any suit, underrates trumps, takes the Bälli for a seven, and never looks at who is in. */
export const BEGINNER_HABITS: Habits = {
  points: (card, trump) => (PICTURE_POINTS[rankOf(card)] ?? 0) + (suitOf(card) === trump ? 2 : 0),
  threshold: (now) => (now.stage === Stage.blind ? 6 : 8),
  misjudgement: 1,
  card: eagerCard,
  oddCardRate: 0.05,
};
