/** The rules of the evening: strokes, fines, sausages and rounds. */
import type { Player } from '../core/game.ts';
import { known, sumOf } from '../core/lists.ts';
import { isMoney, type Rappen } from '../core/money.ts';
import { nameKey } from '../core/names.ts';
import type { EveningEvent } from './events.ts';
import type { EveningInput, RamserMove, TricksTaken } from './moves.ts';
import type { RamserRefusal } from './refusals.ts';
import { checkSausages, FEWEST_PLAYERS, MOST_PLAYERS, type Sausage, sausagesPerRound, TRICKS } from './rules.ts';
import type { Evening } from './state.ts';

type Verdict = EveningEvent[] | RamserRefusal;

export const playersOf = (evening: Evening): Player[] => evening.seats.map(({ player }) => player);

/** All who have played this evening, in the order in which they came. */
export const everyoneOf = (evening: Evening): Player[] => [
  ...new Set(evening.stretches.flatMap(({ accounts }) => accounts.map(({ player }) => player))),
];

export const strokesOf = (evening: Evening, player: Player): number =>
  evening.seats.find((seat) => seat.player === player)?.strokes ?? 0;

export const finesOf = (evening: Evening, player: Player): Rappen =>
  sumOf(evening.stretches, ({ accounts }) => accounts.find((account) => account.player === player)?.fines ?? 0);

export const owedBy = (evening: Evening, player: Player): Rappen =>
  evening.owed.find((debt) => debt.player === player)?.amount ?? 0;

export const sausagesOf = (evening: Evening, player: Player): Sausage[] =>
  evening.stretches.flatMap(({ won }) =>
    won.filter((sausage) => sausage.player === player).map(({ name, price }) => ({ name, price })),
  );

/** From the dealer's right to the dealer. */
export function playersInTurn(evening: Evening): Player[] {
  const players = playersOf(evening);
  const first = players.indexOf(known(evening.dealer, 'dealer')) + 1;
  return [...players.slice(first), ...players.slice(0, first)];
}

/** Nothing has been won in this round, so nothing is lost by starting it again. */
export const roundIsFresh = (evening: Evening): boolean =>
  evening.seats.length === 0 ||
  (evening.board.length === sausagesPerRound(evening.seats.length) && evening.seats.every((s) => s.strokes === 0));

export const mayPick = ({ reached, orderKnown }: Evening): readonly Player[] =>
  orderKnown ? reached.slice(0, 1) : reached;

/** `winners` gives each trick's winner in order, where that is known. */
export function score(
  evening: Evening,
  tricks: readonly TricksTaken[],
  winners: readonly Player[] | null,
): EveningEvent[] {
  const needs = (player: Player): number => evening.rules.target - strokesOf(evening, player);
  const reached = playersOf(evening).filter((player) =>
    tricks.some((taken) => taken.player === player && taken.tricks >= needs(player)),
  );
  if (winners) {
    const decidingTrick = (player: Player): number =>
      winners.flatMap((winner, trick) => (winner === player ? [trick] : []))[needs(player) - 1] ?? 0;
    reached.sort((a, b) => decidingTrick(a) - decidingTrick(b));
  }
  const nextDealer = known(playersInTurn(evening)[0], 'next dealer');
  const fines = tricks
    .filter((taken) => taken.tricks === 0)
    .map(({ player }): EveningEvent => ({ type: 'fined', player, amount: evening.rules.fine, reason: 'noTrick' }));
  return [{ type: 'scored', tricks, reached, orderKnown: winners !== null, nextDealer }, ...fines];
}

function scoreRealDeal(evening: Evening, given: readonly TricksTaken[]): Verdict {
  const players = playersOf(evening);
  for (const { player, tricks } of given) {
    if (!players.includes(player)) return { code: 'unknownPlayer', player };
    if (!Number.isInteger(tricks) || tricks < 0 || tricks > TRICKS) return { code: 'trickCount', player };
  }
  if (new Set(given.map(({ player }) => player)).size < given.length) return { code: 'playerTwice' };
  const total = sumOf(given, ({ tricks }) => tricks);
  if (given.length > 0 && total !== TRICKS) return { code: 'trickTotal', total };
  const inOrder = players.flatMap((player) =>
    given.filter((taken) => taken.player === player).map(({ tricks }) => ({ player, tricks })),
  );
  return score(evening, inOrder, null);
}

function layOut(round: number, players: readonly Player[], dealer: Player, larder: readonly Sausage[]) {
  const board = larder.slice(0, sausagesPerRound(players.length));
  return { type: 'roundStarted', round, players, dealer, larder, board } as const;
}

function startRound(evening: Evening, input: EveningInput & { type: 'round' }): Verdict {
  const { players, sausages = evening.larder } = input;
  if (players.length < FEWEST_PLAYERS || players.length > MOST_PLAYERS) {
    return { code: 'playerCount', players: players.length };
  }
  if (new Set(players).size < players.length) return { code: 'playerTwice' };
  const dealer = input.dealer ?? players.find((player) => player === evening.dealer) ?? known(players.at(-1), 'dealer');
  if (!players.includes(dealer)) return { code: 'unknownPlayer', player: dealer };
  const round = roundIsFresh(evening) ? Math.max(1, evening.round) : evening.round + 1;
  return checkSausages(sausages, players.length) ?? [{ ...layOut(round, players, dealer, sausages), byItself: false }];
}

function replace(evening: Evening, player: Player, by: Player): Verdict {
  const players = playersOf(evening);
  if (!players.includes(player)) return { code: 'unknownPlayer', player };
  return players.includes(by) ? { code: 'playerTwice' } : [{ type: 'replaced', player, by }];
}

function exempt(evening: Evening, players: readonly Player[]): Verdict {
  const everyone = everyoneOf(evening);
  const stranger = players.find((player) => !everyone.includes(player));
  if (stranger !== undefined) return { code: 'unknownPlayer', player: stranger };
  return [{ type: 'exempted', players: everyone.filter((player) => players.includes(player)) }];
}

/** The place on the board of the sausage with this name and price, or else of the first with this name; or -1. */
export function placeOnBoard(board: readonly Sausage[], name: string, price?: Rappen): number {
  const named = (sausage: Sausage): boolean => nameKey(sausage.name) === nameKey(name);
  const exact = board.findIndex((sausage) => named(sausage) && sausage.price === price);
  return exact >= 0 ? exact : board.findIndex(named);
}

/** The shortest pick that takes this sausage from the board: it gives the price only where the name is not enough. */
export const pickOf = (board: readonly Sausage[], { name, price }: Sausage): RamserMove & { type: 'pick' } =>
  board[placeOnBoard(board, name)]?.price === price
    ? { type: 'pick', sausage: name }
    : { type: 'pick', sausage: name, price };

function pickSausage(evening: Evening, { player, sausage: name, price }: EveningInput & { type: 'pick' }): Verdict {
  const { board, rules, reached } = evening;
  if (!reached.includes(player)) return { code: 'noSausageDue', player };
  if (!mayPick(evening).includes(player)) return { code: 'notYourTurn', waitingFor: known(reached[0], 'winner') };
  const place = placeOnBoard(board, name, price);
  const laidOut = board[place];
  if (!laidOut) return { code: 'noSuchSausage', name, left: board.map((each) => each.name) };
  if (price !== undefined && !isMoney(price)) return { code: 'badSausage', position: place + 1 };
  const sausage = { name: laidOut.name, price: price ?? laidOut.price };
  const strokes = rules.keepSurplus ? strokesOf(evening, player) - rules.target : 0;
  const cutUp = evening.stretches.every(({ won }) => won.length === 0);
  const picked: EveningEvent = { type: 'picked', player, place, sausage, strokes, cutUp };
  if (board.length > 1) return [picked];
  const next = layOut(evening.round + 1, playersOf(evening), known(evening.dealer, 'dealer'), evening.larder);
  return [picked, { ...next, byItself: true }];
}

/** What stands in the way of a new deal, a new round or dawn. */
export function checkPause({ over, reached: [player] }: Evening): RamserRefusal | null {
  if (over) return { code: 'eveningOver' };
  return player === undefined ? null : { code: 'pickAwaited', player };
}

export function judgeEvening(evening: Evening, input: EveningInput): Verdict {
  if (input.type === 'round') return checkPause(evening) ?? startRound(evening, input);
  if (evening.seats.length === 0) return { code: 'noRoundYet' };
  switch (input.type) {
    case 'tricks':
      return checkPause(evening) ?? scoreRealDeal(evening, input.tricks);
    case 'replace':
      return checkPause(evening) ?? replace(evening, input.player, input.by);
    case 'exempt':
      return exempt(evening, input.players);
    case 'dawn':
      return checkPause(evening) ?? [{ type: 'dawn' }];
    case 'buyer':
    case 'owe': {
      // Somebody who has gone home can still have bought the sausages, or owe the glass.
      const { player } = input;
      if (player !== null && !everyoneOf(evening).includes(player)) return { code: 'unknownPlayer', player };
      if (input.type === 'buyer') return [{ type: 'buyerNamed', player }];
      const fits = isMoney(input.amount) && input.amount <= finesOf(evening, input.player);
      if (!fits) return { code: 'owesTooMuch', player: input.player };
      return [{ type: 'owes', player: input.player, amount: input.amount }];
    }
    default: {
      const { player } = input;
      if (!playersOf(evening).includes(player)) return { code: 'unknownPlayer', player };
      if (evening.over) return { code: 'eveningOver' };
      if (input.type === 'pick') return pickSausage(evening, input);
      return [{ type: 'fined', player, amount: evening.rules.fine, reason: input.type }];
    }
  }
}
