/** The evening at the start of a record that begins in its middle. */
import type { Player } from '../../core/game.ts';
import { nameKey } from '../../core/names.ts';
import { playersOf } from '../../ramser/evening.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, type Sausage, TRICKS } from '../../ramser/rules.ts';
import type { Evening, Stretch } from '../../ramser/state.ts';
import { fail } from '../errors.ts';
import type { EveningSoFar } from '../record.ts';

const samePlayers = (some: readonly Player[], others: readonly Player[]): boolean =>
  some.length === others.length && some.every((player) => others.includes(player));

function boardOf(laidOut: readonly Sausage[], left: NonNullable<EveningSoFar['board']>): Sausage[] {
  const rest = [...laidOut];
  const board = left.flatMap(({ name, price }) => {
    const at = rest.findIndex((each) => nameKey(each.name) === nameKey(name) && (price ?? each.price) === each.price);
    return at < 0 ? fail({ code: 'badStart', what: 'board' }) : rest.splice(at, 1);
  });
  return board.length > 0 ? board : fail({ code: 'badStart', what: 'board' });
}

function checkStretches(stretches: readonly Stretch[], seated: readonly Player[]): void {
  const sized = stretches.every(({ accounts: { length } }) => length >= FEWEST_PLAYERS && length <= MOST_PLAYERS);
  const last = stretches.at(-1)?.accounts.map(({ player }) => player) ?? [];
  if (!sized || !samePlayers(last, seated)) fail({ code: 'badStart', what: 'stretches' });
}

/** `opened` has just laid out a round for those who sit at the table. */
export function eveningSoFar(opened: Evening, soFar: EveningSoFar): Evening {
  const seated = playersOf(opened);
  const { target } = opened.rules;
  for (const [player, strokes] of soFar.strokes) {
    if (!seated.includes(player) || strokes >= target + TRICKS) fail({ code: 'badStart', what: 'strokes' });
  }
  const seats = seated.map((player) => ({ player, strokes: soFar.strokes.get(player) ?? 0 }));
  const due = seats.filter(({ strokes }) => strokes >= target).map(({ player }) => player);
  if (soFar.reached && !samePlayers(soFar.reached, due)) fail({ code: 'badStart', what: 'reached' });
  const stretches = soFar.stretches ?? opened.stretches;
  checkStretches(stretches, seated);
  return {
    ...opened,
    seats,
    round: soFar.round,
    deals: soFar.deal - 1,
    board: soFar.board ? boardOf(opened.board, soFar.board) : opened.board,
    reached: soFar.reached ?? due,
    orderKnown: soFar.reached !== null || due.length === 0,
    stretches,
  };
}
