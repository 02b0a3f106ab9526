/** Just enough to write tidy YAML, so that a table needs no parser to export. */

/** Other YAML readers would take these for something other than text. */
const RESERVED = /^(?:null|true|false|yes|no|on|off|y|n|e\d+)$/i;
const NEEDS_NO_QUOTES = /^\p{L}(?:[\p{L}\p{M}\p{N} ._'()-]*[\p{L}\p{M}\p{N}.)])?$/u;

export const inQuotes = (value: string): string =>
  JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const text = (value: string): string =>
  NEEDS_NO_QUOTES.test(value) && !RESERVED.test(value) ? value : inQuotes(value);

/** A key with its value on one line or on several. One without a value is left out. */
export type Field = readonly [key: string, value: string | readonly string[] | null];

export const flowList = (items: readonly string[]): string => `[${items.join(', ')}]`;

export function flowMap(fields: readonly (readonly [string, string | null])[]): string {
  const pairs = fields.flatMap(([key, value]) => (value === null ? [] : `${text(key)}: ${value}`));
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

export const blockMap = (fields: readonly Field[]): string[] =>
  fields.flatMap(([key, value]) => {
    if (typeof value === 'string') return [`${text(key)}: ${value}`];
    return value?.length ? [`${text(key)}:`, ...value.map((line) => `  ${line}`)] : [];
  });

/** Each item is given as its lines. */
export const blockList = (items: readonly (readonly string[])[]): string[] =>
  items.flatMap((lines) => lines.map((line, index) => (index === 0 ? `- ${line}` : `  ${line}`)));

const WIDTH = 96;

/** A list in brackets: after its key where it is short, else wrapped below it. An empty one is left out. */
export function wrappedList(items: readonly string[]): Field[1] {
  if (items.length === 0) return null;
  const lines: string[] = [];
  let line = '';
  for (const [index, item] of items.entries()) {
    const piece = `${index === 0 ? '[' : ' '}${item}${index === items.length - 1 ? ']' : ','}`;
    if (line !== '' && line.length + piece.length > WIDTH) {
      lines.push(line);
      line = '';
    }
    line += piece;
  }
  return lines.length === 0 ? line : [...lines, line];
}
