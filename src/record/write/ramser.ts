import type { Player } from '../../core/game.ts';
import type { Sausage } from '../../ramser/rules.ts';
import type { Stretch } from '../../ramser/state.ts';
import { type Roster, rosterOf } from '../notation/roster.ts';
import { makeAmount, RAMSER_NOTATION } from '../notation/verbs.ts';
import type { EveningSoFar, RamserDeal, RamserRecord, RamserStep, RoundInput } from '../record.ts';
import { moveText } from './moves.ts';
import { blockList, blockMap, type Field, flowList, flowMap, text, wrappedList } from './yaml.ts';

function sausageText({ player, name, price }: { player?: Player; name: string; price?: number }): string {
  if (price === undefined) return text(name);
  return flowMap([
    ['player', player === undefined ? null : text(player)],
    ['name', text(name)],
    ['price', makeAmount(price)],
  ]);
}

export const sausageLines = (sausages: readonly (Pick<Sausage, 'name'> & Partial<Sausage>)[]): string[] =>
  blockList(sausages.map((sausage) => [sausageText(sausage)]));

const namesText = (players: readonly Player[]): string => flowList(players.map(text));

/** Without those who have none. */
function countsText(counts: Iterable<readonly [Player, number]>, make: (count: number) => string): string | null {
  const some = [...counts].filter(([, count]) => count > 0);
  return some.length > 0 ? flowMap(some.map(([player, count]) => [player, make(count)])) : null;
}

const roundFields = ({ dealer, sausages }: RoundInput): Field[] => [
  ['dealer', dealer === undefined ? null : text(dealer)],
  ['sausages', sausages ? sausageLines(sausages) : null],
];

function stepLines({ input }: RamserStep, roster: Roster): string[] {
  switch (input.type) {
    case 'round':
      return blockMap([['round', blockMap([['players', namesText(input.players)], ...roundFields(input)])]]);
    case 'buyer':
      return [flowMap([['buyer', input.player === null ? 'null' : text(input.player)]])];
    case 'replace':
      return [
        flowMap([
          ['replace', text(input.player)],
          ['by', text(input.by)],
        ]),
      ];
    case 'exempt':
      return [flowMap([['exempt', namesText(input.players)]])];
    case 'dawn':
      return [input.type];
    default:
      return [moveText(RAMSER_NOTATION, roster, input)];
  }
}

function movesValue(moves: readonly RamserStep[], roster: Roster): Field[1] {
  const items = moves.map((step) => stepLines(step, roster));
  return items.some((lines) => lines.length > 1) ? blockList(items) : wrappedList(items.flat());
}

function dealLines({ input, asSeen, moves }: RamserDeal, roster: Roster): string[] {
  const given: Field[] =
    input.type === 'tricks'
      ? [['tricks', flowMap(input.tricks.map(({ player, tricks }) => [player, String(tricks)]))]]
      : [
          ['hands', blockMap(input.hands.map(({ player, cards }) => [player, cards.join(' ')]))],
          ['blind', input.blind.join(' ') || null],
          [asSeen ? 'turned' : 'stock', input.stock.join(' ')],
        ];
  return blockMap([...given, ['moves', movesValue(moves, roster)]]);
}

function stretchLines({ accounts, won }: Stretch): string[] {
  const column = (key: 'tricks' | 'fines') => accounts.map((account) => [account.player, account[key]] as const);
  return blockMap([
    ['players', namesText(accounts.map(({ player }) => player))],
    ['tricks', countsText(column('tricks'), String)],
    ['fines', countsText(column('fines'), makeAmount)],
    ['won', sausageLines(won)],
  ]);
}

const soFarFields = ({ deal, round, strokes, board, reached, stretches, owed }: EveningSoFar): Field[] => [
  ['deal', String(deal)],
  ['round', String(round)],
  ['strokes', countsText(strokes, String)],
  ['board', board && sausageLines(board)],
  ['reached', reached && namesText(reached)],
  ['stretches', stretches && blockList(stretches.map(stretchLines))],
  ['owed', countsText(owed, makeAmount)],
];

export function ramserFields({ players, start, deals }: RamserRecord): { head: Field[]; deals: string[][] } {
  const roster = rosterOf(players);
  const { opening, soFar, buyer, moves } = start;
  const seated = namesText(opening.players);
  const startLines = blockMap([
    ['players', seated === namesText(players) ? null : seated],
    ...roundFields(opening),
    ...(soFar ? soFarFields(soFar) : []),
    ['buyer', buyer === null ? null : text(buyer)],
    ['moves', movesValue(moves, roster)],
  ]);
  return { head: [['start', startLines]], deals: deals.map((deal) => dealLines(deal, roster)) };
}
