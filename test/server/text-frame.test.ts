import { on, once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { framer } from '../../src/server/text-frame.ts';

test('a real client reads frames of every header length, in any script', async ({ onTestFinished }) => {
  const lengths = [0, 1, 62, 63, 125, 126, 127, 255, 256, 32_767, 32_768, 65_535, 65_536, 70_000];
  const texts = ['x', 'ü', '♦', '🌭'].flatMap((sign) => lengths.flatMap((n) => [sign.repeat(n), sign.repeat(n)]));
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  server.on('connection', (socket, { socket: stream }) => {
    const frameOf = framer();
    for (const text of texts) {
      stream.write(frameOf(text), 'latin1');
      socket.ping();
    }
  });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => client.terminate());
  const heard = [];
  for await (const [data, isBinary] of on(client, 'message')) {
    if (heard.push(isBinary ? data : String(data)) === texts.length) break;
  }
  expect(heard).toEqual(texts);
});
