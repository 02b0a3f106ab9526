/** What every bot reads off a view. */
import type { Card } from '../../core/cards.ts';
import { sumOf } from '../../core/lists.ts';
import { packFor, strength } from '../../ramser/cards.ts';
import { nextInRamser, ramser } from '../../ramser/game.ts';
import type { RamserMove, Topic } from '../../ramser/moves.ts';
import { dealerOf } from '../../ramser/play.ts';
import type { Evening, Mat, Play, RamserView } from '../../ramser/state.ts';

/** What the viewer is being asked. Throws if they are not. */
export function topicOf(view: RamserView): Topic {
  const next = nextInRamser(view);
  if (view.viewer !== null && next.kind === 'moves' && next.players.includes(view.viewer)) return next.topic;
  throw new RangeError(`There is no move to choose: ${view.viewer ?? 'a watcher'} is not being asked`);
}

export function checkSeed(seed: number): void {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`The seed must be a whole number, not ${seed}`);
}

/** Every card played in this deal, in order. */
export const playsOn = (mat: Mat): Play[] => [...mat.tricks.flatMap(({ plays }) => plays), ...mat.trick];

/** The cards that another player could hold, for all that the viewer has seen. */
export function unseenCards({ viewer, mat, hand, discards }: RamserView): Card[] {
  if (!mat) return [];
  const takenByOther = mat.exchanged && viewer !== dealerOf(mat);
  const gone = [...hand, ...discards, ...playsOn(mat).map(({ card }) => card), ...(takenByOther ? [] : mat.turned)];
  return packFor(mat.inTurn.length).filter((card) => !gone.includes(card));
}

export const dearestSausage = ({ board }: Evening): RamserMove => ({
  type: 'pick',
  sausage: board.reduce((dearest, sausage) => (sausage.price > dearest.price ? sausage : dearest)).name,
});

/** The cards that a move gives up. */
export const cardsOf = (move: RamserMove): readonly Card[] =>
  move.type === 'exchange' ? move.cards : move.type === 'play' ? [move.card] : [];

/** The legal moves, lowest cards first, so that a tie in the search goes to the move that a person would expect. */
export function cheapestFirst(view: RamserView): RamserMove[] {
  const { mat } = view;
  const price = (move: RamserMove): number => (mat ? sumOf(cardsOf(move), (card) => strength(card, mat.trump)) : 0);
  return ramser.legal(view).toSorted((a, b) => price(a) - price(b));
}
