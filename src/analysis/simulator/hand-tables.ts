/** The rules for one hand and a chart, as look-up tables. Every entry comes from a function that the engine uses too. */
import { ACE, addPoints, dealerDraws, mayDouble, NO_CARDS, TEN, type Total } from '../../blackjack/hand.ts';
import { HAND_MOVES, type HandMove } from '../../blackjack/moves.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { type Chart, type ChartHand, chartMove } from '../chart.ts';

/** A total as a number: twice its points, and one more if it is soft. */
export type TotalCode = number;

export const EMPTY_HAND: TotalCode = 0;
export const pointsOfTotal = (total: TotalCode): number => total >> 1;
const codeOf = ({ points, soft }: Total): TotalCode => points * 2 + Number(soft);
const totalFrom = (code: TotalCode): Total => ({ points: pointsOfTotal(code), soft: code % 2 === 1 });
export const TOTAL_CODES = 64;

/** Results are counted in tenths of the stake, which holds 3:2, 6:5 and a surrender in whole numbers. */
export const WHOLE_STAKE = 10;

/** A move, and its bit in a set of allowed moves. */
export const [HIT, STAND, DOUBLE, SPLIT, SURRENDER] = [1, 0, 2, 4, 8] as const;
const MOVE_BITS: Readonly<Record<HandMove, number>> = {
  hit: HIT,
  stand: STAND,
  double: DOUBLE,
  split: SPLIT,
  surrender: SURRENDER,
};

export const POINTS: readonly number[] = Array.from({ length: TEN }, (_, index) => ACE + index);

const byTotal = (entry: (total: Total) => number | boolean): Uint8Array =>
  Uint8Array.from({ length: TOTAL_CODES }, (_, code) => Number(entry(totalFrom(code))));

const NEXT_TOTAL = Uint8Array.from({ length: TOTAL_CODES * 16 }, (_, at) =>
  codeOf(addPoints(totalFrom(at >> 4), at & 15)),
);

export const withCard = (total: TotalCode, points: number): TotalCode => NEXT_TOTAL[(total << 4) | points] as number;
export const totalOfTwo = (first: number, second: number): TotalCode => withCard(withCard(EMPTY_HAND, first), second);

/** A chart's row is a total's code, or for a pair one of these. */
export const pairRow = (points: number): number => TOTAL_CODES + points;
const cellAt = (row: number, upcard: number, allowed: number): number => (row << 8) | (allowed << 4) | upcard;

export interface HandTables {
  /** By total: 1 where the dealer draws. */
  readonly dealerDraws: Uint8Array;
  /** By the total of two cards: `DOUBLE` where they may. */
  readonly doubles: Uint8Array;
  readonly doublesAfterSplit: Uint8Array;
  /** Read with `moveFor`. */
  readonly moves: Uint8Array;
}

export const moveFor = ({ moves }: HandTables, row: number, upcard: number, allowed: number): number =>
  moves[cellAt(row, upcard, allowed)] as number;

/** All that a player can be asked about. 21 stands by itself, and `STAND` is what an empty cell holds. */
function chartHands(): ChartHand[] {
  const upTo20 = (from: number, soft: boolean): ChartHand[] =>
    Array.from({ length: 21 - from }, (_, step) => ({ total: { points: from + step, soft }, pair: null }));
  const pairs = POINTS.map((pair) => ({ total: addPoints(addPoints(NO_CARDS, pair), pair), pair }));
  return [...upTo20(4, false), ...upTo20(12, true), ...pairs];
}

function moveTable(chart: Chart): Uint8Array {
  const moves = new Uint8Array(cellAt(pairRow(TEN) + 1, 0, 0));
  const hands = chartHands();
  for (let bits = 0; bits < 16; bits++) {
    const allowed = HAND_MOVES.filter((move) => bits & MOVE_BITS[move]);
    for (const hand of hands) {
      const row = hand.pair === null ? codeOf(hand.total) : pairRow(hand.pair);
      for (const upcard of POINTS)
        moves[cellAt(row, upcard, bits)] = MOVE_BITS[chartMove(chart, hand, upcard, allowed)];
    }
  }
  return moves;
}

export const handTables = (rules: BlackjackRules, chart: Chart): HandTables => ({
  dealerDraws: byTotal((total) => dealerDraws(rules, total)),
  doubles: byTotal((total) => (mayDouble(rules, total, false) ? DOUBLE : 0)),
  doublesAfterSplit: byTotal((total) => (mayDouble(rules, total, true) ? DOUBLE : 0)),
  moves: moveTable(chart),
});
