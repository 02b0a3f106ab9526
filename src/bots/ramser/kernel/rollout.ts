/** Plays a deal to its end. Every seat goes by its own cards alone, and nothing is allocated. */
import { MOST_PLAYERS } from '../../../ramser/rules.ts';
import { lowestCard, type Masks, plainBit, trumpBit } from './masks.ts';
import { type OpenDeal, Stage } from './open-deal.ts';
import { cardOf, LOG_UNIT, type Style, wantsTurned } from './style.ts';

/** A move for the kernel: yes or no to the question, and the cards that it gives up. */
export interface Choice extends Masks {
  readonly yes: boolean;
}

/** Where a deal's cards lie: a pile for each seat, then these three. */
export interface Piles {
  readonly plain: Int32Array;
  readonly trumps: Int32Array;
}

/** The Blind, or once it is taken the hand that was given up for it. */
export const BLIND = MOST_PLAYERS;
export const DEALER_DISCARDS = BLIND + 1;
export const STOCK = BLIND + 2;

export const emptyPiles = (): Piles => ({ plain: new Int32Array(STOCK + 1), trumps: new Int32Array(STOCK + 1) });

/** Equally likely points of the logistic curve. Added to log-odds, one of them decides a call with the right chance. */
const LOGISTIC = Int32Array.from({ length: 256 }, (_, index) =>
  Math.round(LOG_UNIT * Math.log((index + 0.5) / (255.5 - index))),
);

export class Rollout {
  readonly now: OpenDeal;
  readonly piles = emptyPiles();
  /** By seat. */
  private readonly styles: readonly Style[];

  constructor(start: OpenDeal, styles: readonly Style[]) {
    this.now = start.copy();
    this.styles = styles;
  }

  reset(start: OpenDeal, { plain, trumps }: Piles): void {
    this.now.become(start);
    for (let pile = 0; pile <= BLIND; pile++) {
      this.piles.plain[pile] = plain[pile] ?? 0;
      this.piles.trumps[pile] = trumps[pile] ?? 0;
    }
  }

  /** Makes a given move for the seat that is asked. */
  make(yes: boolean, plainAway: number, trumpsAway: number): void {
    const { now } = this;
    const { plain, trumps } = this.piles;
    const { seat, stage } = now;
    plain[seat] = (plain[seat] ?? 0) ^ plainAway;
    trumps[seat] = (trumps[seat] ?? 0) ^ trumpsAway;
    if (yes && stage === Stage.exchange) trumps[seat] |= now.turned;
    if (yes && stage === Stage.blind) {
      plain[seat] = plain[BLIND] ?? 0;
      trumps[seat] = trumps[BLIND] ?? 0;
    }
    if (stage === Stage.play) now.play(lowestCard(plainAway, trumpsAway));
    else now.answer(yes);
  }

  /** Lets the seat that is asked move in its style. `noise` is any 32 bits, and decides the calls that are close. */
  step(noise: number): void {
    const { now } = this;
    const { seat, stage } = now;
    const style = this.styles[seat] as Style;
    const plain = this.piles.plain[seat] ?? 0;
    const trumps = this.piles.trumps[seat] ?? 0;
    if (stage === Stage.play) {
      const card = cardOf(style, now, plain, trumps);
      this.piles.plain[seat] = plain ^ plainBit(card);
      this.piles.trumps[seat] = trumps ^ trumpBit(card);
      now.play(card);
    } else if (stage === Stage.exchange) this.exchange(style, plain, trumps);
    else if (stage === Stage.inOrOut && now.inAnyway) now.answer(true);
    else {
      // A seat's noise depends on the question alone, so that it is the same whichever move is being tried.
      const mixed = Math.imul(noise ^ Math.imul(4 * seat + stage + 1, 0x9e3779b9), 0x85ebca6b);
      const point = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 24;
      this.make(style.odds(now, plain, trumps) + (LOGISTIC[point] ?? 0) > 0, 0, 0);
    }
  }

  finish(noise: number): OpenDeal {
    while (this.now.stage !== Stage.over) this.step(noise);
    return this.now;
  }

  private exchange(style: Style, plain: number, trumps: number): void {
    const { now } = this;
    const wanted = wantsTurned(now, plain, trumps);
    let plainAway = 0;
    let trumpsAway = 0;
    for (let turned = wanted ? now.turned : 0; turned !== 0; turned &= turned - 1) {
      const card = style.choose(now, plain ^ plainAway, trumps ^ trumpsAway);
      plainAway |= plainBit(card);
      trumpsAway |= trumpBit(card);
    }
    this.make(wanted, plainAway, trumpsAway);
  }
}
