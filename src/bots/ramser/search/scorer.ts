/** What the end of a deal is worth to a seat, in strokes. */
import { known } from '../../../core/lists.ts';
import { strokesOf } from '../../../ramser/evening.ts';
import { RAMSER_RULES, type RamserRules, TRICKS } from '../../../ramser/rules.ts';
import type { RamserView } from '../../../ramser/state.ts';
import { countBits } from '../kernel/masks.ts';
import type { OpenDeal } from '../kernel/open-deal.ts';
import { sausagesToCome } from './race.ts';

const winnerOf = (end: OpenDeal, trick: number): number => (end.winners >> (3 * trick)) & 7;
const tricksIn = (end: OpenDeal): number => (end.seatsIn === 0 ? 0 : TRICKS);
const finedIn = (end: OpenDeal): number => end.seatsIn & ~end.haveTrick;

function tricksOf(end: OpenDeal, seat: number): number {
  let tricks = 0;
  for (let trick = 0; trick < tricksIn(end); trick++) tricks += ((1 << winnerOf(end, trick)) >> seat) & 1;
  return tricks;
}

/** A seat's fines against the table's mean. The glass lowers everyone's share of the bill, so the others' count too. */
const finesOf = (end: OpenDeal, seat: number): number =>
  ((finedIn(end) >> seat) & 1) - countBits(finedIn(end)) / end.players;

/** A seat's tricks less its fines, against the table's mean. */
export const resultOf = (end: OpenDeal, seat: number, fine: number): number =>
  tricksOf(end, seat) - tricksIn(end) / end.players - fine * finesOf(end, seat);

/** The usual fine weighs as much as a stroke, and other fines in proportion. */
export const fineInStrokes = (rules: RamserRules): number => rules.fine / RAMSER_RULES.fine;

/** Near the target, strokes keep this much of their worth for their own sake, so that a lost race is still played out. */
const STROKE_WEIGHT = 0.1;

interface Prospect {
  /** Whether the seat wins a sausage in this deal. */
  readonly wins: boolean;
  /** That one, and those that it can expect in the rest of the round. */
  readonly sausages: number;
}

/** Deals with the same winners, trick by trick, leave the same slate. */
const keyOf = (end: OpenDeal): number => (end.seatsIn === 0 ? -1 : end.winners);

/** Judges finished deals. The result of the last `judge` is left in the fields, so that the search allocates nothing. */
export class Scorer {
  /** Whether anyone can reach the target in this deal. */
  readonly forSausage: boolean;
  value = 0;
  tricks = 0;
  fined = false;
  winsSausage = false;
  private readonly me: number;
  private readonly rules: RamserRules;
  private readonly fine: number;
  private readonly needs: readonly number[];
  private readonly left: number;
  private readonly sausagesBefore: number;
  private readonly prospects = new Map<number, Prospect>();
  private readonly races = new Map<string, number>();

  constructor({ evening, mat }: RamserView, me: number) {
    this.me = me;
    this.rules = evening.rules;
    this.fine = fineInStrokes(evening.rules);
    this.needs = known(mat, 'deal').inTurn.map((player) => evening.rules.target - strokesOf(evening, player));
    this.left = evening.board.length;
    this.forSausage = this.needs.some((need) => need <= TRICKS);
    this.sausagesBefore = this.forSausage ? this.race(this.needs, this.left) : 0;
  }

  judge(end: OpenDeal): void {
    const { me } = this;
    this.tricks = tricksOf(end, me);
    this.fined = ((finedIn(end) >> me) & 1) === 1;
    const fines = this.fine * finesOf(end, me);
    const strokes = this.tricks - tricksIn(end) / end.players;
    this.value = strokes - fines;
    if (!this.forSausage) return;
    const { wins, sausages } = this.prospects.get(keyOf(end)) ?? this.prospectAfter(end);
    this.winsSausage = wins;
    this.value = this.rules.target * (sausages - this.sausagesBefore) + STROKE_WEIGHT * strokes - fines;
  }

  private prospectAfter(end: OpenDeal): Prospect {
    const { target, keepSurplus } = this.rules;
    const needs = [...this.needs];
    const reached: number[] = [];
    for (let trick = 0; trick < tricksIn(end); trick++) {
      const winner = winnerOf(end, trick);
      needs[winner] = (needs[winner] ?? 0) - 1;
      if (needs[winner] === 0) reached.push(winner);
    }
    const wins = reached.slice(0, this.left).includes(this.me);
    const wiped = needs.map((need) => (need > 0 ? need : target + (keepSurplus ? need : 0)));
    const prospect = { wins, sausages: (wins ? 1 : 0) + this.race(wiped, this.left - reached.length) };
    this.prospects.set(keyOf(end), prospect);
    return prospect;
  }

  private race(needs: readonly number[], left: number): number {
    const key = `${left} ${needs}`;
    // Where the surplus is wiped, about one stroke is lost with each sausage.
    const lap = this.rules.target + (this.rules.keepSurplus ? 0 : 1);
    const expected = this.races.get(key) ?? sausagesToCome(needs[this.me] ?? 0, needs.toSpliced(this.me, 1), left, lap);
    this.races.set(key, expected);
    return expected;
  }
}
