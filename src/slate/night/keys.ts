/**
 * Who may write at a night. All follows from the organiser's random key, so links can be made without a signal.
 * The night's id is that key's hash, and its plan shows only the hashes of the tables' keys: both are safe to give
 * to watchers.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { changed } from '../../core/lists.ts';
import type { Draw, Night, NightTable } from './night.ts';

export const hashOf = (key: string): string => bytesToHex(sha256(utf8ToBytes(key))).slice(0, 32);

const derivedKey = (key: string, table: number, turn: number): string => hashOf(`${key} table ${table} turn ${turn}`);

const lockedTable = (key: string, table: number, turn: number): Pick<NightTable, 'turn' | 'lock'> => ({
  turn,
  lock: hashOf(derivedKey(key, table, turn)),
});

/** The key with which this device may write a table's slate. One that the organiser has replaced does not count. */
export function tableKey({ access, tables }: Night, table: number): string | null {
  const planned = tables[table - 1];
  if (access.key !== null && planned) return derivedKey(access.key, table, planned.turn);
  const key = access.tableKeys.find((each) => each.table === table)?.key ?? null;
  return key !== null && (!planned || planned.lock === hashOf(key)) ? key : null;
}

export function withTableKey(night: Night, table: number, key: string): Night {
  const others = night.access.tableKeys.filter((each) => each.table !== table);
  return { ...night, access: { ...night.access, tableKeys: [...others, { table, key }] } };
}

/** Adds a draw, and the tables that it needs beyond those there are. */
export function withDraw(night: Night, key: string, draw: Draw): Night {
  const added = draw.tables
    .map((_, at) => ({ ...lockedTable(key, at + 1, 1), buyer: null }))
    .slice(night.tables.length);
  return { ...night, tables: [...night.tables, ...added], draws: [...night.draws, draw] };
}

export const withNewTableKey = (night: Night, key: string, table: number): Night => ({
  ...night,
  tables: changed(
    night.tables,
    (_, at) => at === table - 1,
    (old) => ({ ...old, ...lockedTable(key, table, old.turn + 1) }),
  ),
});
