/** The state machines of a hand and of the dealer. Every entry comes from a rule function that the engine uses too. */
import {
  ACE,
  addPoints,
  dealerDraws,
  mayDouble,
  mayDrawAfterSplit,
  maySurrender,
  NO_CARDS,
  TEN,
  type Total,
} from '../../blackjack/hand.ts';
import type { HandMove } from '../../blackjack/moves.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { refundsExtras } from '../../blackjack/settlement.ts';
import { known } from '../../core/lists.ts';
import { type Chart, type ChartHand, chartMove } from '../chart.ts';
import { holdsAt, type Index, indicesFor } from '../counting/indices.ts';
import { MOST_COUNT } from '../counting/tags.ts';
import { POINTS } from '../counts.ts';
import * as E from './encoding.ts';

export interface Machines {
  /** By row and the next two cards: the state after them. */
  readonly steps: Uint16Array;
  /** By a row from `FIRST_CHOICE` on, and the count: the state of the move that the indices give. */
  readonly choices: Uint16Array;
  /** By the dealer's upcard and hole card: the column. */
  readonly columns: Uint16Array;
  /** By situation, column and a hand's two cards: its first state. */
  readonly openings: Uint16Array;
  /** By what the hands need, and the dealer's upcard and hole card: the dealer's first state. */
  readonly dealerStarts: Uint16Array;
}

type Row = number;

export const pairOf = (first: number, second: number): number => first * E.PAIR_BASE + second;

const outcomeOf = ({ points }: Total): Row => (points > 21 ? E.BUST : E.UNDER_17 + Math.max(0, points - 16));
const totalOfTwo = (first: number, second: number): Total => addPoints(addPoints(NO_CARDS, first), second);
const nameOf = ({ points, soft }: Total): number => 2 * points + Number(soft);

/** Collects rows. Those that behave alike are one, which keeps the tables within the processor's first cache. */
class RowList {
  readonly rows: (readonly Row[])[] = [];
  private readonly first: Row;
  private readonly byName = new Map<string, Row>();
  private readonly byContent = new Map<string, Row>();

  constructor(first: Row) {
    this.first = first;
  }

  /** `name` holds all that the row's content depends on. */
  named(name: string, content: () => readonly Row[]): Row {
    const row = this.byName.get(name) ?? this.add(content());
    this.byName.set(name, row);
    return row;
  }

  private add(content: readonly Row[]): Row {
    const key = content.join();
    const row = this.byContent.get(key) ?? this.first + this.rows.push(content) - 1;
    this.byContent.set(key, row);
    return row;
  }
}

class Builder {
  /** Each of these rows has the next row for a card of 1 to 10 points. */
  readonly draws = new RowList(E.OUTCOMES);
  /** Each of these has the next row for every count. */
  readonly choices = new RowList(E.FIRST_CHOICE);
  private readonly rules: BlackjackRules;
  private readonly chart: Chart;
  private readonly indices: readonly Index[];

  constructor(rules: BlackjackRules, chart: Chart, indices: readonly Index[]) {
    this.rules = rules;
    this.chart = chart;
    this.indices = indices;
  }

  opening(situation: number, column: number, first: number, second: number): Row {
    const { rules } = this;
    const origin = situation % E.CANNOT_PAY;
    const afterSplit = origin !== E.AS_DEALT;
    const total = totalOfTwo(first, second);
    if (total.points === 21 && !afterSplit) return E.BLACKJACK;
    if (column === E.PEEKED_BLACKJACK) return outcomeOf(total);
    const pays = situation < E.CANNOT_PAY;
    const draws = !afterSplit || mayDrawAfterSplit(rules, first);
    const allowed: HandMove[] = draws ? ['hit'] : [];
    if (pays && draws && mayDouble(rules, total, afterSplit)) allowed.push('double');
    if (pays && first === second && origin !== E.LAST_SPLIT) allowed.push('split');
    if (!afterSplit && maySurrender(rules, column)) allowed.push('surrender');
    return this.decide({ total, pair: first === second ? first : null }, column, allowed);
  }

  /** The dealer draws only while some bet still depends on the card. */
  dealerStart(needs: number, upcard: number, hole: number): Row {
    const drawsOn = (needs & E.NEEDS_TOTAL) !== 0;
    const withSecond = (second: number): Row => {
      const total = totalOfTwo(upcard, second);
      if (total.points === 21) return E.BLACKJACK;
      return drawsOn ? this.dealer(total) : E.UNDER_17;
    };
    if (this.rules.holeCard === 'peek') return withSecond(hole);
    const decides = drawsOn || (needs !== 0 && (upcard === ACE || upcard === TEN));
    return decides ? this.draw(`second ${upcard} ${drawsOn}`, withSecond) : E.UNDER_17;
  }

  private dealer(total: Total): Row {
    if (!dealerDraws(this.rules, total)) return outcomeOf(total);
    return this.draw(`dealer ${nameOf(total)}`, (card) => this.dealer(addPoints(total, card)));
  }

  private decide(hand: ChartHand, upcard: number, allowed: readonly HandMove[]): Row {
    const { total } = hand;
    if (total.points >= 21) return outcomeOf(total);
    const usual = chartMove(this.chart, hand, upcard, allowed);
    const indices = this.indices.length > 0 ? indicesFor(this.chart, this.indices, hand, upcard, allowed) : [];
    if (indices.every(({ move }) => move === usual)) return this.after(usual, total, upcard);
    return this.choices.named(`${nameOf(total)} ${hand.pair} ${upcard} ${allowed}`, () => {
      const rows = indices.map(({ move }) => this.after(move, total, upcard));
      const otherwise = this.after(usual, total, upcard);
      return Array.from(
        { length: E.COUNT_SLOTS },
        (_, slot) => rows[indices.findIndex((index) => holdsAt(index, slot - MOST_COUNT))] ?? otherwise,
      );
    });
  }

  private after(move: HandMove, total: Total, upcard: number): Row {
    switch (move) {
      case 'stand':
        return outcomeOf(total);
      case 'split':
        return E.SPLIT;
      case 'surrender':
        return E.SURRENDERED;
      case 'double':
        return this.draw(`double ${nameOf(total)}`, (card) => E.DOUBLED + outcomeOf(addPoints(total, card)));
      case 'hit':
        return this.draw(`hit ${nameOf(total)} ${upcard}`, (card) =>
          this.decide({ total: addPoints(total, card), pair: null }, upcard, ['hit']),
        );
    }
  }

  private draw(name: string, after: (points: number) => Row): Row {
    return this.draws.named(name, () => POINTS.map(after));
  }
}

function needsOf(rules: BlackjackRules, outcome: Row): number {
  if (outcome === E.BLACKJACK) return E.NEEDS_SECOND_CARD;
  if (outcome === E.SPLIT || outcome === E.DOUBLED + E.BUST) return refundsExtras(rules) ? E.NEEDS_SECOND_CARD : 0;
  return outcome === E.BUST || outcome === E.SURRENDERED ? 0 : E.NEEDS_TOTAL;
}

/** A table with a row for each of `rows`, and in it an entry for any two cards. */
function byTwoCards(rows: number, entry: (row: number, first: number, second: number) => number): Uint16Array {
  const table = new Uint16Array(rows * E.ROW_LENGTH);
  for (let row = 0; row < rows; row++) {
    for (const first of POINTS) {
      for (const second of POINTS) table[row * E.ROW_LENGTH + pairOf(first, second)] = entry(row, first, second);
    }
  }
  return table;
}

export function machinesFor(rules: BlackjackRules, chart: Chart, indices: readonly Index[]): Machines {
  const builder = new Builder(rules, chart, indices);
  const stateOf = (row: Row, used = 0): number =>
    (row << E.ROW_SHIFT) | (row < E.OUTCOMES ? needsOf(rules, row) << E.NEEDS_SHIFT : 0) | used;
  const openings = byTwoCards(E.SITUATIONS * E.COLUMNS, (row, first, second) =>
    stateOf(builder.opening(Math.floor(row / E.COLUMNS), row % E.COLUMNS, first, second)),
  );
  const dealerStarts = byTwoCards(4, (needs, upcard, hole) => stateOf(builder.dealerStart(needs, upcard, hole)));

  const columns = byTwoCards(1, (_, upcard, hole) =>
    rules.holeCard === 'peek' && totalOfTwo(upcard, hole).points === 21 ? E.PEEKED_BLACKJACK : upcard,
  );

  const draws = builder.draws.rows;
  const takesCard = (row: Row): boolean => row >= E.OUTCOMES && row < E.FIRST_CHOICE;
  const drawn = (row: Row, card: number): Row => known(draws[row - E.OUTCOMES]?.[card - 1], 'row');
  const steps = byTwoCards(E.OUTCOMES + draws.length, (row, first, second) => {
    if (!takesCard(row)) return stateOf(row);
    const between = drawn(row, first);
    return takesCard(between) ? stateOf(drawn(between, second), 2) : stateOf(between, 1);
  });
  const choices = Uint16Array.from(builder.choices.rows.flat(), (row) => stateOf(row));
  return { steps, choices, columns, openings, dealerStarts };
}
