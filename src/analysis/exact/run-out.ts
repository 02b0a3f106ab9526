/**
 * Whether a shoe can run out in a deal. The exact sums assume that it cannot, so the test errs on the safe side: it
 * lets every hand draw as many cards as the rules allow.
 */
import { mayDrawAfterSplit, TEN } from '../../blackjack/hand.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { sum, sumOf } from '../../core/lists.ts';
import { type Counts, countOf, POINTS, pipsOf } from '../counts.ts';
import type { Waiting } from './resplits.ts';

/** Some hands that may still draw. */
export interface Demand {
  readonly hands: number;
  /** The points, with aces as 1, that each can draw and still ask for another card. */
  readonly room: number;
  /** Each takes exactly one card, whatever that is. */
  readonly oneCard?: boolean;
  /** The cards that their resplits take out of the shoe. */
  readonly resplits?: { readonly points: number; readonly count: number };
}

/** The points that a dealer can hold beside the upcard while a card is still needed, by anyone. */
function dealerRoom(rules: BlackjackRules, upcard: number): number {
  // A hole card is gone at once. Without one, a dealer may need a second card after every hand has bust.
  return Math.max(16 - upcard, rules.holeCard === 'peek' ? TEN : TEN - 1);
}

function highestCards(cards: Counts, count: number): number {
  let wanted = count;
  return sumOf(POINTS.toReversed(), (points) => {
    const taken = Math.min(wanted, countOf(cards, points));
    wanted -= taken;
    return taken * points;
  });
}

/** To run out, the hands and the dealer must hold every card: all its points, and all the high cards among them. */
export function mayRunOut(rules: BlackjackRules, upcard: number, unseen: Counts, demands: readonly Demand[]): boolean {
  const resplitting = (points: number): number =>
    sumOf(demands, ({ resplits }) => (resplits?.points === points ? resplits.count : 0));
  const cards = POINTS.map((points) => Math.max(0, countOf(unseen, points) - resplitting(points)));
  const dealer = dealerRoom(rules, upcard);
  const hands = sumOf(demands, (demand) => demand.hands);
  // The dealer draws only if some hand has not bust, and such a hand holds at most one point more than its room.
  const standing = hands > 0 && !demands.some(({ oneCard }) => oneCard) ? 1 : 0;
  const lastCards = highestCards(cards, hands - standing) + standing;
  if (pipsOf(cards) > dealer + sumOf(demands, (demand) => demand.hands * demand.room) + lastCards) return false;
  return POINTS.every((points) => {
    const held = sumOf(demands, (demand) => demand.hands * (Math.floor(demand.room / points) + 1));
    return sum(cards.slice(points - 1)) <= held + Math.floor(dealer / points);
  });
}

export const handDemand = (cards: readonly number[]): Demand => ({ hands: 1, room: Math.max(0, 20 - sum(cards)) });

function splitDemand(rules: BlackjackRules, points: number, hands: number, resplits: number): Demand {
  const oneCard = !mayDrawAfterSplit(rules, points);
  return { hands: hands + resplits, room: oneCard ? 0 : 20 - points, oneCard, resplits: { points, count: resplits } };
}

/** A run of resplits that is less likely than this is left out. It would also need all its hands to draw their most. */
const NEVER = 1e-9;
/** Beside other hands, which would have to draw their most as well, a likelier run is left out. */
const NEVER_AMONG_OTHERS = 1e-6;
const HARDLY_EVER = 1e-3;

/** The most resplits that come up with at least this chance. */
function mostResplits(unseen: Counts, points: number, waiting: Waiting, chance: number): number {
  const [pairs, size] = [countOf(unseen, points), sum(unseen)];
  const most = Math.min(waiting.splits, waiting.stakes, Math.floor(pairs));
  // By the number of hands that have got another second card: the chance of being there just after the last resplit.
  let reached = [1];
  for (let resplits = 0; resplits < most; resplits++) {
    let stillOpen = 0;
    reached = Array.from({ length: waiting.hands + resplits }, (_, closed) => {
      const here = stillOpen + (reached[closed] ?? 0);
      const pairChance = Math.min(1, (pairs - resplits) / Math.max(1, size - resplits - closed));
      stillOpen = here * (1 - pairChance);
      return here * pairChance;
    });
    if (sum(reached) < chance) return resplits;
  }
  return Math.max(0, most);
}

/** Split cards that may be split again. */
export interface OpenSplit {
  readonly points: number;
  readonly waiting: Waiting;
}

/** Splits of the same points draw on the same cards, so they count as one. */
export function splitsMayRunOut(
  rules: BlackjackRules,
  upcard: number,
  unseen: Counts,
  splits: readonly OpenSplit[],
  others: readonly Demand[] = [],
): boolean {
  const pooled = POINTS.flatMap((points): OpenSplit[] => {
    const alike = splits.filter((split) => split.points === points);
    const all = (of: keyof Waiting): number => sumOf(alike, ({ waiting }) => Math.max(0, waiting[of]));
    return alike.length > 0
      ? [{ points, waiting: { hands: all('hands'), splits: all('splits'), stakes: all('stakes') } }]
      : [];
  });
  const chance = splits.length + others.length > 1 ? NEVER_AMONG_OTHERS : NEVER;
  const runsOutWith = (resplits: (split: OpenSplit) => number): boolean =>
    mayRunOut(rules, upcard, unseen, [
      ...pooled.map((split) => splitDemand(rules, split.points, split.waiting.hands, resplits(split))),
      ...others,
    ]);
  // The first test is cheap, and settles nearly every case.
  return (
    runsOutWith(({ points, waiting }) => Math.min(waiting.splits, countOf(unseen, points))) &&
    runsOutWith(({ points, waiting }) => mostResplits(unseen, points, waiting, chance))
  );
}

/**
 * The resplits to reckon with. Where they have a real chance of emptying the shoe, the sums would count hands that
 * cannot be dealt. The estimate is then the value of stopping while the cards are sure to last.
 */
export function resplitsToCount(
  rules: BlackjackRules,
  upcard: number,
  unseen: Counts,
  points: number,
  waiting: Waiting,
): number {
  if (!splitsMayRunOut(rules, upcard, unseen, [{ points, waiting }])) return waiting.splits;
  let resplits = mostResplits(unseen, points, waiting, HARDLY_EVER);
  const withoutBusts = resplits * points + (waiting.hands + resplits) * (21 - points) + dealerRoom(rules, upcard);
  if (pipsOf(unseen) > withoutBusts) return waiting.splits;
  const runsOut = (): boolean =>
    mayRunOut(rules, upcard, unseen, [splitDemand(rules, points, waiting.hands, resplits)]);
  while (resplits > 0 && runsOut()) resplits--;
  return resplits;
}
