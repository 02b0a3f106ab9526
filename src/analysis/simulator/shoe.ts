/**
 * A shoe that is shuffled as it is dealt: each draw is one step of Fisher-Yates, so undealt cards cost nothing.
 *
 * The cards and the random bits are constants of this module, which lets the JIT address them directly and nearly
 * doubles the speed. So a thread has one shoe at a time: opening another one ends the last.
 */
import { ACE, pointsOf, TEN } from '../../blackjack/hand.ts';
import { type BlackjackRules, cutCard } from '../../blackjack/rules.ts';
import { DECK } from '../../core/cards.ts';
import { seededRandom } from '../../core/random.ts';

/** A card's place in `DECK`, times 16, plus its points. */
export type CardCode = number;

export const pointsIn = (card: CardCode): number => card & 15;
export const deckIndexOf = (card: CardCode): number => card >> 4;

const ONE_DECK: readonly CardCode[] = DECK.map((card, index) => index * 16 + pointsOf(card));
export const MOST_CARDS = 8 * DECK.length;

/** Those in the shoe come first, and those dealt follow, the latest first. */
const cards = new Int32Array(MOST_CARDS);

/** Random 16-bit numbers, made two at a time. */
const noise = new Uint16Array(2048);
const noiseWords = new Int32Array(noise.buffer);
const generator = new Int32Array(4);

/** The sfc32 of `seededRandom`, with its state in registers. */
function makeNoise(count: number): void {
  let a = generator[0] as number;
  let b = generator[1] as number;
  let c = generator[2] as number;
  let counter = generator[3] as number;
  for (let at = (count - 1) >> 1; at >= 0; at--) {
    const word = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    noiseWords[at] = word;
  }
  generator[0] = a;
  generator[1] = b;
  generator[2] = c;
  generator[3] = counter;
}

/** By cards left: how many of the 65,536 numbers must be rejected to give each card the same share of the others. */
const SURPLUS = Int32Array.from({ length: MOST_CARDS + 1 }, (_, left) => (left === 0 ? 0 : 2 ** 16 % left));

/** Lemire's method: a random number times `left` has the place of a card in its upper half. */
export const spin = (noiseAt: number, left: number): number => Math.imul(noise[noiseAt] as number, left);
export const isFair = (spun: number, left: number): boolean => (spun & 0xffff) >= (SURPLUS[left] as number);

/** Moves the card that was spun out of the shoe, to `place`. */
export function takeCard(spun: number, place: number): CardCode {
  const card = cards[spun >>> 16] as number;
  cards[spun >>> 16] = cards[place] as number;
  cards[place] = card;
  return card;
}

/** By points. */
const HI_LO = Int8Array.from({ length: 16 }, (_, points) => {
  if (points === ACE || points === TEN) return -1;
  return points <= 6 ? 1 : 0;
});

function hiLoSum(from: number, to: number): number {
  let count = 0;
  for (let place = from; place < to; place++) count += HI_LO[pointsIn(cards[place] as number)] as number;
  return count;
}

export class Shoe {
  readonly size: number;
  /** The cards that lie behind the cut card. */
  readonly behindCut: number;
  left = 0;
  /** The next unused random number. */
  noiseAt = 0;
  /** It ran out during a deal. */
  ranOut = true;
  /** The cards from this place on are known. After `rewind`, some of them are still to come. */
  private known = 0;
  /** The cards from this place on are discards. */
  private dealStart = 0;
  private countedDownTo = 0;
  private count = 0;

  constructor(rules: BlackjackRules, seed: number, stream: number) {
    this.size = rules.decks * DECK.length;
    this.behindCut = this.size - cutCard(rules);
    const random = seededRandom(seed, stream);
    generator.set([random(), random(), random(), random()]);
    makeNoise(noise.length);
  }

  get shuffleDue(): boolean {
    return this.left <= this.behindCut || this.ranOut;
  }

  /** Takes every card back. Their order does not matter, since each draw picks from all that are left. */
  shuffle(): void {
    if (this.ranOut) for (let at = 0; at < this.size; at += DECK.length) cards.set(ONE_DECK, at);
    this.ranOut = false;
    this.startFrom(this.size, 0);
  }

  /** Leaves random numbers for a whole shoe, even if every other one is rejected, where at most 1 in 150 is. */
  beginDeal(): void {
    this.dealStart = this.left;
    if (this.noiseAt < noise.length - 2 * MOST_CARDS) return;
    makeNoise(this.noiseAt);
    this.noiseAt = 0;
  }

  draw(): CardCode {
    if (this.left === 0) this.refill();
    const left = this.left;
    this.left = left - 1;
    if (left > this.known) return cards[left - 1] as number;
    this.known = left - 1;
    let spun = spin(this.noiseAt++, left);
    while (!isFair(spun, left)) spun = spin(this.noiseAt++, left);
    return takeCard(spun, left - 1);
  }

  /** Goes back to when `left` cards were left, to deal the same cards again. */
  rewind(left: number): void {
    this.known = Math.min(this.known, this.left);
    this.left = left;
  }

  /** The card that was dealt when `left` cards were left. */
  dealtAt(left: number): CardCode {
    return cards[left - 1] as number;
  }

  /** The Hi-Lo count of the cards dealt, for each deck left, rounded down. */
  trueCount(): number {
    this.count += hiLoSum(this.left, this.countedDownTo);
    this.countedDownTo = this.left;
    return Math.floor((this.count * DECK.length) / Math.max(1, this.left));
  }

  /** In the middle of a deal: the discards become the shoe, or a fresh deck if there are none. */
  protected refill(): void {
    const discards = this.size - this.dealStart;
    if (discards > 0) cards.copyWithin(0, this.dealStart, this.size);
    else cards.set(ONE_DECK);
    const left = discards > 0 ? discards : DECK.length;
    this.startFrom(left, -hiLoSum(0, left));
    this.dealStart = this.size;
    this.ranOut = true;
  }

  private startFrom(left: number, count: number): void {
    this.left = left;
    this.known = left;
    this.countedDownTo = left;
    this.count = count;
  }
}
