/** Reading a player: how surprising their moves would have been with a given hand. No legal move is impossible. */
import { lowestCard, plainBit, trumpBit } from '../kernel/masks.ts';
import { type OpenDeal, Stage } from '../kernel/open-deal.ts';
import { BLIND, DEALER_DISCARDS, type Piles } from '../kernel/rollout.ts';
import { countLegal, LOG_UNIT, type Style, surpriseAt, wantsTurned } from '../kernel/style.ts';
import type { Position, SeenMove } from './position.ts';

/** How often a player keeps, gives up, goes in or stays out against all sense. */
const ODD_CALL_RATE = 0.005;
const ODD_EXCHANGE = surpriseAt(0.02);
const LONGEST_ODDS = 8 * LOG_UNIT;

/** By the log-odds of the call that was made, from the longest against it to the longest for it. */
const CALL_SURPRISE = Int32Array.from({ length: 2 * LONGEST_ODDS + 1 }, (_, index) =>
  surpriseAt(ODD_CALL_RATE + (1 - 2 * ODD_CALL_RATE) / (1 + Math.exp((LONGEST_ODDS - index) / LOG_UNIT))),
);

export function surpriseAtCall(odds: number, yes: boolean): number {
  const bounded = Math.max(-LONGEST_ODDS, Math.min(LONGEST_ODDS, odds)) | 0;
  return CALL_SURPRISE[LONGEST_ODDS + (yes ? bounded : -bounded)] ?? 0;
}

/** The same hands come up again and again, so this many bits of a hand's hash name a place for its surprise. */
const CACHE_BITS = 11;

/** Reads one seat, on the assumption that it plays in one style. */
export class Reader {
  private readonly seat: number;
  private readonly style: Style;
  /** The seat's moves that depend only on the cards that it has played or still holds, the latest first. */
  private readonly later: readonly SeenMove[];
  /** Its taking of the Blind, or for a dealer who exchanged, all up to that. These depend on cards put away. */
  private readonly earlier: readonly SeenMove[];
  private readonly playedPlain: number;
  private readonly playedTrumps: number;
  /** For each place: a hand's plain cards, its trumps and their surprise. */
  private readonly cache: Int32Array;

  constructor({ moves, now }: Position, seat: number, style: Style) {
    const telling = ({ before }: SeenMove): boolean =>
      before.seat === seat && seat !== now.seat && !(before.stage === Stage.inOrOut && before.inAnyway);
    const history = moves.filter(telling).reverse();
    const swap = history.findIndex(({ before, yes }) => yes && before.stage <= Stage.exchange);
    const cards = history.filter(({ before }) => before.stage === Stage.play).map(({ card }) => card);
    this.seat = seat;
    this.style = style;
    this.later = swap < 0 ? history : history.slice(0, swap);
    this.earlier = history.slice(this.later.length);
    this.playedPlain = cards.reduce((mask, card) => mask | plainBit(card), 0);
    this.playedTrumps = cards.reduce((mask, card) => mask | trumpBit(card), 0);
    this.cache = new Int32Array(cards.length > 0 ? 3 << CACHE_BITS : 0).fill(-1);
  }

  read(piles: Piles): number {
    const { cache, later } = this;
    const plain = piles.plain[this.seat] ?? 0;
    const trumps = piles.trumps[this.seat] ?? 0;
    const earlier = this.walkBack(this.earlier, plain | this.playedPlain, trumps | this.playedTrumps, piles);
    if (cache.length === 0) return earlier + this.walkBack(later, plain, trumps, piles);
    const place = 3 * (Math.imul(plain ^ Math.imul(trumps, 0x85ebca6b), 0x9e3779b9) >>> (32 - CACHE_BITS));
    if (cache[place] !== plain || cache[place + 1] !== trumps) {
      cache[place] = plain;
      cache[place + 1] = trumps;
      cache[place + 2] = this.walkBack(later, plain, trumps, piles);
    }
    return earlier + (cache[place + 2] ?? 0);
  }

  /** Undoes the moves one by one, from the hand after the latest of them, and adds up the surprise at each. */
  private walkBack(moves: readonly SeenMove[], plainAfter: number, trumpsAfter: number, piles: Piles): number {
    const { style } = this;
    let plain = plainAfter;
    let trumps = trumpsAfter;
    let surprise = 0;
    for (let index = 0; index < moves.length; index++) {
      const { before, yes, card } = moves[index] as SeenMove;
      if (before.stage === Stage.play) {
        plain |= plainBit(card);
        trumps |= trumpBit(card);
        if (countLegal(before, plain, trumps) > 1) surprise += style.surprise(before, plain, trumps, card);
      } else if (before.stage === Stage.exchange) {
        if (yes) {
          plain |= piles.plain[DEALER_DISCARDS] ?? 0;
          trumps = (trumps & ~before.turned) | (piles.trumps[DEALER_DISCARDS] ?? 0);
          surprise += this.surpriseAtDiscards(before, plain, trumps, piles);
        }
        if (yes !== wantsTurned(before, plain, trumps)) surprise += ODD_EXCHANGE;
      } else {
        if (yes && before.stage === Stage.blind) {
          plain = piles.plain[BLIND] ?? 0;
          trumps = piles.trumps[BLIND] ?? 0;
        }
        surprise += surpriseAtCall(style.odds(before, plain, trumps), yes);
      }
    }
    return surprise;
  }

  private surpriseAtDiscards(before: OpenDeal, plain: number, trumps: number, piles: Piles): number {
    const plainAway = piles.plain[DEALER_DISCARDS] ?? 0;
    const trumpsAway = piles.trumps[DEALER_DISCARDS] ?? 0;
    const first = lowestCard(plainAway, trumpsAway);
    const surprise = this.style.surprise(before, plain, trumps, first);
    const plainLeft = plainAway ^ plainBit(first);
    const trumpsLeft = trumpsAway ^ trumpBit(first);
    if ((plainLeft | trumpsLeft) === 0) return surprise;
    const second = lowestCard(plainLeft, trumpsLeft);
    return surprise + this.style.surprise(before, plain ^ plainBit(first), trumps ^ trumpBit(first), second);
  }
}
