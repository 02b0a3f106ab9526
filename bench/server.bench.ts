/**
 * Real Ramser tables, with every move flushed to SQLite. The server runs in a process of its own, whose processor
 * time is counted; the players run here, over loopback.
 * SPIELTISCH_BENCH_DATABASE_URL names an empty PostgreSQL database to use instead.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Party, ramserParty, type Session } from './server/players.ts';
import { median } from './yardstick.ts';

interface Usage {
  readonly cpuSeconds: number;
  readonly residentBytes: number;
}

const TARGET_MILLISECONDS = 50;
const ARRIVING_AT_ONCE = 25;
/** The compiler needs so many moves to finish, however long they take, within reason. */
const WARM_UP = { moves: 60_000, longest: 12_000 };
const FLAT_OUT = { turns: 5, settling: 300, milliseconds: 1000 };
const PACED = 10_000;

async function fill(tables: number) {
  const host = fork(new URL('./server/host.js', import.meta.url), [], { execArgv: [] });
  const [port] = await once(host, 'message');
  const usage = async (): Promise<Usage> => {
    host.send('usage');
    return (await once(host, 'message'))[0];
  };
  const empty = await usage();
  const session: Session = { interval: 0, delays: [], held: null };
  const parties: Party[] = [];
  const arrive = (): Promise<Party> => ramserParty(port, session);
  while (parties.length < tables) {
    parties.push(...(await Promise.all(Array.from({ length: ARRIVING_AT_ONCE }, arrive))));
  }
  for (const party of parties) party.start();
  const latest = performance.now() + WARM_UP.longest;
  while (session.delays.length < WARM_UP.moves && performance.now() < latest) await sleep(100);
  session.held = [];
  return {
    async measure(interval: number, settling: number, milliseconds: number) {
      const waiting = session.held ?? [];
      Object.assign(session, { interval, held: null });
      for (const move of waiting) move();
      await sleep(settling);
      const before = await usage();
      session.delays = [];
      await sleep(milliseconds);
      const after = await usage();
      session.held = [];
      const delays = session.delays.toSorted((a, b) => a - b);
      return {
        perCpuSecond: delays.length / (after.cpuSeconds - before.cpuSeconds),
        perSecond: (1000 * delays.length) / milliseconds,
        p99: delays[Math.floor(0.99 * delays.length)] ?? Number.NaN,
        megabytes: after.residentBytes / 1e6,
        emptyMegabytes: empty.residentBytes / 1e6,
      };
    },
    async end() {
      for (const party of parties) party.leave();
      host.disconnect();
      await once(host, 'exit');
    },
  };
}

const whole = (number: number): string => Math.round(number).toLocaleString('en');

for (const tables of [100, 1000]) {
  const server = await fill(tables);
  const rates = [];
  while (rates.length < FLAT_OUT.turns) {
    rates.push((await server.measure(0, FLAT_OUT.settling, FLAT_OUT.milliseconds)).perCpuSecond);
  }
  const paced = await server.measure(1000, 3000, PACED);
  await server.end();

  const name = `${whole(tables)} tables`;
  console.log(`  ${name}, flat out: ${whole(median(rates))} moves a CPU-second`);
  console.log(
    `  ${name}, ${whole(paced.perSecond)} moves a second: 99th percentile ${paced.p99.toFixed(1)} ms, ` +
      `target ${TARGET_MILLISECONDS} ms  ${paced.p99 < TARGET_MILLISECONDS ? 'met' : 'MISSED'}; ` +
      `${whole(paced.perCpuSecond)} moves a CPU-second; ${whole(paced.megabytes)} MB (${whole(paced.emptyMegabytes)} MB empty)`,
  );
}
