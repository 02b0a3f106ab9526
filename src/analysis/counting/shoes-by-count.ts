/**
 * What the unseen cards look like at a count, and how often each count comes up.
 *
 * Both go by the *richness* of the shoe: the running count for each unseen card, with tags that are shifted to add up
 * to 0. It serves balanced and unbalanced systems alike.
 */
import { ACE, INSURANCE_PAYS, TEN } from '../../blackjack/hand.ts';
import { type BlackjackRules, cutCard } from '../../blackjack/rules.ts';
import { DECK } from '../../core/cards.ts';
import { sum, sumOf } from '../../core/lists.ts';
import { type Counts, countOf, countPoints, fullShoe, minus } from '../counts.ts';
import { initialCount, MOST_COUNT, playingCount, type Tags, tagOf, tagSum } from './tags.ts';

const meanTag = (tags: Tags): number => tagSum(tags, fullShoe(1)) / DECK.length;

export const centred = (tags: Tags): Tags => tags.map((tag) => tag - meanTag(tags));

export const tagVariance = (tags: Tags): number => meanTag(centred(tags).map((tag) => tag ** 2));

export const richnessOf = (tags: Tags, unseen: Counts): number => -tagSum(centred(tags), unseen) / sum(unseen);

/** Keeps a hand of two like cards possible against their own upcard, however far the count is from 0. */
const FEWEST = 3;

/**
 * The average shoe of that richness, in fractions of cards. It has the full size, because the cards on the table are
 * missing from the whole shoe and not only from its unseen part.
 */
export function shoeAt(tags: Tags, decks: number, richness: number): Counts {
  const shift = richness / tagVariance(tags);
  const shifted = centred(tags);
  return fullShoe(decks).map((count, at) => Math.max(FEWEST, count * (1 - tagOf(shifted, at + 1) * shift)));
}

interface Decisions {
  readonly count: number;
  readonly richness: number;
  /** The share of the decisions that are made at this count and richness. */
  readonly share: number;
}

/** A decision is made with at least a hand and the upcard on the table. */
const FIRST_SEEN = 3;
const DEPTHS = 60;

/**
 * For decisions with cards on the table whose centred tags add up to `shown`. They spread evenly up to the cut card,
 * and at each depth the count of the other cards seen is close to normal.
 */
export function decisionsInShoe(rules: BlackjackRules, tags: Tags, shown: number): Decisions[] {
  const size = rules.decks * DECK.length;
  const variance = tagVariance(tags);
  const mean = meanTag(tags);
  const initial = initialCount(tags, rules.decks);
  const step = tags.every(Number.isInteger) ? 1 : 0.5;
  return Array.from({ length: DEPTHS }).flatMap((_, depth) => {
    const seen = FIRST_SEEN + Math.floor(((depth + 0.5) / DEPTHS) * cutCard(rules));
    const unseenShare = (size - seen) / (size - FIRST_SEEN);
    const expected = shown * unseenShare;
    const sd = Math.max(step / 2, Math.sqrt(variance * (seen - FIRST_SEEN) * unseenShare));
    const reach = Math.ceil((4 * sd) / step);
    const decisions = Array.from({ length: 2 * reach + 1 }, (_, at) => {
      const running = (Math.round((seen * mean + expected) / step) + at - reach) * step;
      const surplus = running - seen * mean;
      const count = playingCount(tags, initial + running, size - seen);
      return { count, richness: surplus / (size - seen), share: Math.exp(-(((surplus - expected) / sd) ** 2) / 2) };
    });
    const all = DEPTHS * sumOf(decisions, ({ share }) => share);
    return decisions.map((each) => ({ ...each, share: each.share / all }));
  });
}

export interface InsuranceIndex {
  /** `null` where insurance pays at no count. */
  readonly insureFrom: number | null;
  /** What insuring from there gains in a deal, in stakes. */
  readonly worth: number;
}

/** `multipleAt` weighs each count by the player's stake there. */
export function insuranceIndex(
  rules: BlackjackRules,
  tags: Tags,
  multipleAt: (count: number) => number = () => 1,
): InsuranceIndex {
  // The share of tens is a straight line in the richness, so two shoes without the dealer's ace fix it.
  function tensAt(richness: number): { richness: number; tens: number } {
    const unseen = minus(shoeAt(tags, rules.decks, richness), countPoints([ACE]));
    return { richness: richnessOf(tags, unseen), tens: countOf(unseen, TEN) / sum(unseen) };
  }
  const [one, other] = [tensAt(0), tensAt(Math.sqrt(tagVariance(tags)) / 20)];
  const aceUp = countOf(fullShoe(1), ACE) / DECK.length;
  const gains = new Map<number, number>();
  for (const { count, richness, share } of decisionsInShoe(rules, tags, tagOf(centred(tags), ACE))) {
    const tens = one.tens + ((other.tens - one.tens) * (richness - one.richness)) / (other.richness - one.richness);
    gains.set(count, (gains.get(count) ?? 0) + (share * aceUp * (tens * (INSURANCE_PAYS + 1) - 1)) / 2);
  }
  let best: InsuranceIndex & { flat: number } = { insureFrom: null, flat: 0, worth: 0 };
  for (let count = MOST_COUNT, flat = 0, worth = 0; count >= -MOST_COUNT; count--) {
    flat += gains.get(count) ?? 0;
    worth += (gains.get(count) ?? 0) * multipleAt(count);
    if (flat > best.flat) best = { insureFrom: count, flat, worth };
  }
  return { insureFrom: best.insureFrom, worth: best.worth };
}
