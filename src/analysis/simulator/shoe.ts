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

/** From the low bits up: a card's points, its place in `DECK`, and its Hi-Lo count. */
export type CardCode = number;

export const pointsIn = (card: CardCode): number => card & 15;
export const deckIndexOf = (card: CardCode): number => (card >> 4) & 63;
const hiLoIn = (card: CardCode): number => card >> 10;

function hiLoOf(points: number): number {
  if (points === ACE || points === TEN) return -1;
  return points <= 6 ? 1 : 0;
}

const ONE_DECK = DECK.map(pointsOf).map((points, index): CardCode => (hiLoOf(points) << 10) | (index << 4) | points);
const DECK_SIZE = DECK.length;
export const MOST_CARDS = 8 * DECK_SIZE;

/** Those in the shoe come first, and those dealt follow, the latest first. */
const cards = new Int32Array(MOST_CARDS);

/** Random 16-bit numbers, made two at a time. */
const NOISE_WORDS = 1536;
const noise = new Uint16Array(2 * NOISE_WORDS);
const noiseWords = new Int32Array(noise.buffer);
const generator = new Int32Array(4);

/** Drops the words that are used, and appends as many: the sfc32 of `seededRandom`, with its state in registers. */
function renewNoise(usedWords: number): void {
  noiseWords.copyWithin(0, usedWords);
  let a = generator[0] as number;
  let b = generator[1] as number;
  let c = generator[2] as number;
  let counter = generator[3] as number;
  for (let at = NOISE_WORDS - usedWords; at < NOISE_WORDS; at++) {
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

/** By the last place in the shoe: how many of the 65,536 numbers to reject, so that all cards share the rest evenly. */
const SURPLUS = Int32Array.from({ length: MOST_CARDS }, (_, last) => 2 ** 16 % (last + 1));

/** Lemire's method: a random number times `left` has the place of a card in its upper half. */
const spin = (noiseAt: number, left: number): number => Math.imul(noise[noiseAt] as number, left);
const isFair = (spun: number, last: number): boolean => (spun & 0xffff) >= (SURPLUS[last] as number);

/** Swaps the card that was spun to the shoe's last place, from where it is dealt. */
const takeCard = (spun: number, last: number): CardCode => {
  const card = cards[spun >>> 16] as number;
  cards[spun >>> 16] = cards[last] as number;
  cards[last] = card;
  return card;
};

/** The steps of `draw`, for a loop that keeps the shoe's counters in registers. Exports would not be constants here. */
export const DRAWING = { spin, isFair, takeCard, hiLoIn };

/** The card that was drawn when `left` cards were left. */
export const dealtAt = (left: number): CardCode => cards[left - 1] as number;

function hiLoSum(from: number, to: number): number {
  let count = 0;
  for (let place = from; place < to; place++) count += hiLoIn(cards[place] as number);
  return count;
}

export class Shoe {
  readonly size: number;
  /** The cards that lie behind the cut card. */
  readonly behindCut: number;
  left = 0;
  /** The next unused random number. */
  noiseAt = 0;
  /** The Hi-Lo count of the cards dealt. Runs of deals at a flat bet do not keep it up. */
  count = 0;
  /** It ran out during a deal. */
  ranOut = true;
  /** The cards from this place on are known. After `rewind`, some of them are still to come. */
  private known = 0;
  /** The cards from this place on are discards. */
  private dealStart = 0;

  constructor(rules: BlackjackRules, seed: number, stream: number) {
    this.size = rules.decks * DECK_SIZE;
    this.behindCut = this.size - cutCard(rules);
    const random = seededRandom(seed, stream);
    generator.set([random(), random(), random(), random()]);
    renewNoise(NOISE_WORDS);
  }

  get shuffleDue(): boolean {
    return this.left <= this.behindCut || this.ranOut;
  }

  /** Takes every card back. Their order does not matter, since each draw picks from all that are left. */
  shuffle(): void {
    if (this.ranOut) for (let at = 0; at < this.size; at += DECK_SIZE) cards.set(ONE_DECK, at);
    this.ranOut = false;
    this.startFrom(this.size, 0);
  }

  beginDeal(): void {
    this.dealStart = this.left;
    this.provideNoise();
  }

  /** Leaves random numbers for a whole shoe, even if every other one is rejected, where at most 1 in 150 is. */
  provideNoise(): void {
    if (this.noiseAt < noise.length - 2 * MOST_CARDS) return;
    renewNoise(this.noiseAt >> 1);
    this.noiseAt &= 1;
  }

  draw(): CardCode {
    if (this.left === 0) this.refill();
    const left = this.left | 0;
    const last = (left - 1) | 0;
    this.left = last;
    const card = left > this.known ? (cards[last] as number) : this.pick(left, last);
    this.count = (this.count + hiLoIn(card)) | 0;
    return card;
  }

  /** Goes to a point that the shoe has already passed, to deal the same cards again. */
  rewind(left: number): void {
    this.known = Math.min(this.known, this.left);
    this.count = this.countAt(left);
    this.left = left;
  }

  /** The Hi-Lo count for each deck to come, rounded down, as it was when `left` cards were left. */
  trueCountAt(left: number): number {
    return Math.floor((this.countAt(left) * DECK_SIZE) / Math.max(1, left)) | 0;
  }

  /** In the middle of a deal: the discards become the shoe, or a fresh deck if there are none. */
  protected refill(): void {
    const discards = this.size - this.dealStart;
    if (discards > 0) cards.copyWithin(0, this.dealStart, this.size);
    else cards.set(ONE_DECK);
    const left = discards > 0 ? discards : DECK_SIZE;
    this.startFrom(left, -hiLoSum(0, left));
    this.dealStart = this.size;
    this.ranOut = true;
  }

  private pick(left: number, last: number): CardCode {
    this.known = last;
    for (;;) {
      const spun = spin(this.noiseAt, left);
      this.noiseAt = (this.noiseAt + 1) | 0;
      if (isFair(spun, last)) return takeCard(spun, last);
    }
  }

  private countAt(left: number): number {
    return this.count - hiLoSum(this.left, left) + hiLoSum(left, this.left);
  }

  private startFrom(left: number, count: number): void {
    this.left = left;
    this.known = left;
    this.count = count;
  }
}
