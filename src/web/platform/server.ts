/** The server's HTTP routes. Addresses are relative, so that it may live under a sub-path. */
import { useEffect } from 'react';
import type { Opening, OpeningRefusal } from '../../table/protocol/protocol.ts';
import { signal, useSignal } from './signal.ts';
import { isObject } from './storage.ts';

export type ServerRefusal = {
  /** `unreachable` has no connection; `noServer` is a host that only hands out files. */
  readonly code:
    | 'unreachable'
    | 'noServer'
    | 'noSuchTable'
    | 'slowDown'
    | 'tooManyTables'
    | 'wrongPassword'
    | 'storeFull'
    | 'tableDamaged'
    | 'wrongOrigin'
    | 'noSuchRoute'
    | 'serverError';
};

export interface ServerInfo {
  readonly publicUrl: string | null;
  readonly networkUrls: readonly string[];
  /** Whether opening a table needs the server's password. */
  readonly password: boolean;
}

const PATIENCE_MS = 15_000;

export async function call<T, Refusal = never>(
  path: string,
  body?: unknown,
): Promise<T | { refusal: ServerRefusal | Refusal }> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  try {
    const response = await fetch(`api/${path}`, { ...(body ? post : {}), signal: AbortSignal.timeout(PATIENCE_MS) });
    const answer: unknown = await response.json().catch(() => null);
    if (isObject(answer) && (response.ok || isObject(answer.refusal))) return answer as T;
    if (response.status === 429) return { refusal: { code: 'slowDown' } };
    return { refusal: { code: response.status < 500 ? 'noServer' : 'unreachable' } };
  } catch {
    return { refusal: { code: 'unreachable' } };
  }
}

export const openServerTable = (opening: Opening & { password?: string }) =>
  call<{ id: string }, OpeningRefusal>('tables', opening);
export const findCode = (code: string) => call<{ id: string }>(`codes/${encodeURIComponent(code)}`);
export const describeTable = (id: string) => call<{ code: string }>(`tables/${encodeURIComponent(id)}`);

export function socketAddress(id: string): string {
  const address = new URL(`api/tables/${encodeURIComponent(id)}/socket`, location.href);
  return address.href.replace(/^http/, 'ws');
}

const server = signal<ServerInfo | { refusal: ServerRefusal } | null>(null);

const isStatic = (known: ReturnType<typeof server.get>) =>
  known !== null && 'refusal' in known && known.refusal.code === 'noServer';

async function look(): Promise<void> {
  if (!isStatic(server.get())) server.set(await call<ServerInfo>('info'));
}

/** Asks the server again and again for as long as the component is shown. */
export function useServerUpdates(milliseconds: number): void {
  useEffect(() => {
    const timer = setInterval(look, milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}

/** `info` once a server has answered; `absent` says why none has. */
export function useServer(): { info: ServerInfo | null; absent: 'noServer' | 'unreachable' | null } {
  useEffect(() => {
    void look();
    addEventListener('online', look);
    return () => removeEventListener('online', look);
  }, []);
  const known = useSignal(server);
  if (known === null || !('refusal' in known)) return { info: known, absent: null };
  return { info: null, absent: isStatic(known) ? 'noServer' : 'unreachable' };
}
