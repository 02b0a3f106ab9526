/** Plays a sampled deal to its end. Every seat goes by its own cards alone, and nothing is allocated. */
import { MOST_PLAYERS, TRICKS } from '../../ramser/rules.ts';
import { GOOD_HAND } from './baseline.ts';
import { habitualCard, legalPlain, legalTrumps, pointsOf, TrickState } from './kernel.ts';
import { type Code, countBits, lowestBit, lowestCard, NO_CARD, plainBit, trumpBit } from './masks.ts';
import { BLIND, type Choice, NOBODY, type Piles, type Position } from './position.ts';
import { fineInStrokes, type Outcome, outcomeOf } from './scorer.ts';

/** What a player takes for a good hand, by two random bits. */
const STANDARDS = Int32Array.of(GOOD_HAND - 1, GOOD_HAND, GOOD_HAND, GOOD_HAND + 1);

/** Three bits for each trick, to be multiplied by a seat. */
const EVERY_TRICK = 0o11111;

/** The points from which the searching seat expects to go in later, by how many go in before it. */
function ownStandards({ players, me, rules }: Position): Int32Array {
  const toCome = 0.7 * (players - 1 - me);
  const caution = 3 * Math.log2(fineInStrokes(rules));
  return Int32Array.from({ length: players }, (_, before) =>
    before + toCome === 0 ? 0 : Math.max(0, Math.min(12, Math.round(1.5 + 1.7 * (before + toCome) + caution))),
  );
}

export class Rollout {
  private readonly position: Position;
  private readonly ownStandards: Int32Array;
  private readonly plain = new Int32Array(MOST_PLAYERS);
  private readonly trumps = new Int32Array(MOST_PLAYERS);
  private readonly now: TrickState;

  constructor(position: Position) {
    this.position = position;
    this.ownStandards = ownStandards(position);
    this.now = new TrickState(position.rules);
  }

  /** `tempers` holds two bits for each seat: 0 for a bold player, 1 or 2 for the baseline, 3 for a wary one. */
  play(piles: Piles, choice: Choice, tempers: number): Outcome {
    const { topic, players, me, rules } = this.position;
    for (let seat = 0; seat < players; seat++) {
      this.plain[seat] = piles.plain[seat] ?? 0;
      this.trumps[seat] = piles.trumps[seat] ?? 0;
    }
    if (topic === 'play') return this.playTricks(this.position.seatsIn, me, lowestCard(choice.plain, choice.trumps));

    const taker = topic === 'blind' ? this.offerBlind(piles, choice.yes, tempers) : this.position.blindTaker;
    if (topic === 'blind' && (taker !== players - 1 || rules.dealerMayTakeBoth)) this.exchangeLowest();
    if (topic === 'exchange' && choice.yes) this.exchange(choice.plain, choice.trumps);
    const seatsIn = this.declare(rules.blindMustPlay ? taker : NOBODY, choice.yes, tempers);
    if (seatsIn === 0) return outcomeOf(0, 0);
    const first = lowestBit(seatsIn);
    return seatsIn === 1 << first ? outcomeOf(seatsIn, first * EVERY_TRICK) : this.playTricks(seatsIn, first, NO_CARD);
  }

  private points(seat: number): number {
    return pointsOf(this.plain[seat] ?? 0, this.trumps[seat] ?? 0);
  }

  private likesHand(seat: number, tempers: number): boolean {
    return this.points(seat) >= (STANDARDS[(tempers >> (2 * seat)) & 3] ?? GOOD_HAND);
  }

  private offerBlind(piles: Piles, taken: boolean, tempers: number): number {
    const { players, me } = this.position;
    for (let seat = me; seat < players; seat++) {
      if (seat === me ? !taken : this.likesHand(seat, tempers)) continue;
      this.plain[seat] = piles.plain[BLIND] ?? 0;
      this.trumps[seat] = piles.trumps[BLIND] ?? 0;
      return seat;
    }
    return NOBODY;
  }

  private exchangeLowest(): void {
    const dealer = this.position.players - 1;
    const plain = this.plain[dealer] ?? 0;
    const trumps = this.trumps[dealer] ?? 0;
    const first = lowestCard(plain, trumps);
    const second =
      this.position.turnedCount === 1 ? first : lowestCard(plain ^ plainBit(first), trumps ^ trumpBit(first));
    this.exchange(plainBit(first) | plainBit(second), trumpBit(first) | trumpBit(second));
  }

  private exchange(plain: number, trumps: number): void {
    const dealer = this.position.players - 1;
    this.plain[dealer] = (this.plain[dealer] ?? 0) ^ plain;
    this.trumps[dealer] = ((this.trumps[dealer] ?? 0) ^ trumps) | this.position.turned.trumps;
  }

  private declare(forced: number, yes: boolean, tempers: number): number {
    const { topic, players, me, declared, rules } = this.position;
    let { seatsIn } = this.position;
    for (let seat = declared; seat < players; seat++) {
      let goesIn: boolean;
      if (seat === forced) goesIn = true;
      else if (seat !== me) {
        goesIn = rules.fine === 0 || (seat === players - 1 && seatsIn === 0) || this.likesHand(seat, tempers);
      } else goesIn = topic === 'inOrOut' ? yes : this.points(me) >= (this.ownStandards[countBits(seatsIn)] ?? 0);
      if (goesIn) seatsIn |= 1 << seat;
    }
    return seatsIn;
  }

  private playTricks(seatsIn: number, firstSeat: number, firstCard: Code): Outcome {
    const { plain, trumps } = this;
    const now = this.now.become(this.position.now);
    now.playing = countBits(seatsIn);
    let seat = firstSeat;
    for (let card = firstCard; now.tricksPlayed < TRICKS; card = NO_CARD) {
      const heldPlain = plain[seat] ?? 0;
      const heldTrumps = trumps[seat] ?? 0;
      if (card === NO_CARD) {
        card =
          now.tricksPlayed === TRICKS - 1
            ? lowestCard(heldPlain, heldTrumps)
            : habitualCard(now, legalPlain(now, heldPlain, heldTrumps), legalTrumps(now, heldPlain, heldTrumps));
      }
      plain[seat] = heldPlain ^ plainBit(card);
      trumps[seat] = heldTrumps ^ trumpBit(card);
      seat = now.play(seat, card) ? now.bestSeat : lowestBit(seatsIn & (-2 << seat) || seatsIn);
    }
    return outcomeOf(seatsIn, now.winners);
  }
}
