/**
 * State machines that take one step for each card, whoever gets it: `state = table[state + points]`.
 *
 * A state is the place of its row. The first rows are a deal's endings, one for each result, and each is also the start
 * of the next deal. Then comes `HAND_OVER`, where a pair is split. Column 0, which no card selects, holds a
 * score: at an ending it is `ONE_DEAL` plus the result in tenths of the stake, and elsewhere 0.
 */
import { TEN } from '../../blackjack/hand.ts';
import { POINTS } from './hand-tables.ts';

export type State = number;

export const ROW = 1 + TEN;
const ENDINGS = 7;
export const START: State = 0;
export const HAND_OVER: State = ENDINGS * ROW;

/** Over twice what a shoe's deals can win or lose without a split, so a sum of scores holds their number too. */
export const ONE_DEAL = 2 ** 13;

/** The state that waits for a card. `name` holds all that the rest of the deal depends on. */
export type NextCard = (name: string, after: (points: number) => State) => State;

/** Collects the rows. States that behave alike share one, which keeps the table within the processor's first cache. */
export function rowCollector() {
  const cells: State[] = new Array(HAND_OVER + ROW).fill(0);
  const byName = new Map<string, State>();
  const byRow = new Map<string, State>();
  const cardsToGo = new Map<State, number>();

  function add(row: readonly State[]): State {
    const state = cells.length;
    cells.push(0, ...row);
    byRow.set(row.join(), state);
    cardsToGo.set(state, 1 + Math.max(...row.map((next) => cardsToGo.get(next) ?? 0)));
    return state;
  }

  function nextCard(name: string, after: (points: number) => State): State {
    let state = byName.get(name);
    if (state === undefined) {
      const row = POINTS.map(after);
      state = byRow.get(row.join()) ?? add(row);
      byName.set(name, state);
    }
    return state;
  }

  return { cells, cardsToGo, nextCard };
}
