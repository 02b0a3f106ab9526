/**
 * Real Ramser tables, with every move flushed to disk. Each server runs in a process of its own, whose processor time
 * is counted; the players run here, over loopback.
 * SPIELTISCH_BENCH_DATABASE_URL names an empty PostgreSQL database, on which one and two servers are measured instead.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSqliteStore } from '../dist/server/store/sqlite/sqlite.js';
import type { Snapshot, Store } from '../dist/table/ports.js';
import { crowdedTable, evening, TOKEN } from './evening.ts';
import { type Party, ramserParty, type Session } from './server/players.ts';

interface Usage {
  readonly cpuSeconds: number;
  readonly residentBytes: number;
}

const TARGET_MILLISECONDS = 50;
const TABLES = Number(process.env.SPIELTISCH_BENCH_TABLES ?? 1000);
const LONG_EVENING = 2000;
/** About as many people as a table's state may hold. */
const CROWD = 400;
const ARRIVING_AT_ONCE = 25;
/** The compiler needs some seconds of play to finish. */
const WARM_UP = 6000;
const FLAT_OUT = 5000;
/** Holds several full garbage collections. With one or none, the percentile would depend on which it was. */
const PACED = 80_000;

const whole = (number: number): string => Math.round(number).toLocaleString('en');
const child = (file: string, args: string[]) =>
  fork(new URL(`./server/${file}`, import.meta.url), args, { execArgv: [] });

/** Starts so many servers, and spreads the players of each table over them. */
async function fill(servers: number, options: object) {
  const hosts = Array.from({ length: servers }, () => child('host.js', [JSON.stringify(options)]));
  const ports: number[] = await Promise.all(hosts.map(async (host) => (await once(host, 'message'))[0]));
  async function usage(): Promise<Usage> {
    const all: Usage[] = await Promise.all(
      hosts.map(async (host) => host.send('usage') && (await once(host, 'message'))[0]),
    );
    const sum = (of: keyof Usage): number => all.reduce((total, each) => total + each[of], 0);
    return { cpuSeconds: sum('cpuSeconds'), residentBytes: sum('residentBytes') };
  }
  const session: Session = { interval: 0, delays: [] };
  const parties: Party[] = [];
  while (parties.length < TABLES) {
    parties.push(...(await Promise.all(Array.from({ length: ARRIVING_AT_ONCE }, () => ramserParty(ports, session)))));
  }
  for (const party of parties) party.start();

  async function measure(interval: number, settling: number, milliseconds: number) {
    session.interval = interval;
    await sleep(settling);
    const before = await usage();
    const startedAt = performance.now();
    session.delays = [];
    await sleep(milliseconds);
    const after = await usage();
    const delays = session.delays.toSorted((a, b) => a - b);
    return {
      perCpuSecond: delays.length / (after.cpuSeconds - before.cpuSeconds),
      perSecond: (1000 * delays.length) / (performance.now() - startedAt),
      p99: delays[Math.floor(0.99 * delays.length)] ?? Number.NaN,
      slowest: delays.at(-1) ?? Number.NaN,
      load: (after.cpuSeconds - before.cpuSeconds) / (milliseconds / 1000),
      megabytes: after.residentBytes / 1e6,
    };
  }
  return {
    ports,
    async flatOut(name: string) {
      const { perSecond, perCpuSecond } = await measure(0, WARM_UP, FLAT_OUT);
      console.log(`  ${name}, flat out: ${whole(perSecond)} moves a second, ${whole(perCpuSecond)} a CPU-second`);
    },
    async paced(name: string, settling = 0) {
      const { perSecond, p99, slowest, load, megabytes } = await measure(1000, settling, PACED);
      const verdict = `target ${TARGET_MILLISECONDS} ms  ${p99 < TARGET_MILLISECONDS ? 'met' : 'MISSED'}`;
      const used = `slowest ${whole(slowest)} ms, ${whole(100 * load)}% of a core, ${whole(megabytes)} MB`;
      console.log(
        `  ${name}, ${whole(perSecond)} moves a second: 99th percentile ${p99.toFixed(1)} ms, ${verdict}; ${used}`,
      );
    },
    async end() {
      for (const party of parties) party.leave();
      for (const host of hosts) host.disconnect();
      await Promise.all(hosts.map((host) => once(host, 'exit')));
    },
  };
}

/** Plays a table in memory, and copies it into the data folder in one go. */
async function plant(data: string, id: string, play: (store: Partial<Store>) => Promise<unknown>): Promise<void> {
  const log: string[] = [];
  const bookmarks: [deal: number, Snapshot][] = [];
  const snapshots: Snapshot[] = [];
  await play({
    saveSnapshot: async (_table, snapshot) => void snapshots.push(snapshot),
    append: async (_table, _seq, entries) => void log.push(...entries),
    saveBookmark: async (_table, deal, snapshot) => void bookmarks.push([deal, snapshot]),
  });
  const store = await openSqliteStore(data);
  await store.append(id, 0, log);
  await Promise.all(bookmarks.map((bookmark) => store.saveBookmark(id, ...bookmark)));
  for (const latest of snapshots.slice(-1)) await store.saveSnapshot(id, latest);
  await store.close();
}

async function onSqlite(data: string): Promise<void> {
  const [long, small, crowded] = ['a'.repeat(32), 'b'.repeat(32), 'c'.repeat(32)];
  await plant(data, long, async (store) => (await evening(store)).play(LONG_EVENING));
  await plant(data, small, (store) => crowdedTable(store, 0));
  await plant(data, crowded, (store) => crowdedTable(store, CROWD));
  const server = await fill(1, { data });
  await server.flatOut(`${whole(TABLES)} tables`);
  await server.paced('undisturbed', 3000);
  const nuisance = child('nuisance.js', [String(server.ports[0]), TOKEN]);
  for (const [what, order] of Object.entries({
    'looks back': { lookBack: long },
    'also floods a table': { flood: small },
    [`floods one that remembers ${CROWD} people`]: { flood: crowded },
  })) {
    nuisance.send(order);
    await server.paced(`while one address ${what}`);
  }
  nuisance.disconnect();
  await server.end();
}

const databaseUrl = process.env.SPIELTISCH_BENCH_DATABASE_URL;
if (databaseUrl) {
  for (const servers of [1, 2]) {
    const cluster = await fill(servers, { databaseUrl });
    await cluster.flatOut(`${whole(TABLES)} tables on ${servers}`);
    await cluster.paced(`on ${servers}`, 3000);
    await cluster.end();
  }
} else {
  const data = mkdtempSync(join(tmpdir(), 'spieltisch-bench-'));
  await onSqlite(data).finally(() => rmSync(data, { recursive: true }));
}
