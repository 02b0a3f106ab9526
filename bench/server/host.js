/**
 * The process under measurement: the real server. It reports its usage when asked.
 * Plain JavaScript, so that no TypeScript loader counts towards its memory.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../dist/server/server.js';

/** As shipped, but for the limits of one address, from which all these players come. */
async function tables() {
  const data = mkdtempSync(join(tmpdir(), 'spieltisch-bench-'));
  const limits = { socketsPerAddress: 1e6, tablesPerHour: 1e6, requestsPerMinute: 1e6, messagesPerSecond: 1e6 };
  const databaseUrl = process.env.SPIELTISCH_BENCH_DATABASE_URL;
  const server = await startServer({ port: 0, host: '127.0.0.1', data, databaseUrl, limits });
  return { port: server.port, close: () => server.close().finally(() => rmSync(data, { recursive: true })) };
}

const server = await tables();
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuSeconds: (user + system) / 1e6, residentBytes: process.memoryUsage.rss() });
});
process.on('disconnect', () => void server.close());
if (process.connected) process.send(server.port);
else await server.close();
