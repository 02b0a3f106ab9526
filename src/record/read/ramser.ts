import type { Card } from '../../core/cards.ts';
import type { Player } from '../../core/game.ts';
import { isName, tidyName } from '../../core/names.ts';
import { BAELLI } from '../../ramser/cards.ts';
import { FEWEST_PLAYERS, type Sausage } from '../../ramser/rules.ts';
import type { Stretch } from '../../ramser/state.ts';
import { fail, LIMITS, refuse } from '../errors.ts';
import { parseCards } from '../notation/cards.ts';
import type { Roster } from '../notation/roster.ts';
import { parseCard, parseWord, plain } from '../notation/values.ts';
import { RAMSER_NOTATION } from '../notation/verbs.ts';
import type { EveningSoFar, RamserDeal, RamserRecord, RamserStep, RoundInput } from '../record.ts';
import { parseSausage } from '../setup.ts';
import {
  amountOf,
  byPlayer,
  type Context,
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

/** An entry in `moves` that belongs to no player. */
function entryOf(node: Node, roster: Roster): RamserStep['input'] | null {
  if (node.shape === 'value' && plain(node.text) === 'dawn') return { type: 'dawn' };
  const entries = node.shape === 'map' ? node.entries : [];
  if (entries.some(([{ text }]) => parseWord(text, ['replace']))) {
    const { required } = fieldsOf(node, ['replace', 'by']);
    return { type: 'replace', player: playerOf(required('replace'), roster), by: playerOf(required('by'), roster) };
  }
  const [only] = entries.length === 1 ? entries : [];
  const key = only && parseWord(only[0].text, ['round', 'buyer', 'exempt']);
  if (!only || !key) return null;
  const [, value] = only;
  if (key === 'buyer') return { type: 'buyer', player: isNothing(value) ? null : playerOf(value, roster) };
  if (key === 'exempt') return { type: 'exempt', players: isNothing(value) ? [] : playersOf(value, roster) };
  const fields = fieldsOf(value, ROUND_KEYS);
  return roundOf(fields, playersOf(fields.required('players'), roster), roster);
}

function stepsOf(list: Node | undefined, context: Context): RamserStep[] {
  const items = itemsOf(list);
  return eachOf(list, 'move', (node, index) => {
    const after = items[index + 1];
    // In `[dani exchange 7c, 8s]` YAML sees two moves.
    if (node.shape === 'value' && after?.shape === 'value' && parseCard(after.text)) {
      fail({ code: 'unquotedComma', text: `${node.text}, ${after.text}` }, node);
    }
    const input = entryOf(node, context.roster);
    return input ? { input, line: node.line } : moveOf(RAMSER_NOTATION, context, node);
  });
}

const CARD_KEYS = ['hands', 'blind', 'stock', 'turned'] as const;

function dealtCards(fields: Fields<(typeof CARD_KEYS)[number]>, context: Context): Omit<RamserDeal, 'moves'> {
  const turned = fields.optional('turned');
  if (turned && fields.optional('stock')) fail({ code: 'turnedAndStock' }, turned);
  const given = (key: 'hands' | 'blind') => (turned ? fields.optional(key) : fields.required(key));
  const isUnknown = (node: Node): boolean => !!turned && node.shape === 'value' && /^[?\s]*$/.test(node.text);
  const cards = (node: Node | undefined): Card[] =>
    !node || isUnknown(node) ? [] : cardsOf(node, parseCards, context);
  const hands = [...byPlayer(given('hands'), context.roster, cards)]
    .map(([player, held]) => ({ player, cards: held }))
    .filter((hand) => !turned || hand.cards.length > 0);
  const [blind, stock] = [given('blind'), turned ?? fields.required('stock')];
  // The Bälli was turned first, in whichever order the two cards are written.
  const top = turned ? cards(stock).sort((a, b) => Number(b === BAELLI) - Number(a === BAELLI)) : cards(stock);
  const input = { type: 'deal', hands, blind: cards(blind), stock: top } as const;
  return { input, lines: { blind: blind?.line, stock: stock.line }, ...(turned && { asSeen: true }) };
}

function countedTricks(node: Node, roster: Roster): Omit<RamserDeal, 'moves'> {
  const tricks = [...byPlayer(node, roster, wholeOf)].map(([player, count]) => ({ player, tricks: count }));
  return { input: { type: 'tricks', tricks } };
}

function dealOf(node: Node, context: Context): RamserDeal {
  const fields = fieldsOf(node, [...CARD_KEYS, 'tricks', 'moves']);
  const tricks = fields.optional('tricks');
  if (CARD_KEYS.some(fields.optional) === (tricks !== undefined)) fail({ code: 'cardsAndTricks' }, { line: node.line });
  const given = tricks ? countedTricks(tricks, context.roster) : dealtCards(fields, context);
  return { line: node.line, ...given, moves: stepsOf(fields.optional('moves'), context) };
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
  context: Context,
): Pick<RamserRecord, 'start' | 'deals'> {
  const { roster } = context;
  const start = fieldsOf(fields.optional('start'), [...ROUND_KEYS, ...SO_FAR_KEYS, 'buyer', 'moves']);
  const moves = stepsOf(start.optional('moves'), context);
  const deals = eachOf(fields.optional('deals'), 'deal', (deal) => dealOf(deal, context));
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
