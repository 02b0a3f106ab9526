/** From the engine's events, or the inputs of an evening, to a record. */
import { everyoneOf, pickOf, playersOf } from '../../ramser/evening.ts';
import type { RamserEvent } from '../../ramser/events.ts';
import { ramser } from '../../ramser/game.ts';
import type { RamserInput } from '../../ramser/moves.ts';
import { renamedInput } from '../../ramser/renaming.ts';
import { type RamserRules, type Sausage, sausagesPerRound } from '../../ramser/rules.ts';
import type { Evening } from '../../ramser/state.ts';
import { type Naming, naming, type RamserHistory } from '../history.ts';
import type { EveningSoFar, RamserDeal, RamserRecord, RamserStep, RoundInput } from '../record.ts';

const sameSausages = (some: readonly Sausage[], others: readonly Sausage[]): boolean =>
  some.length === others.length &&
  some.every(({ name, price }, index) => others[index]?.name === name && others[index].price === price);

const PLAIN_MOVES = { keptHand: 'keep', leftTurned: 'keep', wentOut: 'out', tookBlind: 'blind' } as const;

/** The input that an event stands for, unless it followed by itself. */
function inputOf(
  event: RamserEvent,
  { larder, board }: Pick<Evening, 'larder' | 'board'>,
  cardsInPlay: boolean,
): RamserInput | null {
  switch (event.type) {
    case 'roundStarted': {
      const { players, dealer } = event;
      const sausages = sameSausages(event.larder, larder) ? {} : { sausages: event.larder };
      return event.byItself ? null : { type: 'round', players, dealer, ...sausages };
    }
    case 'dealt':
      return { type: 'deal', hands: event.hands, blind: event.blind, stock: event.stock };
    case 'scored':
      return cardsInPlay ? null : { type: 'tricks', tricks: event.tricks };
    case 'keptHand':
    case 'leftTurned':
    case 'wentOut':
    case 'tookBlind':
      return { type: PLAIN_MOVES[event.type], player: event.player };
    case 'wentIn':
      return event.forced ? null : { type: 'in', player: event.player };
    case 'exchanged':
      return { type: 'exchange', player: event.player, cards: event.cards };
    case 'played':
      return { type: 'play', player: event.player, card: event.card };
    case 'fined':
      return event.reason === 'noTrick' ? null : { type: event.reason, player: event.player };
    case 'picked':
      return { ...pickOf(board, event.sausage), player: event.player };
    case 'replaced':
      return { type: 'replace', player: event.player, by: event.by };
    case 'exempted':
      return { type: 'exempt', players: event.players };
    case 'owes':
      return { type: 'owe', player: event.player, amount: event.amount };
    case 'buyerNamed':
      return { type: 'buyer', player: event.player };
    case 'dawn':
      return event;
    case 'trickWon':
      return null;
  }
}

type Start = Omit<RamserRecord['start'], 'moves'>;

/** Whatever follows a deal, up to the next one, is among its moves. */
function recordFrom(rules: RamserRules, start: Start, inputs: readonly RamserInput[], names: Naming): RamserRecord {
  const before: RamserStep[] = [];
  const deals: RamserDeal[] = [];
  let moves = before;
  for (const input of inputs.map((each) => renamedInput(each, names.nameOf))) {
    if (input.type === 'deal' || input.type === 'tricks') {
      moves = [];
      deals.push({ input, moves });
    } else moves.push({ input });
  }
  return { game: 'ramser', rules, players: names.used(), start: { ...start, moves: before }, deals, proofs: [] };
}

/** The first input must open the evening. */
export function recordOfInputs(rules: RamserRules, [first, ...inputs]: readonly RamserInput[]): RamserRecord {
  if (first?.type !== 'round') throw new RangeError('An evening starts with a round');
  const names = naming({});
  return recordFrom(
    rules,
    { opening: renamedInput(first, names.nameOf) as RoundInput, soFar: null, buyer: null },
    inputs,
    names,
  );
}

function soFarOf(evening: Evening, { nameOf }: Naming): EveningSoFar | null {
  const { seats, board, reached, stretches, round, deals } = evening;
  const untouched = stretches.every(({ accounts }) => accounts.every(({ fines }) => fines === 0));
  if (deals === 0 && round === 1 && stretches.length === 1 && untouched) return null;
  return {
    deal: deals + 1,
    round,
    strokes: new Map(seats.map(({ player, strokes }) => [nameOf(player), strokes])),
    board: board.length < sausagesPerRound(seats.length) ? board : null,
    reached: evening.orderKnown && reached.length > 0 ? reached.map(nameOf) : null,
    stretches: stretches.map(({ accounts, won }) => ({
      accounts: accounts.map((account) => ({ ...account, player: nameOf(account.player) })),
      won: won.map((sausage) => ({ ...sausage, player: nameOf(sausage.player) })),
    })),
    owed: new Map(evening.owed.map(({ player, amount }) => [nameOf(player), amount])),
  };
}

function startOf(evening: Evening, names: Naming): Start {
  const { nameOf } = names;
  const { dealer, larder, rules, buyer } = evening;
  for (const player of everyoneOf(evening)) nameOf(player);
  const opening: RoundInput = {
    type: 'round',
    players: playersOf(evening).map(nameOf),
    ...(dealer !== null && dealer !== playersOf(evening).at(-1) && { dealer: nameOf(dealer) }),
    ...(!sameSausages(larder, rules.sausages) && { sausages: larder }),
  };
  return { opening, soFar: soFarOf(evening, names), buyer: buyer === null ? null : nameOf(buyer) };
}

export function recordOfRamser(history: RamserHistory): RamserRecord {
  // People who take and change their seats before anything else happens are simply how the record starts.
  const firstAction = history.events.findIndex(({ type }) => type !== 'roundStarted');
  const seating = firstAction < 0 ? history.events.length : firstAction;
  const { evening } = history.events.slice(0, seating).reduce(ramser.apply, history.start);
  const inputs: RamserInput[] = evening.over ? [{ type: 'dawn' }] : [];
  if (evening.exempt?.length) inputs.unshift({ type: 'exempt', players: evening.exempt });
  let { larder, board } = evening;
  let liveFrom: number | null = null;
  for (const event of history.events.slice(seating)) {
    const input = inputOf(event, { larder, board }, liveFrom !== null);
    if (event.type === 'dealt') liveFrom = inputs.length;
    if (event.type === 'scored') liveFrom = null;
    if (event.type === 'roundStarted') ({ larder, board } = event);
    if (event.type === 'picked') board = board.toSpliced(event.place, 1);
    if (input) inputs.push(input);
  }
  const names = naming(history);
  const record = recordFrom(evening.rules, startOf(evening, names), inputs.slice(0, liveFrom ?? undefined), names);
  return { ...record, proofs: history.proofs ?? [] };
}
