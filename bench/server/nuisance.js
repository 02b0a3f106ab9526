/**
 * One address that does the dearest things that the limits allow, in a process of its own: it asks for a long evening
 * over and over, and fills a table with sockets that flood it. It ends with its parent.
 */
import { WebSocket } from 'ws';

const [port, longEvening] = process.argv.slice(2);
const headers = { 'x-forwarded-for': '203.0.113.7', 'content-type': 'application/json' };
const token = 'ab'.repeat(16);
const SOCKETS = 290;
let commands = 0;

function dial(table, use) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/tables/${table}/socket`, { headers });
  let timer;
  socket.on('open', () => {
    socket.send(JSON.stringify({ type: 'hello', token, protocol: 2 }));
    timer = use((message) => socket.send(JSON.stringify(message)));
  });
  socket.on('error', () => {});
  socket.on('close', () => {
    clearInterval(timer);
    setTimeout(() => dial(table, use), 1000);
  });
}

process.on('disconnect', () => process.exit());
process.on('message', async (what) => {
  if (what === 'looks back') {
    dial(longEvening, (send) => {
      for (let ask = 0; ask < 190; ask++) send({ type: ask % 2 ? 'history' : 'record', id: `ask-${ask}` });
    });
    return;
  }
  const body = JSON.stringify({ game: 'ramser', name: 'Nuisance', token });
  const { id } = await (await fetch(`http://127.0.0.1:${port}/api/tables`, { method: 'POST', headers, body })).json();
  const toggle = () => ({
    type: 'command',
    id: `c${++commands}`,
    command: { type: 'ready', deal: 1, ready: commands % 2 === 0 },
  });
  for (let count = 0; count < SOCKETS; count++) {
    setTimeout(() => dial(id, (send) => setInterval(() => send(toggle()), 25)), 5 * count);
  }
});
