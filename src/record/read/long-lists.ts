/**
 * The YAML parser holds all that it has read at once, in some forty times the size of the text. So the long lists of a
 * long record are cut out of it, between their items, to be parsed a piece at a time.
 */

/** Text with the number of lines before it. */
export interface Piece {
  readonly text: string;
  readonly linesBefore: number;
}

export interface LongList {
  /** Where the list stood: its first character, and the one after its last. */
  readonly from: number;
  readonly to: number;
  /** Each is a list of its own. */
  readonly pieces: readonly Piece[];
}

const PIECE_LENGTH = 50_000;

function linesIn(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** `cuts` are where each piece starts, and then where the last one ends. */
function listFrom(text: string, cuts: readonly number[], asList: (items: string) => string): LongList {
  const [from = 0] = cuts;
  let linesBefore = linesIn(text, 0, from);
  const pieces = cuts.slice(1).map((to, index) => {
    const items = text.slice(cuts[index], to);
    const piece = { text: asList(items), linesBefore };
    linesBefore += linesIn(items, 0, items.length);
    return piece;
  });
  return { from, to: cuts.at(-1) ?? from, pieces };
}

/** Items that start with dashes. Whatever belongs to one is indented further than its dash. */
function dashedList(text: string, from: number): LongList | null {
  const lines = /^( *)(-(?=\s)|[^\s#])/gm;
  lines.lastIndex = from;
  const first = lines.exec(text);
  if (first?.[2] !== '-') return null;
  const indent = first[1]?.length ?? 0;
  const cuts = [first.index];
  for (let line = lines.exec(text); ; line = lines.exec(text)) {
    const depth = line?.[1]?.length ?? 0;
    if (line && depth > indent) continue;
    const isItem = !!line && depth === indent && /^-\s/.test(text.slice(line.index + depth, line.index + depth + 2));
    if (!line || !isItem) return listFrom(text, [...cuts, line?.index ?? text.length], (items) => items);
    if (line.index - (cuts.at(-1) ?? 0) > PIECE_LENGTH) cuts.push(line.index);
  }
}

/** Items in brackets, as in JSON. A quote opens a string only where a value starts, so `1'000` is none. */
function bracketedList(text: string, from: number): LongList | null {
  const marks = /[[\]{},]|(?=["'])(?<=[[{,:]\s*)(?:"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*(?:''[^']*)*')|(?<=\s)#.*/g;
  marks.lastIndex = from;
  const cuts = [from];
  let depth = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    const [found] = mark;
    if (found === '[' || found === '{') depth++;
    else if (found === ']' || found === '}') depth--;
    else if (found === ',' && depth === 0 && mark.index - (cuts.at(-1) ?? 0) > PIECE_LENGTH) cuts.push(mark.index + 1);
    if (depth < 0) return listFrom(text, [...cuts, mark.index], (items) => `[${items} ]`);
  }
  return null;
}

/** The list under a key of the record, unless it is written in some unusual way. */
export function longListUnder(key: string, text: string): LongList | null {
  const found = new RegExp(String.raw`(?:^ *|[{,]\s*)["']?${key}["']? *:(?:(\s*\[)| *(?:#.*)?$)`, 'im').exec(text);
  if (!found) return null;
  return (found[1] ? bracketedList : dashedList)(text, found.index + found[0].length);
}

/** A closing bracket must stand further in than its key. */
const BRACKET_INDENT = ' '.repeat(16);

/** The text with the list emptied, and every other line where it was. */
export const withoutList = (text: string, { from, to }: LongList): string =>
  text.slice(0, from) +
  '\n'.repeat(linesIn(text, from, to)) +
  (text[to] === ']' ? BRACKET_INDENT : '') +
  text.slice(to);
