/** The expert's style. A move's score is the sum of its features' weights, which were learned in play against itself. */
import { TRICKS } from '../../../ramser/rules.ts';
import { type Code, lowestCard, NO_CARD, plainBit, trumpBit } from '../kernel/masks.ts';
import { legalPlain, legalTrumps, type OpenDeal, Stage } from '../kernel/open-deal.ts';
import { LOG_UNIT, type Style, surpriseAt } from '../kernel/style.ts';
import { CALL_FEATURES, CARD_FEATURES, CardFeatures, callFeatures } from './features.ts';

/** However badly a card scores, somebody may play it. */
const MOST_SURPRISE = surpriseAt(0.02);

/** By how far a card's score is below the best: its chance, relative to the best card's. */
const RELATIVE_CHANCE = Float32Array.from({ length: 8 * LOG_UNIT }, (_, gap) => Math.exp(-gap / LOG_UNIT));
/** By the sum of those chances, in sixteenths. */
const LOGARITHM = Int32Array.from({ length: TRICKS * LOG_UNIT + 1 }, (_, sum) => surpriseAt(LOG_UNIT / (sum || 1)));

/** How closely a player keeps to the scores. The factors multiply them, and `boldness` adds to the odds of going in. */
export interface Fit {
  readonly calls: number;
  readonly cards: number;
  readonly boldness: number;
}

export const EXACT_FIT: Fit = { calls: 1, cards: 1, boldness: 0 };

export class LearnedStyle implements Style {
  /** The legal cards of the hand that was rated last, lowest first, and their scores. */
  readonly cards = new Int32Array(TRICKS);
  readonly scores = new Float32Array(TRICKS);
  count = 0;
  /** The features of the call or the card that was scored last. */
  readonly features = new Int32Array(CARD_FEATURES);
  readonly cardFeatures = new CardFeatures();
  private readonly weights: Float32Array;
  private readonly fit: Fit;

  constructor(weights: Float32Array, fit: Fit) {
    this.fit = fit;
    this.weights = weights;
  }

  odds(now: OpenDeal, plain: number, trumps: number): number {
    callFeatures(now, plain, trumps, this.features);
    return this.fit.calls * this.score(CALL_FEATURES) + (now.stage === Stage.inOrOut ? this.fit.boldness : 0);
  }

  choose(now: OpenDeal, plain: number, trumps: number): Code {
    return this.cards[this.rate(now, plain, trumps)] ?? NO_CARD;
  }

  surprise(now: OpenDeal, plain: number, trumps: number, card: Code): number {
    const best = this.scores[this.rate(now, plain, trumps)] ?? 0;
    let total = 0;
    let ownGap = 0;
    for (let index = 0; index < this.count; index++) {
      const gap = (this.fit.cards * (best - (this.scores[index] ?? 0))) | 0;
      if (gap < RELATIVE_CHANCE.length) total += RELATIVE_CHANCE[gap] ?? 0;
      if (this.cards[index] === card) ownGap = gap;
    }
    return Math.min(MOST_SURPRISE, ownGap + (LOGARITHM[(total * LOG_UNIT) | 0] ?? 0));
  }

  /** Scores every legal card, and returns the index of the best. */
  rate(now: OpenDeal, plain: number, trumps: number): number {
    let mayPlain = legalPlain(now, plain, trumps);
    let mayTrumps = legalTrumps(now, plain, trumps);
    this.cardFeatures.describeHand(now, plain, trumps);
    let best = 0;
    let count = 0;
    for (; (mayPlain | mayTrumps) !== 0; count++) {
      const card = lowestCard(mayPlain, mayTrumps);
      mayPlain ^= plainBit(card);
      mayTrumps ^= trumpBit(card);
      this.cardFeatures.describeCard(now, card, this.features);
      this.cards[count] = card;
      this.scores[count] = this.score(CARD_FEATURES);
      if ((this.scores[count] ?? 0) > (this.scores[best] ?? 0)) best = count;
    }
    this.count = count;
    return best;
  }

  private score(count: number): number {
    const { weights, features } = this;
    let score = 0;
    for (let index = 0; index < count; index++) score += weights[features[index] ?? 0] ?? 0;
    return score;
  }
}
