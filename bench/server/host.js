/**
 * The server under measurement, which reports its usage when asked.
 * Plain JavaScript, so that no TypeScript loader counts towards its memory.
 */
import { LOOPBACK } from '../../dist/server/http/ranges.js';
import { startServer } from '../../dist/server/server.js';

// As shipped, but for the limit of one socket, which players pass when they play flat out.
const limits = { messagesPerSecond: 1e6 };
const server = await startServer({
  port: 0,
  host: '127.0.0.1',
  proxies: LOOPBACK,
  limits,
  ...JSON.parse(process.argv[2]),
});
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuSeconds: (user + system) / 1e6, residentBytes: process.memoryUsage.rss() });
});
process.on('disconnect', () => void server.close());
if (process.connected) process.send(server.port);
else await server.close();
