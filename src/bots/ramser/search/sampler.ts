/**
 * Samples deals that fit all that a seat has seen, the likelier ones more often.
 * It starts from any deal that fits and swaps unseen cards (a Metropolis chain), so it never has to try and try again.
 */
import { known } from '../../../core/lists.ts';
import { below, type Random, shuffled } from '../../../core/random.ts';
import { TRICKS } from '../../../ramser/rules.ts';
import { type Code, countBits, NO_CARD, plainBit, trumpBit } from '../kernel/masks.ts';
import { legalPlain, legalTrumps, NOBODY } from '../kernel/open-deal.ts';
import { BLIND, DEALER_DISCARDS, emptyPiles, STOCK } from '../kernel/rollout.ts';
import { type Style, surpriseAt } from '../kernel/style.ts';
import type { Position, SeenMove } from './position.ts';
import { Reader } from './reading.ts';

/** A style for each seat. */
export type LineUp = readonly Style[];

const SWAPS_TO_SETTLE = 300;
const SWAPS_A_SAMPLE = 12;

/** By twelve random bits: how much more surprising a swap may make the deal. */
const TOLERANCE = Int32Array.from({ length: 4096 }, (_, bits) => Math.max(0, surpriseAt((bits + 0.5) / 4096)));

/** Every duty says "play such a card if you have one", so a play rules out cards one by one. */
function rulesOut({ card, before }: SeenMove, other: Code): boolean {
  const plain = plainBit(card) | plainBit(other);
  const trumps = trumpBit(card) | trumpBit(other);
  const asPlain = legalPlain(before, plain, trumps) & plainBit(card);
  return asPlain === 0 && (legalTrumps(before, plain, trumps) & trumpBit(card)) === 0;
}

export class Sampler {
  /** The current sample. */
  readonly piles = emptyPiles();
  /** The line-up that goes with it. */
  readonly styles: Style[];
  private readonly lineUps: readonly LineUp[];
  private readonly position: Position;
  private readonly random: Random;
  /** The cards whose place is known. */
  private readonly fixed = emptyPiles();
  /** There is a slot for each unseen card. These give its pile, and the card that lies in it. */
  private readonly pileOf: Int32Array;
  private readonly cardIn: Int32Array;
  /** By card: a bit for each pile in which it cannot be. */
  private readonly barred = new Int32Array(64);
  /** By pile: the seat whose moves tell something about it. */
  private readonly ownerOf = new Int32Array(STOCK + 1).fill(NOBODY);
  /** By line-up and seat. */
  private readonly readers: readonly (readonly Reader[])[];
  private lineUp = 0;
  private readonly surprises = new Int32Array(STOCK + 1);

  /** Of several line-ups, each is equally likely before the deal, and the moves seen tell them apart. */
  constructor(position: Position, lineUps: readonly LineUp[], random: Random) {
    const { now, moves, unseen } = position;
    const { players, seat: me, blindTaker, exchanged } = now;
    const plays = moves.filter(({ card }) => card !== NO_CARD);
    const dealer = players - 1;
    this.position = position;
    this.lineUps = lineUps;
    this.styles = [...known(lineUps[0], 'line-up')];
    this.random = random;
    this.readers = lineUps.map((styles) => styles.map((style, seat) => new Reader(position, seat, style)));

    // A turned card is always a trump, and a dealer who took it holds it until it is played.
    if (exchanged) this.fixed.trumps[dealer] = now.turned & now.liveTrumps;
    this.fixed.plain[me] = position.hand.plain;
    this.fixed.trumps[me] = position.hand.trumps;

    const slots: number[] = [];
    const addPile = (pile: number, size: number, owner: number): void => {
      for (let slot = 0; slot < size; slot++) slots.push(pile);
      this.ownerOf[pile] = owner;
    };
    for (let seat = 0; seat < players; seat++) {
      const played = plays.filter(({ before }) => before.seat === seat).length;
      if (seat !== me) addPile(seat, TRICKS - played - countBits(this.fixed.trumps[seat] ?? 0), seat);
    }
    if (blindTaker !== me) addPile(BLIND, TRICKS, blindTaker);
    if (exchanged && dealer !== me) addPile(DEALER_DISCARDS, countBits(now.turned), dealer);
    addPile(STOCK, unseen.length - slots.length, NOBODY);
    this.pileOf = Int32Array.from(slots);
    this.cardIn = new Int32Array(slots.length);

    for (const card of unseen) {
      this.barred[card] = plays.reduce(
        (seats, play) => (rulesOut(play, card) ? seats | (1 << play.before.seat) : seats),
        0,
      );
    }
  }

  /** Starts afresh, so that the samples to come are independent of those before. */
  restart(): void {
    this.cardIn.fill(NO_CARD);
    for (const card of shuffled(this.random, this.position.unseen)) {
      if (!this.place(card, { slots: 0 })) throw new RangeError('No deal fits this view');
    }
    this.piles.plain.set(this.fixed.plain);
    this.piles.trumps.set(this.fixed.trumps);
    this.cardIn.forEach((card, slot) => {
      this.toggle(this.pileOf[slot] ?? STOCK, plainBit(card), trumpBit(card));
    });
    this.adopt(below(this.random, this.lineUps.length));
    this.swap(SWAPS_TO_SETTLE);
  }

  next(): void {
    this.swap(SWAPS_A_SAMPLE);
    if (this.lineUps.length > 1) this.tryLineUp(below(this.random, this.lineUps.length));
  }

  private adopt(lineUp: number): void {
    this.lineUp = lineUp;
    for (let seat = 0; seat < this.styles.length; seat++) {
      this.styles[seat] = this.lineUps[lineUp]?.[seat] as Style;
      this.surprises[seat] = this.surpriseOf(seat);
    }
  }

  private tryLineUp(lineUp: number): void {
    if (lineUp === this.lineUp) return;
    let more = 0;
    for (let seat = 0; seat < this.styles.length; seat++)
      more += this.surpriseOf(seat, lineUp) - (this.surprises[seat] ?? 0);
    if (more <= (TOLERANCE[this.random() >>> 20] ?? 0)) this.adopt(lineUp);
  }

  /** Finds a slot for a card, moving others on if need be: bipartite matching, which succeeds if any deal fits. */
  private place(card: Code, tried: { slots: number }): boolean {
    const { cardIn, pileOf } = this;
    const fits = (slot: number): boolean => !this.isBarred(card, pileOf[slot] ?? STOCK);
    let slot = cardIn.findIndex((held, each) => held === NO_CARD && fits(each));
    for (let each = 0; slot < 0 && each < cardIn.length; each++) {
      if (!fits(each) || (tried.slots >> each) & 1) continue;
      tried.slots |= 1 << each;
      if (this.place(cardIn[each] ?? NO_CARD, tried)) slot = each;
    }
    if (slot >= 0) cardIn[slot] = card;
    return slot >= 0;
  }

  private isBarred(card: Code, pile: number): boolean {
    return (((this.barred[card] ?? 0) >> pile) & 1) !== 0;
  }

  private toggle(pile: number, plain: number, trumps: number): void {
    this.piles.plain[pile] = (this.piles.plain[pile] ?? 0) ^ plain;
    this.piles.trumps[pile] = (this.piles.trumps[pile] ?? 0) ^ trumps;
  }

  private surpriseOf(seat: number, lineUp = this.lineUp): number {
    return this.readers[lineUp]?.[seat]?.read(this.piles) ?? 0;
  }

  private swap(times: number): void {
    const { cardIn, pileOf, ownerOf, surprises, random } = this;
    const slots = cardIn.length;
    for (let time = 0; time < times; time++) {
      // Ten bits pick a slot a little unevenly. That does no harm: a swap and its undoing stay equally likely.
      const bits = random() | 0;
      const slotA = ((bits & 1023) * slots) >> 10;
      const slotB = (((bits >> 10) & 1023) * slots) >> 10;
      const pileA = pileOf[slotA] ?? STOCK;
      const pileB = pileOf[slotB] ?? STOCK;
      const cardA = cardIn[slotA] ?? NO_CARD;
      const cardB = cardIn[slotB] ?? NO_CARD;
      if (pileA === pileB || this.isBarred(cardA, pileB) || this.isBarred(cardB, pileA)) continue;

      const plain = plainBit(cardA) | plainBit(cardB);
      const trumps = trumpBit(cardA) | trumpBit(cardB);
      this.toggle(pileA, plain, trumps);
      this.toggle(pileB, plain, trumps);
      const ownerA = ownerOf[pileA] ?? NOBODY;
      const ownerB = ownerOf[pileB] === ownerA ? NOBODY : (ownerOf[pileB] ?? NOBODY);
      const moreA = ownerA === NOBODY ? 0 : this.surpriseOf(ownerA) - (surprises[ownerA] ?? 0);
      const moreB = ownerB === NOBODY ? 0 : this.surpriseOf(ownerB) - (surprises[ownerB] ?? 0);
      if (moreA + moreB > (TOLERANCE[bits >>> 20] ?? 0)) {
        this.toggle(pileA, plain, trumps);
        this.toggle(pileB, plain, trumps);
        continue;
      }
      cardIn[slotA] = cardB;
      cardIn[slotB] = cardA;
      if (moreA !== 0) surprises[ownerA] = (surprises[ownerA] ?? 0) + moreA;
      if (moreB !== 0) surprises[ownerB] = (surprises[ownerB] ?? 0) + moreB;
    }
  }
}
