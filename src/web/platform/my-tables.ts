/** The tables that this device has been to, with the secret that keeps its seat at each. */

import { randomHex } from '../../client/entropy.ts';
import type { GameName } from '../../table/protocol/protocol.ts';
import { isObject, stored } from './storage.ts';

export const isToken = (token: unknown): token is string =>
  typeof token === 'string' && /^[0-9a-f]{32,64}$/.test(token);

/** `visitor` has not chosen between a seat and watching; `inviting` has opened the table and is showing the code. */
const ROLES = ['visitor', 'watcher', 'inviting', 'player', 'left'] as const;

export interface MyTable {
  /** A server's id, or `soloId(game)`. */
  readonly id: string;
  readonly token: string;
  /** Kept while the table is asked to take it in place of `token`, in case the answer is lost. */
  readonly nextToken?: string | undefined;
  readonly role: (typeof ROLES)[number];
  readonly game: string | null;
  /** The other people there. */
  readonly company: readonly string[];
  /** The evening has been settled. */
  readonly over: boolean;
  readonly seenAt: number;
}

const MOST_TABLES = 100;

function readTable(found: unknown): MyTable[] {
  if (!isObject(found) || typeof found.id !== 'string' || !isToken(found.token)) return [];
  return [
    {
      id: found.id,
      token: found.token,
      ...(isToken(found.nextToken) && { nextToken: found.nextToken }),
      role: ROLES.find((role) => role === found.role) ?? 'visitor',
      game: typeof found.game === 'string' ? found.game : null,
      company: Array.isArray(found.company) ? found.company.map(String) : [],
      over: found.over === true,
      seenAt: Number(found.seenAt) || 0,
    },
  ];
}

/** The latest first. */
export const myTables = stored('tables', 1, (found): readonly MyTable[] =>
  Array.isArray(found) ? found.flatMap(readTable) : [],
);

export const soloId = (game: GameName): string => `solo-${game}`;

export const newToken = (): string => randomHex(24);

export const myTable = (id: string): MyTable | undefined => myTables.get().find((table) => table.id === id);

export const hasSeat = ({ role }: Pick<MyTable, 'role'>): boolean => role === 'player' || role === 'inviting';

const allBut = (id: string) => myTables.get().filter((table) => table.id !== id);

export function rememberTable(id: string, change: Partial<MyTable> = {}): MyTable {
  const known = myTable(id) ?? { id, token: newToken(), role: 'visitor', game: null, company: [], over: false };
  const table = { ...known, ...change, seenAt: Date.now() };
  myTables.set([table, ...allBut(id)].slice(0, MOST_TABLES));
  return table;
}

export const forgetTable = (id: string): void => myTables.set(allBut(id));
