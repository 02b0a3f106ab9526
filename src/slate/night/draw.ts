/** Draws tables of four and five. */
import { sumOf } from '../../core/lists.ts';
import { type Random, shuffled } from '../../core/random.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../../ramser/rules.ts';
import { keyOf, type Person } from '../person.ts';
import type { Draw } from './night.ts';

export interface Layout {
  /** The larger tables first. */
  readonly sizes: readonly number[];
  /** Only with 6, 7 or 11 people, or with too few for a table. */
  readonly waiting: number;
  /** How many more would give everybody a seat. */
  readonly missing: number;
}

/** As many tables as can be filled. */
export function layoutFor(people: number): Layout {
  const tables = Math.floor(people / FEWEST_PLAYERS);
  const over = people % FEWEST_PLAYERS;
  const sizes = Array.from({ length: tables }, (_, table) => (table < over ? MOST_PLAYERS : FEWEST_PLAYERS));
  const waiting = Math.max(0, over - tables);
  return { sizes, waiting, missing: waiting > 0 || people === 0 ? FEWEST_PLAYERS - over : 0 };
}

const TRIES = 200;

const pairsAt = (table: readonly Person[]): string[] =>
  table
    .map(keyOf)
    .sort()
    .flatMap((one, at, keys) => keys.slice(at + 1).map((other) => `${one}\n${other}`));

/**
 * Of many random draws, the one in which the fewest meet again. Nobody sits out twice before all have sat out once.
 * With `keepScorers`, the first of each table stays there, since the slate is on their phone.
 */
export function drawTables(
  random: Random,
  present: readonly Person[],
  earlier: readonly Draw[],
  keepScorers: boolean,
): Draw {
  const { sizes, waiting } = layoutFor(present.length);
  const last = keepScorers ? (earlier.at(-1)?.tables ?? []) : [];
  const scorers = sizes.map((_, table) =>
    present.filter((one) => last[table]?.slice(0, 1).map(keyOf).includes(keyOf(one))),
  );
  const waited = earlier.flatMap((draw) => draw.waiting.map(keyOf));
  const waits = (person: Person): number => waited.filter((key) => key === keyOf(person)).length;
  const free = present.filter((person) => !scorers.flat().includes(person));
  const queue = shuffled(random, free).sort((a, b) => waits(a) - waits(b));
  const met = new Set(earlier.flatMap(({ tables }) => tables.flatMap(pairsAt)));
  const tries = Array.from({ length: earlier.length > 0 ? TRIES : 1 }, () => {
    const rest = shuffled(random, queue.slice(waiting));
    const tables = scorers.map((kept, table) => [...kept, ...rest.splice(0, (sizes[table] ?? 0) - kept.length)]);
    return { tables, repeats: sumOf(tables, (table) => pairsAt(table).filter((pair) => met.has(pair)).length) };
  });
  const { tables } = tries.reduce((best, next) => (next.repeats < best.repeats ? next : best));
  return { tables, waiting: queue.slice(0, waiting) };
}

/** The same draw with two people in each other's places. */
export function swapped({ tables, waiting }: Draw, one: Person, other: Person): Draw {
  const swap = (people: readonly Person[]): Person[] =>
    people.map((person) => (person === one ? other : person === other ? one : person));
  return { tables: tables.map(swap), waiting: swap(waiting) };
}
