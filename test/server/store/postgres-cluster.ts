/** A private PostgreSQL cluster on a free loopback port, from the programs in SPIELTISCH_TEST_POSTGRES. */
import { execFile, execFileSync } from 'node:child_process';
import { chownSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort, scratchFolder } from '../../support/server.ts';

export const POSTGRES_BIN = process.env.SPIELTISCH_TEST_POSTGRES;

export async function query(url, sql, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

export async function startCluster() {
  const folder = scratchFolder();
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : null;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) => promisify(execFile)(join(POSTGRES_BIN, program), args, { ...user, cwd: folder });
  const port = await freePort();
  // The tests crash the database and never the machine, so flushing would only take time.
  const settings = `-p ${port} -c fsync=off -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = () => run('pg_ctl', 'start', '-D', data, '-l', join(folder, 'log'), '-o', settings, '-t', '100');
  /** As a crash would, with no checkpoint. */
  const stop = () => run('pg_ctl', 'stop', '-D', data, '-m', 'immediate');
  const urlOf = (database) => `postgres://test:sesame@127.0.0.1:${port}/${database}`;
  await run('initdb', '-D', data, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  let databases = 0;
  return {
    run,
    start,
    stop,
    async newDatabase() {
      const name = `cards${++databases}`;
      await query(urlOf('postgres'), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    remove: () => stop().finally(() => rmSync(folder, { recursive: true })),
  };
}
