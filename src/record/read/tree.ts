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

function eventsOf(text: string): Event[] {
  try {
    // A value inside the deepest list counts as a level too.
    return parseEvents(text, { maxDepth: LIMITS.depth + 2 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { reason, mark } = error;
    const place = { line: mark && mark.line + 1 };
    if (reason.includes('maxDepth')) fail({ code: 'tooDeep' }, place);
    if (reason.includes('tab characters')) fail({ code: 'tabIndent' }, place);
    const [amount] = /\d+,-+/.exec(mark ? text.slice(Math.max(0, mark.position - 12), mark.position + 2) : '') ?? [];
    return fail(amount ? { code: 'unquotedComma', text: amount } : { code: 'badYaml', reason }, place);
  }
}

function lineCounter(text: string): (offset: number) => number {
  let line = 1;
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

function documentsOf(text: string, events: readonly Event[]): Node[] {
  const lineAt = lineCounter(text);
  const anchors = new Map<string, { node: Node; size: number }>();
  let position = 0;
  /** What has been read, with every alias written out. */
  let size = 0;

  const closes = (): boolean => events[position]?.type === EVENT_ID.POP && ++position > 0;

  function contentOfMap(depth: number, flow: boolean): Pick<MapNode, 'entries' | 'slip'> {
    const entries: (readonly [ValueNode, Node])[] = [];
    let slip: Slip | undefined;
    while (!closes()) {
      const event = events[position];
      const key = node(undefined, depth, flow);
      if (key.shape !== 'value') fail({ code: 'wrongShape', expected: 'value' }, key);
      if (flow && event?.type === EVENT_ID.SCALAR && !matchAt(COLON, text, Math.max(0, event.valueEnd))) {
        slip ??= slipBehind(key, entries.at(-1)?.[1]);
      }
      entries.push([key, node(key.text, depth, flow)]);
    }
    return { entries, slip };
  }

  function content(event: Event | undefined, at: string | undefined, depth: number, flow: boolean): Node {
    if (event?.type === EVENT_ID.SCALAR) {
      const value = getScalarValue(text, event);
      const quoted = event.style !== SCALAR_STYLE.PLAIN;
      const mayBeCut = flow && !quoted && /\d/.test(value.slice(-1));
      const cutOff = mayBeCut ? matchAt(REST_OF_NUMBER, text, event.valueEnd)?.[1] : undefined;
      size += value.length;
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
    size += anchor.size;
    if (size > LIMITS.bytes) fail({ code: 'tooBig' }, { line });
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
    const sizeBefore = size++;
    const built = content(event, at, depth, flow);
    if (name) anchors.set(name, { node: built, size: size - sizeBefore });
    return built;
  }

  const documents: Node[] = [];
  while (events[position++]) {
    while (!closes()) documents.push(node(undefined, 1, false));
  }
  return documents;
}

export function parseTree(source: string): Node {
  checkValueCount(source);
  checkNamesGame(source);
  // People and formatters put a closing bracket under its key, where the parser wants it further in.
  const text = source.replace(/^( *)(?=[\]}])/gm, '$1  ');
  const [root, second] = documentsOf(text, eventsOf(text)).filter((document) => !isNothing(document));
  if (second) fail({ code: 'severalRecords' }, second);
  return root ?? fail({ code: 'empty' });
}
