/**
 * One address that does the dearest things that the limits allow, in a process of its own: it asks for a long evening
 * over and over, and fills a table with sockets that flood it. It ends with its parent.
 */
import { setMaxListeners } from 'node:events';
import { WebSocket } from 'ws';

const [port, token] = process.argv.slice(2);
const headers = { 'x-forwarded-for': '203.0.113.7' };
const SOCKETS = 290;
let commands = 0;
/** Ends the flood before. */
let flooding = new AbortController();

function dial(table, use, signal) {
  if (signal?.aborted) return;
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/tables/${table}/socket`, { headers });
  const end = () => socket.terminate();
  signal?.addEventListener('abort', end);
  let timer;
  socket.on('open', () => {
    socket.send(JSON.stringify({ type: 'hello', token, protocol: 2 }));
    timer = use((message) => socket.send(JSON.stringify(message)));
  });
  socket.on('error', () => {});
  socket.on('close', () => {
    clearInterval(timer);
    signal?.removeEventListener('abort', end);
    setTimeout(() => dial(table, use, signal), 1000);
  });
}

process.on('disconnect', () => process.exit());
process.on('message', ({ lookBack, flood }) => {
  if (lookBack) {
    dial(lookBack, (send) => {
      for (let ask = 0; ask < 190; ask++) send({ type: ask % 2 ? 'history' : 'record', id: `ask-${ask}` });
    });
    return;
  }
  flooding.abort();
  flooding = new AbortController();
  const { signal } = flooding;
  setMaxListeners(SOCKETS, signal);
  const rename = () => ({
    type: 'command',
    id: `c${++commands}`,
    command: { type: 'rename', name: `Nuisance ${commands}` },
  });
  for (let count = 0; count < SOCKETS; count++) {
    setTimeout(() => dial(flood, (send) => setInterval(() => send(rename()), 25), signal), 5 * count);
  }
});
