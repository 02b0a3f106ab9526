/** Reads a book through the engine's evening, and finds what a correction has left open. */
import { isRefusal, type Player } from '../../core/game.ts';
import { applyToEvening } from '../../ramser/bookkeeping.ts';
import { finesOf, judgeEvening, roundIsFresh } from '../../ramser/evening.ts';
import type { EveningEvent } from '../../ramser/events.ts';
import { ramser } from '../../ramser/game.ts';
import type { EveningInput } from '../../ramser/moves.ts';
import type { RamserRules } from '../../ramser/rules.ts';
import type { Evening } from '../../ramser/state.ts';
import { type Book, type BookLine, type Contents, contentsOf } from './book.ts';

/** A line that counts. */
export interface Entry {
  readonly line: BookLine;
  /** The line's input, as far as it still holds. */
  readonly input: EveningInput;
  readonly before: Evening;
  readonly events: readonly EveningEvent[];
}

export interface Reading extends Contents {
  /** As far as it could be read: up to the open pick, if there is one. */
  readonly evening: Evening;
  readonly entries: readonly Entry[];
  /** After a correction, the line at which a sausage is due and has not been picked. Later lines wait for it. */
  readonly waiting: BookLine | null;
  readonly nameOf: (player: Player) => string;
}

/** Nobody owes more than the fines that a correction has left them. */
const fitted = (evening: Evening, input: EveningInput): EveningInput =>
  input.type === 'owe' ? { ...input, amount: Math.min(input.amount, finesOf(evening, input.player)) } : input;

export function readLines(
  rules: RamserRules,
  lines: readonly BookLine[],
): Pick<Reading, 'evening' | 'entries' | 'waiting'> {
  let { evening } = ramser.start(rules);
  const entries: Entry[] = [];
  for (const line of lines) {
    const { reached } = evening;
    const { among } = line;
    const input = fitted(evening, line.input);
    // The pick stays in the book, and counts again if another correction brings its sausage back.
    if (input.type === 'pick' && !reached.includes(input.player)) continue;
    const hasNewRival = among !== undefined && reached.some((player) => !among.includes(player));
    const events = hasNewRival ? null : judgeEvening(evening, input);
    if (events && !isRefusal(events)) {
      entries.push({ line, input, before: evening, events });
      evening = events.reduce(applyToEvening, evening);
    } else if (reached.length > 0) return { evening, entries, waiting: line };
  }
  return { evening, entries, waiting: null };
}

const readings = new WeakMap<Book, Reading>();

export function readBook(book: Book): Reading {
  const known = readings.get(book);
  if (known) return known;
  const contents = contentsOf(book);
  const names = new Map(contents.people.map(({ player, name }) => [player, name]));
  const nameOf = (player: Player): string => names.get(player) ?? player;
  const reading = { ...contents, ...readLines(contents.rules, contents.lines), nameOf };
  readings.set(book, reading);
  return reading;
}

/** The lines for inputs that are known to be legal, such as those of a record. */
export function linesFor(rules: RamserRules, inputs: readonly EveningInput[]): BookLine[] {
  const plain = inputs.map((input, id) => ({ id, input }));
  return readLines(rules, plain).entries.map(({ line, before }) =>
    line.input.type === 'pick' ? { ...line, among: before.reached } : line,
  );
}

/** A change of players or sausages that wiped a round before its last sausage. */
export const cutsRoundShort = ({ input, before }: Entry): boolean => input.type === 'round' && !roundIsFresh(before);
