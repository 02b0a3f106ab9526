/** The expert's style: the network's best move, and for reading a player, a chance for each move by its value. */
import { TRICKS } from '../../../ramser/rules.ts';
import { type Code, NO_CARD } from '../kernel/masks.ts';
import type { OpenDeal } from '../kernel/open-deal.ts';
import { LOG_UNIT, type Style, surpriseAt } from '../kernel/style.ts';
import type { Network } from '../network/network.ts';

/** However badly a card is valued, somebody may play it. */
const MOST_SURPRISE = surpriseAt(0.02);

/** By how far a card is below the best: its chance, relative to the best card's. */
const RELATIVE_CHANCE = Float32Array.from({ length: 8 * LOG_UNIT }, (_, gap) => Math.exp(-gap / LOG_UNIT));
/** By the sum of those chances, in sixteenths. */
const LOGARITHM = Int32Array.from({ length: TRICKS * LOG_UNIT + 1 }, (_, sum) => surpriseAt(LOG_UNIT / (sum || 1)));

/** In strokes: a call, or a card, that is worse by this much is made e times less often. */
export interface Temperatures {
  readonly calls: number;
  readonly cards: number;
}

export class LearnedStyle implements Style {
  /** Whether it takes the others for plain players, whatever they do, and so plays to make the most of those. */
  readonly sure: boolean;
  private readonly network: Network;
  private readonly callFactor: number;
  private readonly cardFactor: number;

  constructor(network: Network, { calls, cards }: Temperatures, sure = false) {
    this.sure = sure;
    this.network = network;
    this.callFactor = LOG_UNIT / calls;
    this.cardFactor = LOG_UNIT / cards;
  }

  odds(now: OpenDeal, plain: number, trumps: number): number {
    return this.callFactor * this.network.valueCall(now, plain, trumps, this.sure);
  }

  choose(now: OpenDeal, plain: number, trumps: number): Code {
    const { network } = this;
    return network.cards[network.valueCards(now, plain, trumps, this.sure)] ?? NO_CARD;
  }

  surprise(now: OpenDeal, plain: number, trumps: number, card: Code): number {
    const { network } = this;
    const best = network.valueOfCard(network.valueCards(now, plain, trumps, this.sure));
    let total = 0;
    let ownGap = 0;
    for (let index = 0; index < network.count; index++) {
      const gap = (this.cardFactor * (best - network.valueOfCard(index))) | 0;
      if (gap < RELATIVE_CHANCE.length) total += RELATIVE_CHANCE[gap] ?? 0;
      if (network.cards[index] === card) ownGap = gap;
    }
    return Math.min(MOST_SURPRISE, ownGap + (LOGARITHM[(total * LOG_UNIT) | 0] ?? 0));
  }
}
