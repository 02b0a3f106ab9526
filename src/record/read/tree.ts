/** Parses YAML into a tree of text with line numbers. */

import {
  COLLECTION_STYLE,
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from 'js-yaml';
import { fail, LIMITS } from '../errors.ts';
import { wordKey } from '../notation/values.ts';
import { type LongList, longListUnder, type Piece, withoutList } from './long-lists.ts';
import { isNothing, type MapNode, type Node, type Slip, type ValueNode } from './node.ts';

/** The parser holds all its events at once, so a flood of tiny values is counted and refused before it starts. */
function checkValueCount(text: string): void {
  if (text.length <= LIMITS.values) return;
  const starts = /[,:[{]|[-?]\s/g;
  for (let count = 0; starts.test(text); count++) {
    if (count === LIMITS.values) fail({ code: 'tooMany', what: 'values' });
  }
}

/** Up to this length, parsing is quick and its errors say more. */
const LONGEST_UNNAMED = 2_000_000;

/** A log or a data dump that was given by mistake would take seconds and a gigabyte to parse. */
function checkNamesGame(text: string): void {
  if (text.length > LONGEST_UNNAMED && !/\bgame["']?\s*:/i.test(text)) fail({ code: 'notARecord' });
}

function eventsOf({ text, linesBefore }: Piece): Event[] {
  try {
    // A value inside the deepest list counts as a level too.
    return parseEvents(text, { maxDepth: LIMITS.depth + 2 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { reason, mark } = error;
    const place = { line: mark && mark.line + 1 + linesBefore };
    if (reason.includes('maxDepth')) fail({ code: 'tooDeep' }, place);
    if (reason.includes('tab characters')) fail({ code: 'tabIndent' }, place);
    const [amount] = /\d+,-+/.exec(mark ? text.slice(Math.max(0, mark.position - 12), mark.position + 2) : '') ?? [];
    return fail(amount ? { code: 'unquotedComma', text: amount } : { code: 'badYaml', reason }, place);
  }
}

function lineCounter({ text, linesBefore }: Piece): (offset: number) => number {
  let line = 1 + linesBefore;
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };
}

const REST_OF_NUMBER = /,(\d{1,3}|[–—])(?= ?(?:chf|fr\.?|%)? *[,\]}\n])/iy;
const COLON = /["']?\s*:/y;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Why a key has no colon after it: in `{ stake: 8,50 }` YAML sees a key `50`, and in `{ stake:8 }` a key `stake:8`. */
function slipBehind(key: ValueNode, before: Node | undefined): Slip | undefined {
  if (key.text.includes(':')) return { refusal: { code: 'spaceAfterColon', text: key.text }, node: key };
  if (before?.shape !== 'value') return undefined;
  return { refusal: { code: 'unquotedComma', text: `${before.text},${key.text}` }, node: before };
}

/** What the pieces of one record share. */
interface Aliases {
  readonly anchors: Map<string, { node: Node; size: number }>;
  /** What has been read, with every alias written out. */
  size: number;
}

/** `key` and `level` say where the piece stands in the record. */
function documentsOf(piece: Piece, read: Aliases, key?: string, level = 1): Node[] {
  checkValueCount(piece.text);
  const [{ text }, { anchors }] = [piece, read];
  const events = eventsOf(piece);
  const lineAt = lineCounter(piece);
  let position = 0;

  const closes = (): boolean => events[position]?.type === EVENT_ID.POP && ++position > 0;

  function contentOfMap(depth: number, flow: boolean): Pick<MapNode, 'entries' | 'slip'> {
    const entries: (readonly [ValueNode, Node])[] = [];
    let slip: Slip | undefined;
    while (!closes()) {
      const event = events[position];
      const name = node(undefined, depth, flow);
      if (name.shape !== 'value') fail({ code: 'wrongShape', expected: 'value' }, name);
      if (flow && event?.type === EVENT_ID.SCALAR && !matchAt(COLON, text, Math.max(0, event.valueEnd))) {
        slip ??= slipBehind(name, entries.at(-1)?.[1]);
      }
      entries.push([name, node(name.text, depth, flow)]);
    }
    return { entries, slip };
  }

  function content(event: Event | undefined, at: string | undefined, depth: number, flow: boolean): Node {
    if (event?.type === EVENT_ID.SCALAR) {
      const value = getScalarValue(text, event);
      const quoted = event.style !== SCALAR_STYLE.PLAIN;
      const mayBeCut = flow && !quoted && /\d/.test(value.slice(-1));
      const cutOff = mayBeCut ? matchAt(REST_OF_NUMBER, text, event.valueEnd)?.[1] : undefined;
      read.size += value.length;
      return { shape: 'value', line: lineAt(event.valueStart), at, text: value, quoted, cutOff };
    }
    if (event?.type !== EVENT_ID.SEQUENCE && event?.type !== EVENT_ID.MAPPING) throw new Error('Missing YAML node');
    const line = lineAt(event.start);
    if (depth > LIMITS.depth) fail({ code: 'tooDeep' }, { line });
    const inFlow = event.style === COLLECTION_STYLE.FLOW;
    if (event.type === EVENT_ID.SEQUENCE) {
      const items: Node[] = [];
      while (!closes()) items.push(node(at, depth + 1, inFlow));
      return { shape: 'list', line, at, items };
    }
    const { entries, slip } = contentOfMap(depth + 1, inFlow);
    return { shape: 'map', line, at, entries, slip };
  }

  function alias(name: string, line: number): Node {
    const anchor = anchors.get(name);
    if (!anchor) fail({ code: 'badYaml', reason: `no anchor is called ${name.slice(0, 40)}` }, { line });
    read.size += anchor.size;
    if (read.size > LIMITS.bytes) fail({ code: 'tooBig' }, { line });
    return anchor.node;
  }

  function node(at: string | undefined, depth: number, flow: boolean): Node {
    const event = events[position++];
    const name = event && 'anchorStart' in event && text.slice(event.anchorStart, event.anchorEnd);
    if (event?.type === EVENT_ID.ALIAS) return alias(name || '', lineAt(event.anchorStart));
    // YAML would drop the `!anna` of `!anna hit` as a tag.
    if (event && 'tagStart' in event && event.tagStart >= 0 && !text.startsWith('!!str', event.tagStart)) {
      fail({ code: 'badYaml', reason: 'text that starts with ! needs quotes' }, { line: lineAt(event.tagStart) });
    }
    const sizeBefore = read.size++;
    const built = content(event, at, depth, flow);
    if (name) anchors.set(name, { node: built, size: read.size - sizeBefore });
    return built;
  }

  const documents: Node[] = [];
  while (events[position++]) {
    while (!closes()) documents.push(node(key, level, false));
  }
  return documents;
}

/** Up to this length, a record is parsed at once. */
const LONGEST_AT_ONCE = 200_000;

const LONG_LISTS = ['deals', 'proofs'];

/** A record has about a dozen keys at its top. */
const MOST_TOP_LINES = 50;

/** Text with more lines at the margin than a record has keys is wrong within them, so the rest need not be parsed. */
function upToFault(text: string): string {
  const keys = /^[^\s#-]/gm;
  // In braces, as in JSON, any line may stand at the margin.
  if (/^(?:--- *)?[{[]/m.test(text.trimStart())) return text;
  for (let count = 0; count < MOST_TOP_LINES; count++) if (!keys.test(text)) return text;
  return text.slice(0, keys.lastIndex - 1);
}

function rootOf(text: string, read: Aliases): Node {
  const [root, second] = documentsOf({ text, linesBefore: 0 }, read).filter((document) => !isNothing(document));
  if (second) fail({ code: 'severalRecords' }, second);
  return root ?? fail({ code: 'empty' });
}

/** `null` if a list that was cut out turns out not to have been the record's own. */
function rootInPieces(whole: string, read: Aliases): Node | null {
  const lists = new Map<string, LongList>();
  let text = whole;
  for (const key of LONG_LISTS) {
    const list = longListUnder(key, text);
    // What follows the list may be an alias of something in it.
    if (!list || (text.includes('*', list.to) && text.slice(list.from, list.to).includes('&'))) continue;
    lists.set(key, list);
    text = withoutList(text, list);
  }
  const root = rootOf(upToFault(text), read);
  if (root.shape !== 'map') return root;
  const entries = root.entries.map(([name, value]): MapNode['entries'][number] => {
    const list = lists.get(wordKey(name.text));
    if (!list || !(value.shape === 'list' ? value.items.length === 0 : isNothing(value))) return [name, value];
    lists.delete(wordKey(name.text));
    function* unparsed(): Iterable<Node> {
      for (const piece of list?.pieces ?? []) {
        for (const part of documentsOf(piece, read, name.text, 2)) yield* part.shape === 'list' ? part.items : [part];
      }
    }
    return [name, { shape: 'list', line: name.line, at: name.text, items: [], unparsed }];
  });
  return lists.size === 0 || upToFault(text) !== text ? { ...root, entries } : null;
}

export function parseTree(source: string): Node {
  checkNamesGame(source);
  // People and formatters put a closing bracket under its key, where the parser wants it further in.
  const text = source.replace(/^( *)(?=[\]}])/gm, '$1  ');
  const fresh = (): Aliases => ({ anchors: new Map(), size: 0 });
  return (text.length > LONGEST_AT_ONCE && rootInPieces(text, fresh())) || rootOf(text, fresh());
}
