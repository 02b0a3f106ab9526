/** The real server, in this process or as the built command, on a free loopback port with a folder of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ServerOptions } from '../../src/server/options.ts';
import { startServer } from '../../src/server/server.ts';
import { MAIN } from './cli.ts';
import { quickThinker, seededShuffler, settled, tokenOf } from './table.ts';

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'spieltisch-'));

/** For a program that cannot tell which port it was given. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const postTable = (url, opening = {}, headers = {}) =>
  fetch(`${url}/api/tables`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ game: 'ramser', name: 'Anna', token: tokenOf('Anna'), ...opening }),
  });

/** Anna opens a table, of Ramser unless the opening says otherwise. */
export async function createTable(url, opening = {}): Promise<{ id: string; code: string }> {
  const response = await postTable(url, opening);
  if (response.status !== 201) throw new Error(`Not opened: ${await response.text()}`);
  return response.json();
}

/** With seeded cards and quick bots unless the options say otherwise. `close` also removes the folder that it made. */
export async function testServer(given: Partial<ServerOptions> = {}) {
  const data = given.data ?? scratchFolder();
  const logged: string[] = [];
  const log = { level: 'info', write: (line) => void logged.push(line) } as const;
  const options = {
    port: 0,
    host: '127.0.0.1',
    data,
    log,
    shuffler: seededShuffler(),
    thinker: quickThinker,
    ...given,
  };
  let server = await startServer(options);
  const { url, port } = server;
  // Two turns of the event loop let `fetch` notice that its kept connections have ended.
  const stop = () => server.close().then(settled).then(settled);
  /** Again on the same port and folder. */
  const start = async (changes: Partial<ServerOptions> = {}) => {
    server = await startServer({ ...options, port, ...changes });
  };
  return {
    url,
    port,
    data,
    logged,
    load: () => server.load(),
    openToNetwork: () => server.openToNetwork(),
    open: (opening = {}) => createTable(url, opening),
    stop,
    start,
    restart: (changes: Partial<ServerOptions> = {}) => stop().then(() => start(changes)),
    async close() {
      await stop();
      if (!given.data) rmSync(data, { recursive: true, force: true });
    },
  };
}

/** `spieltisch serve` as its own process. Resolves once it has greeted, and rejects with its words if it exits. */
export async function serveProcess(flags: readonly string[], port = 0) {
  const child = spawn(process.execPath, [MAIN, 'serve', '--port', String(port), ...flags]);
  const said = { stdout: '', stderr: '' };
  const exited = once(child, 'close').then(([status]) => status);
  await new Promise((resolve, reject) => {
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        said[stream] += text;
        if (said.stdout.includes('Ctrl+C')) resolve(null);
      });
    }
    exited.then((status) => reject(new Error(`Exit ${status}: ${said.stderr}`)));
  });
  const [url = ''] = /http:\/\/127\.0\.0\.1:\d+/.exec(said.stdout) ?? [];
  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid,
    said,
    /** Resolves to the exit status. */
    kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}
