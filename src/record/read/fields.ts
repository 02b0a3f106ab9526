/** Values of the right kind from the YAML tree, or a refusal with its line. */

import type { Player } from '../../core/game.ts';
import { MOST_MONEY, type Rappen } from '../../core/money.ts';
import { fail, type Place, type RecordRefusal, within } from '../errors.ts';
import { findPlayer, type Roster } from '../notation/roster.ts';
import { nearest, parseAmountUpTo, parseSwitch, parseWhole, parseWord } from '../notation/values.ts';
import type { Vocabulary } from '../notation/vocabulary.ts';
import { isNothing, type MapNode, type Node, type ValueNode } from './node.ts';

/** The names and the words with which a record's deals are read. */
export interface Context {
  readonly roster: Roster;
  readonly vocabulary: Vocabulary;
}

export function entriesOf(node: Node): MapNode['entries'] {
  if (node.shape !== 'map') fail({ code: 'wrongShape', expected: 'map' }, node);
  return node.slip ? fail(node.slip.refusal, node.slip.node) : node.entries;
}

/** A list that is left out is empty. */
export function itemsOf(node: Node | undefined): readonly Node[] {
  if (!node) return [];
  return node.shape === 'list' ? node.items : fail({ code: 'wrongShape', expected: 'list' }, node);
}

/** The items of a list that may be too long to hold at once. */
export const streamOf = (node: Node | undefined): Iterable<Node> =>
  (node?.shape === 'list' && node.unparsed?.()) || itemsOf(node);

/** Reads each item, and counts it from 1 in the place of a refusal. */
export function eachOf<T>(node: Node | undefined, counted: keyof Place, read: (item: Node, index: number) => T): T[] {
  return Array.from(streamOf(node), (item, index) => within({ [counted]: index + 1 }, () => read(item, index)));
}

export const textOf = (node: Node): string =>
  node.shape === 'value' ? node.text : fail({ code: 'wrongShape', expected: 'value' }, node);

/** Text that may end in an amount, which YAML must not have cut at its comma. */
export function uncutTextOf(node: Node): string {
  if (node.shape === 'value' && node.cutOff) fail({ code: 'unquotedComma', text: `${node.text},${node.cutOff}` }, node);
  return textOf(node);
}

export interface Fields<Key extends string> {
  /** A key without a value counts as left out. */
  optional(key: Key): Node | undefined;
  required(key: Key): Node;
}

export function fieldsOf<const Key extends string>(node: Node | undefined, keys: readonly Key[]): Fields<Key> {
  const found = new Map<Key, Node>();
  for (const [{ text, line }, value] of node ? entriesOf(node) : []) {
    const key = parseWord(text, keys);
    if (key === null) fail({ code: 'unknownKey', text, nearest: nearest(text, keys), words: keys }, { line });
    if (found.has(key)) fail({ code: 'duplicateKey', text }, { line });
    found.set(key, value);
  }
  return {
    optional(key) {
      const value = found.get(key);
      return value && !isNothing(value) ? value : undefined;
    },
    required: (key) => found.get(key) ?? fail({ code: 'missingKey', text: key }, { line: node?.line }),
  };
}

const amountUpTo =
  (most: Rappen) =>
  (node: Node): Rappen =>
    parseAmountUpTo(most, textOf(node)) ?? fail({ code: 'notAnAmount', text: textOf(node) }, node);

export const amountOf = amountUpTo(MOST_MONEY);

/** Winnings can take a balance past what anyone may bring to a table. */
export const balanceOf = amountUpTo(1000 * MOST_MONEY);

const LARGEST_NUMBER = 1e9;

export function wholeOf(node: Node, least = 0): number {
  const number = parseWhole(textOf(node));
  const fits = number !== null && number >= least && number <= LARGEST_NUMBER;
  return fits ? number : fail({ code: 'notANumber', text: textOf(node) }, node);
}

export const switchOf = (node: Node): boolean =>
  parseSwitch(textOf(node)) ?? fail({ code: 'notASwitch', text: textOf(node) }, node);

/** One text with spaces or commas, or a list of such. */
export function cardsOf<T>(
  node: Node,
  parse: (text: string, vocabulary: Vocabulary) => T[] | RecordRefusal,
  { vocabulary }: Context,
): T[] {
  return (node.shape === 'list' ? node.items : [node]).flatMap((item) => {
    const cards = parse(textOf(item), vocabulary);
    return 'code' in cards ? fail(cards, item) : cards;
  });
}

export const playerOf = (node: Node, roster: Roster): Player => findPlayer(roster, textOf(node), node);

function onceEach(nodes: readonly Node[], roster: Roster): Player[] {
  const players = new Set<Player>();
  for (const node of nodes) {
    const player = playerOf(node, roster);
    if (players.has(player)) fail({ code: 'nameTwice', text: player }, node);
    players.add(player);
  }
  return [...players];
}

export const playersOf = (node: Node | undefined, roster: Roster): Player[] => onceEach(itemsOf(node), roster);

/** A map with players as keys. */
export function byPlayer<T>(node: Node | undefined, roster: Roster, read: (value: Node) => T): Map<Player, T> {
  const entries = node ? entriesOf(node) : [];
  const keys: ValueNode[] = entries.map(([key]) => key);
  const players = onceEach(keys, roster);
  return new Map(entries.map(([, value], index) => [players[index] as Player, read(value)]));
}
