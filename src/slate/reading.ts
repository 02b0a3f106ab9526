/** Reads a book through the engine's evening, and finds what a correction has left open. */
import { type Player, step } from '../core/game.ts';
import { finesOf, roundIsFresh } from '../ramser/evening.ts';
import type { RamserEvent } from '../ramser/events.ts';
import { ramser } from '../ramser/game.ts';
import type { EveningInput } from '../ramser/moves.ts';
import type { RamserRules } from '../ramser/rules.ts';
import type { Evening } from '../ramser/state.ts';
import { type Book, type BookLine, type Edit, linesOf } from './book.ts';

/** A line that counts. */
export interface Entry {
  /** Its place among the book's lines. */
  readonly at: number;
  readonly input: EveningInput;
  readonly before: Evening;
  readonly events: readonly RamserEvent[];
}

export interface Reading {
  /** As far as it could be read: up to the open pick, if there is one. */
  readonly evening: Evening;
  readonly entries: readonly Entry[];
  /** Where the answer goes when a sausage is due. It may replace a pick that no longer fits. */
  readonly openPick: Pick<Edit, 'at' | 'remove'> | null;
  /** Later lines wait for that answer. */
  readonly isCorrection: boolean;
  /** The places of picks for which no sausage is due any more. */
  readonly withdrawn: readonly number[];
}

const samePlayers = (some: readonly Player[], others: readonly Player[]): boolean =>
  some.length === others.length && some.every((player) => others.includes(player));

/** Nobody owes more than the fines that a correction has left them. */
const fitted = (evening: Evening, input: EveningInput): EveningInput =>
  input.type === 'owe' ? { ...input, amount: Math.min(input.amount, finesOf(evening, input.player)) } : input;

export function readLines(rules: RamserRules, lines: readonly BookLine[]): Reading {
  let state = ramser.start(rules);
  const entries: Entry[] = [];
  const withdrawn: number[] = [];
  for (const [at, line] of lines.entries()) {
    const { evening } = state;
    const input = fitted(evening, line.input);
    const outdated = line.among !== undefined && !samePlayers(line.among, evening.reached);
    const result = outdated ? null : step(ramser, state, input);
    if (result && 'state' in result) {
      entries.push({ at, input, before: evening, events: result.events });
      state = result.state;
    } else if (evening.reached.length > 0) {
      const openPick = { at, remove: input.type === 'pick' ? 1 : 0 } as const;
      return { evening, entries, openPick, isCorrection: true, withdrawn };
    } else if (input.type === 'pick') withdrawn.push(at);
  }
  const { evening } = state;
  const openPick = evening.reached.length > 0 ? ({ at: lines.length, remove: 0 } as const) : null;
  return { evening, entries, openPick, isCorrection: false, withdrawn };
}

const readings = new WeakMap<Book, Reading>();

export function readBook(book: Book): Reading {
  const reading = readings.get(book) ?? readLines(book.rules, linesOf(book));
  readings.set(book, reading);
  return reading;
}

/** The lines for inputs that are known to be legal, such as those of a record. */
export function linesFor(rules: RamserRules, inputs: readonly EveningInput[]): BookLine[] {
  const plain = inputs.map((input) => ({ input }));
  return readLines(rules, plain).entries.map(({ input, before }) =>
    input.type === 'pick' ? { input, among: before.reached } : { input },
  );
}

/** A change of players or sausages that wiped a round before its last sausage. */
export const cutsRoundShort = ({ input, before }: Entry): boolean => input.type === 'round' && !roundIsFresh(before);
