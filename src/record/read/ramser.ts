import type { Player } from '../../core/game.ts';
import { isName, tidyName } from '../../core/names.ts';
import { FEWEST_PLAYERS, type Sausage } from '../../ramser/rules.ts';
import type { Stretch } from '../../ramser/state.ts';
import { fail, LIMITS, refuse } from '../errors.ts';
import { RAMSER_NOTATION } from '../notation/moves.ts';
import type { Roster } from '../notation/roster.ts';
import { parseCard, parseWord, plain } from '../notation/values.ts';
import type { EveningSoFar, RamserDeal, RamserRecord, RamserStep, RoundInput } from '../record.ts';
import { parseSausage } from '../setup.ts';
import {
  amountOf,
  byPlayer,
  cardsOf,
  eachOf,
  type Fields,
  fieldsOf,
  itemsOf,
  playerOf,
  playersOf,
  textOf,
  uncutTextOf,
  wholeOf,
} from './fields.ts';
import { moveOf } from './moves.ts';
import { isNothing, type Node } from './node.ts';

function namedSausage(fields: Fields<'name' | 'price'>): Sausage {
  const node = fields.required('name');
  const name = tidyName(textOf(node));
  if (!isName(name)) fail({ code: 'notAName', text: name }, node);
  return { name, price: amountOf(fields.required('price')) };
}

const sausageOf = (node: Node): Sausage => namedSausage(fieldsOf(node, ['name', 'price']));

/** Each is `{ name: Cervelat, price: 4.50 }` or `Cervelat 4.50`. */
export const sausagesOf = (list: Node): Sausage[] =>
  itemsOf(list).map((node, index) => {
    if (index === LIMITS.sausages) fail({ code: 'tooMany', what: 'sausages' }, node);
    if (node.shape === 'map') return sausageOf(node);
    const refusal = { code: 'badSausage', position: index + 1 } as const;
    return parseSausage(uncutTextOf(node)) ?? refuse({ by: 'rules', refusal }, node);
  });

const ROUND_KEYS = ['players', 'dealer', 'sausages'] as const;

function roundOf(fields: Fields<(typeof ROUND_KEYS)[number]>, players: readonly Player[], roster: Roster): RoundInput {
  const [dealer, sausages] = [fields.optional('dealer'), fields.optional('sausages')];
  return {
    type: 'round',
    players,
    ...(dealer && { dealer: playerOf(dealer, roster) }),
    ...(sausages && { sausages: sausagesOf(sausages) }),
  };
}

function stepOf(node: Node, roster: Roster): RamserStep['input'] {
  if (node.shape === 'value' && plain(node.text) === 'dawn') return { type: 'dawn' };
  const entries = node.shape === 'map' ? node.entries : [];
  if (entries.some(([{ text }]) => parseWord(text, ['replace']))) {
    const { required } = fieldsOf(node, ['replace', 'by']);
    return { type: 'replace', player: playerOf(required('replace'), roster), by: playerOf(required('by'), roster) };
  }
  const [only] = entries.length === 1 ? entries : [];
  const key = only && parseWord(only[0].text, ['round', 'buyer', 'exempt']);
  if (!only || !key) return moveOf(RAMSER_NOTATION, roster, node);
  const [, value] = only;
  if (key === 'buyer') return { type: 'buyer', player: isNothing(value) ? null : playerOf(value, roster) };
  if (key === 'exempt') return { type: 'exempt', players: isNothing(value) ? [] : playersOf(value, roster) };
  const fields = fieldsOf(value, ROUND_KEYS);
  return roundOf(fields, playersOf(fields.required('players'), roster), roster);
}

function stepsOf(list: Node | undefined, roster: Roster): RamserStep[] {
  const items = itemsOf(list);
  return eachOf(list, 'move', (node, index) => {
    const after = items[index + 1];
    // In `[dani exchange 7c, 8s]` YAML sees two moves.
    if (node.shape === 'value' && after?.shape === 'value' && parseCard(after.text)) {
      fail({ code: 'unquotedComma', text: `${node.text}, ${after.text}` }, node);
    }
    return { input: stepOf(node, roster), line: node.line };
  });
}

const CARD_KEYS = ['hands', 'blind', 'stock'] as const;

function dealOf(node: Node, roster: Roster): RamserDeal {
  const fields = fieldsOf(node, [...CARD_KEYS, 'tricks', 'moves']);
  const withCards = CARD_KEYS.some((key) => fields.optional(key));
  if (withCards === (fields.optional('tricks') !== undefined)) fail({ code: 'cardsAndTricks' }, { line: node.line });
  const input: RamserDeal['input'] = withCards
    ? {
        type: 'deal',
        hands: [...byPlayer(fields.required('hands'), roster, cardsOf)].map(([player, cards]) => ({ player, cards })),
        blind: cardsOf(fields.required('blind')),
        stock: cardsOf(fields.required('stock')),
      }
    : {
        type: 'tricks',
        tricks: [...byPlayer(fields.required('tricks'), roster, wholeOf)].map(([player, tricks]) => ({
          player,
          tricks,
        })),
      };
  const lines = withCards ? { blind: fields.required('blind').line, stock: fields.required('stock').line } : undefined;
  return { line: node.line, lines, input, moves: stepsOf(fields.optional('moves'), roster) };
}

function stretchOf(node: Node, seated: readonly Player[], roster: Roster): Stretch {
  const fields = fieldsOf(node, ['players', 'tricks', 'fines', 'won']);
  const players = fields.optional('players') ? playersOf(fields.optional('players'), roster) : seated;
  const tricks = byPlayer(fields.optional('tricks'), roster, wholeOf);
  const fines = byPlayer(fields.optional('fines'), roster, amountOf);
  const won = itemsOf(fields.optional('won')).map((item) => {
    const sausage = fieldsOf(item, ['player', 'name', 'price']);
    return { player: playerOf(sausage.required('player'), roster), ...namedSausage(sausage) };
  });
  const named = [...tricks.keys(), ...fines.keys(), ...won.map(({ player }) => player)];
  if (!named.every((player) => players.includes(player))) fail({ code: 'badStart', what: 'stretches' }, node);
  const accounts = players.map((player) => ({
    player,
    tricks: tricks.get(player) ?? 0,
    fines: fines.get(player) ?? 0,
  }));
  return { accounts, won };
}

const SO_FAR_KEYS = ['deal', 'round', 'strokes', 'board', 'reached', 'stretches', 'owed'] as const;

function soFarOf(
  fields: Fields<(typeof SO_FAR_KEYS)[number]>,
  seated: readonly Player[],
  roster: Roster,
): EveningSoFar {
  const [deal, round, strokes, board, reached, stretches, owed] = SO_FAR_KEYS.map(fields.optional);
  return {
    deal: deal ? wholeOf(deal, 1) : 1,
    round: round ? wholeOf(round, 1) : 1,
    strokes: byPlayer(strokes, roster, wholeOf),
    board: board
      ? itemsOf(board).map((node) => (node.shape === 'map' ? sausageOf(node) : { name: textOf(node) }))
      : null,
    reached: reached ? playersOf(reached, roster) : null,
    stretches: stretches ? itemsOf(stretches).map((node) => stretchOf(node, seated, roster)) : null,
    owed: byPlayer(owed, roster, amountOf),
  };
}

/** Whoever takes somebody's place without having left is not at the table until then. */
function latecomersIn(steps: readonly RamserStep[]): Set<Player> {
  const [late, left] = [new Set<Player>(), new Set<Player>()];
  for (const { input } of steps) {
    if (input.type === 'round') break;
    if (input.type !== 'replace') continue;
    left.add(input.player);
    if (!left.has(input.by)) late.add(input.by);
  }
  return late;
}

export function readRamser(
  fields: Fields<'players' | 'start' | 'deals'>,
  roster: Roster,
): Pick<RamserRecord, 'start' | 'deals'> {
  const start = fieldsOf(fields.optional('start'), [...ROUND_KEYS, ...SO_FAR_KEYS, 'buyer', 'moves']);
  const moves = stepsOf(start.optional('moves'), roster);
  const deals = eachOf(fields.optional('deals'), 'deal', (deal) => dealOf(deal, roster));
  const listed = playersOf(start.optional('players') ?? fields.required('players'), roster);
  const late = latecomersIn(start.optional('players') ? [] : [...moves, ...deals.flatMap((deal) => deal.moves)]);
  const early = listed.filter((player) => !late.has(player));
  const seated = early.length < FEWEST_PLAYERS ? listed : early;
  const buyer = start.optional('buyer');
  return {
    start: {
      line: (fields.optional('start') ?? fields.required('players')).line,
      opening: roundOf(start, seated, roster),
      soFar: SO_FAR_KEYS.some(start.optional) ? soFarOf(start, seated, roster) : null,
      buyer: buyer ? playerOf(buyer, roster) : null,
      moves,
    },
    deals,
  };
}
