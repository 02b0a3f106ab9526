import type { Player } from '../../core/game.ts';
import { packOf } from '../../ramser/dealing.ts';
import { placeOnBoard } from '../../ramser/evening.ts';
import { type RamserTypes, ramser, resumeEvening } from '../../ramser/game.ts';
import { makeRamserMove } from '../../ramser/notation.ts';
import type { RamserRefusal } from '../../ramser/refusals.ts';
import type { Evening, RamserState, Stretch } from '../../ramser/state.ts';
import { fail, LIMITS, refuse, within } from '../errors.ts';
import { RAMSER_NOTATION } from '../notation/verbs.ts';
import type { RamserDeal, RamserRecord, RamserStep } from '../record.ts';
import { parseSausage, type RamserSetup } from '../setup.ts';
import { dealSeen, hiddenCount, hiddenHands } from './hidden-hands.ts';
import { type NextTurn, type Referee, referee, type Watcher } from './referee.ts';
import { eveningSoFar } from './resume-evening.ts';

export interface RamserReplay extends RamserSetup {
  readonly players: readonly Player[];
  readonly state: RamserState;
  readonly next: NextTurn | null;
}

type Table = Referee<RamserTypes>;

function nextTurn(state: RamserState): NextTurn | null {
  const next = ramser.next(state);
  const player = next.kind === 'moves' ? next.players[0] : undefined;
  if (player === undefined) return null;
  if (next.kind === 'moves' && hiddenCount(state, player) > 0) {
    if (next.topic === 'exchange') return { player, legal: ['keep', 'exchange ?'] };
    if (next.topic === 'play') return { player, legal: ['play ?'] };
  }
  return { player, legal: ramser.legal(ramser.view(state, player)).map(makeRamserMove) };
}

const refuseRule = (refusal: RamserRefusal, line?: number): never =>
  refusal.code === 'noDealInPlay' ? fail({ code: 'dealOver' }) : refuse({ by: 'ramser', refusal }, { line });

function stepText(input: RamserStep['input']): string {
  if (input.type === 'round' || input.type === 'buyer' || input.type === 'dawn' || input.type === 'exempt')
    return input.type;
  if (input.type === 'replace') return `replace: ${input.player}`;
  return `${input.player} ${RAMSER_NOTATION.make(input)}`;
}

/** In `pick Wurst 2`, the number is a price unless a sausage on the board has that whole name. */
function withPrice(input: RamserStep['input'], { board }: Evening): RamserStep['input'] {
  if (input.type !== 'pick' || placeOnBoard(board, input.sausage) >= 0) return input;
  const priced = parseSausage(input.sausage);
  return priced ? { ...input, sausage: priced.name, price: priced.price } : input;
}

type Play = (input: RamserStep['input']) => void;

/** Deals the cards, and gives the way to play the deal's moves. */
function openDeal(table: Table, { input, asSeen, moves }: RamserDeal): Play {
  if (asSeen && input.type === 'deal') return dealSeen(table, input);
  table.play(input);
  const hidesDiscard = input.type === 'deal' && moves.some((move) => move.input.unknown);
  return hidesDiscard ? hiddenHands(table, packOf(input)) : (move) => table.play(move);
}

/** Plays a list of moves. Unless it is the record's last, it must leave nobody waiting. */
function playMoves(table: Table, play: Play, moves: readonly RamserStep[], last: boolean): void {
  for (const [index, step] of moves.entries()) {
    const { input, line, or } = step;
    within(
      () => ({ line, move: index + 1, at: or?.text ?? stepText(input) }),
      () => play(withPrice(table.meant(step, stepText), table.state.evening)),
    );
    if (table.state.evening.stretches.length > LIMITS.stretches) fail({ code: 'tooMany', what: 'stretches' }, { line });
  }
  const waiting = !last && nextTurn(table.state);
  if (waiting) fail({ code: 'movesRunOut', ...waiting }, moves.at(-1));
}

function openingState({ rules, start }: RamserRecord): RamserState {
  const table = referee(ramser, ramser.start(rules), undefined, refuseRule);
  table.play(start.opening);
  const { evening } = table.state;
  const { soFar, buyer } = start;
  if ((soFar?.stretches?.length ?? 0) > LIMITS.stretches) fail({ code: 'tooMany', what: 'stretches' });
  table.state = resumeEvening({ ...(soFar ? eveningSoFar(evening, soFar) : evening), buyer });
  for (const [player, amount] of soFar?.owed ?? []) table.play({ type: 'owe', player, amount });
  return table.state;
}

function lineOf({ code }: RamserRefusal, deal: RamserDeal | undefined): number | undefined {
  if (code === 'blindSize') return deal?.lines?.blind;
  return code === 'stockSize' ? deal?.lines?.stock : undefined;
}

const MOST_WON_IN_STATE = 100;

/**
 * Each pick copies the list of sausages won, which would make a very long record take quadratic time.
 * The rules only ask whether any was won, so the earlier ones wait outside the state until the end.
 */
function wonSausageStore(table: Table) {
  const stored = new Map<number, Stretch['won'][]>();
  const change = (won: (stretch: Stretch, index: number) => Stretch['won']): void => {
    const { evening } = table.state;
    const stretches = evening.stretches.map((stretch, index) => ({ ...stretch, won: won(stretch, index) }));
    table.state = { ...table.state, evening: { ...evening, stretches } };
  };
  return {
    store(): void {
      const { stretches } = table.state.evening;
      const last = stretches.length - 1;
      const won = stretches[last]?.won ?? [];
      if (won.length <= MOST_WON_IN_STATE) return;
      stored.set(last, [...(stored.get(last) ?? []), won.slice(0, -1)]);
      change((stretch, index) => (index === last ? won.slice(-1) : stretch.won));
    },
    bringBack: (): void => change(({ won }, index) => [...(stored.get(index) ?? []), won].flat()),
  };
}

export function replayRamser(record: RamserRecord, watch?: Watcher<RamserTypes>): RamserReplay {
  const { game, rules, players, start, deals } = record;
  let dealing: RamserDeal | undefined;
  const opening = within({ line: start.line }, () => openingState(record));
  const table = referee(ramser, opening, watch, (refusal) => refuseRule(refusal, lineOf(refusal, dealing)));
  within({ line: start.line }, () => playMoves(table, (move) => table.play(move), start.moves, deals.length === 0));
  const won = wonSausageStore(table);
  for (const [index, deal] of deals.entries()) {
    dealing = deal;
    won.store();
    within({ line: deal.line, deal: index + 1 }, () => {
      playMoves(table, openDeal(table, deal), deal.moves, index === deals.length - 1);
    });
  }
  won.bringBack();
  return { game, rules, players, state: table.state, next: nextTurn(table.state) };
}
