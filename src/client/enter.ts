/** A program's ways to a table: opening one, joining one, watching one. */

import WebSocket from 'isomorphic-ws';
import { checkOptionsOf } from '../core/slips.ts';
import type { GameName, Settings } from '../table/protocol/protocol.ts';
import type { Dial } from './connection.ts';
import { randomHex } from './entropy.ts';
import { TableClient } from './table-client.ts';
import { TableError } from './table-error.ts';

export interface JoinOptions {
  readonly name: string;
  /** The secret of a seat. Pass an earlier client's `token` to take up its seat again. */
  readonly token?: string;
  /** Asks the host even at an open door, who can give back a seat whose token was lost. */
  readonly knock?: boolean;
}

export interface OpenOptions extends Omit<JoinOptions, 'knock'> {
  readonly game: GameName;
  /** The house rules that differ from the game's usual ones. */
  readonly rules?: Readonly<Record<string, unknown>>;
  readonly bots?: number;
  readonly settings?: Partial<Settings>;
  /** For a server that asks for one. */
  readonly password?: string;
}

const PATIENCE_MS = 15_000;
const INVITATION = /#\/table\/([0-9a-f]{32})(?:\/seat\/([0-9a-f]{32,64}))?/;

/** A malformed token would never be answered. */
function checkOptions<Options extends { readonly token?: string }>(
  of: string,
  options: Options,
  known: readonly (keyof Options)[],
): void {
  checkOptionsOf(of, options, known);
  if (options.token !== undefined && !/^[0-9a-f]{32,64}$/.test(String(options.token))) {
    throw new RangeError('A token is 32 to 64 lower-case hex digits. Leave it out for a new one');
  }
}

/** The app's own address, from which the routes are relative. */
function appAt(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new RangeError(`An address starts with http:// or https://, unlike ${JSON.stringify(address)}`);
  }
  return new URL(url.pathname.replace(/(\/index\.html|\/)?$/, '/'), url.origin);
}

/** Gives the table's id, which both routes answer with. */
async function call(doing: string, url: URL, body?: object): Promise<string> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const answer = await fetch(url, { ...(body && post), signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.json())
    .catch((cause: unknown) => {
      throw new TableError(doing, { code: 'unreachable' }, { cause });
    });
  const { id, refusal = { code: 'unreachable' } } = Object(answer);
  if (typeof id !== 'string') throw new TableError(doing, refusal);
  return id;
}

const dialTo =
  (url: URL): Dial =>
  ({ opened, received, closed }) => {
    const socket = new WebSocket(url.href.replace(/^http/, 'ws'));
    socket.onopen = opened;
    socket.onmessage = ({ data }) => received(String(data));
    socket.onclose = ({ code }) => closed(code);
    // Every error is followed by a close.
    socket.onerror = () => {};
    return { send: (text) => socket.readyState === socket.OPEN && socket.send(text), close: () => socket.close() };
  };

const arrive = (app: URL, id: string, token: string): Promise<TableClient> =>
  TableClient.connect(`${app.href}#/table/${id}`, token, dialTo(new URL(`api/tables/${id}/socket`, app)));

/** Opens a table on the server at that address, and sits down as its host. */
export async function openTable(server: string, options: OpenOptions): Promise<TableClient> {
  checkOptions('openTable', options, ['game', 'name', 'token', 'rules', 'bots', 'settings', 'password']);
  checkOptionsOf('settings', options.settings ?? {}, ['turnSeconds', 'botLevel']);
  const { token = randomHex(24) } = options;
  const app = appAt(server);
  return arrive(app, await call('open a table', new URL('api/tables', app), { ...options, token }), token);
}

/** Comes to a table without joining. With a member's token, or the private link of a seat, it is that member. */
export async function watchTable(link: string, options: { readonly token?: string } = {}): Promise<TableClient> {
  checkOptions('watchTable', options, ['token']);
  const [, id, seatToken] = INVITATION.exec(link) ?? [];
  if (!id) throw new RangeError(`A table's link ends in #/table/ and its id, unlike ${JSON.stringify(link)}`);
  const app = appAt(link);
  // A socket would go on trying for ever, so a wrong address is found out first.
  await call('find the table', new URL(`api/tables/${id}`, app));
  return arrive(app, id, options.token ?? seatToken ?? randomHex(24));
}

/** Joins by an invitation's link. At a closed door it knocks, and waits for the host. */
export async function joinTable(link: string, options: JoinOptions): Promise<TableClient> {
  checkOptions('joinTable', options, ['name', 'token', 'knock']);
  const { name, token, knock } = options;
  const table = await watchTable(link, { token });
  try {
    const isNew = table.you === null;
    const refusal =
      isNew || table.me?.left ? await table.send(isNew ? { type: 'join', name, knock } : { type: 'resume' }) : null;
    if (refusal) throw new TableError('join', refusal);
    await table.until(({ access }) => access !== 'knocking');
    if (table.access !== 'member') throw new TableError('join', { code: 'notAdmitted' });
    return table;
  } catch (error) {
    table.close();
    throw error;
  }
}
