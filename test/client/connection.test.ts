import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connect } from '../../src/client/connection.ts';
import { CLOSE_CODES } from '../../src/table/protocol/protocol.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const HELLO = { type: 'say', phrase: 'hello' } as const;
const BYE = { type: 'say', phrase: 'bye' } as const;

function line() {
  const wires = [];
  const heard = [];
  let entropy = 0;
  const connection = connect({
    token: 'token',
    watched: true,
    hear: (news, own) => heard.push([news.type, own]),
    entropy: () => `entropy ${++entropy}`,
    dial(listener) {
      const say = (message) => listener.received(JSON.stringify(message));
      const wire = {
        sent: [],
        say,
        drop: listener.closed,
        welcome(now = Date.now()) {
          listener.opened();
          say({ type: 'state', now });
        },
        send: (text) => wire.sent.push(JSON.parse(text)),
        close: vi.fn(),
      };
      wires.push(wire);
      return wire;
    },
  });
  return { connection, wires, heard };
}

test('commands go one at a time, each with entropy of its own', async () => {
  const { connection, wires, heard } = line();
  const [wire] = wires;
  wire.welcome();
  const answers = [connection.send(HELLO), connection.send(BYE)];
  expect(wire.sent.map(({ type }) => type)).toEqual(['hello', 'command']);
  expect(connection.pending.get()).toEqual([HELLO, BYE]);
  wire.say({ type: 'update', events: [], done: wire.sent[1].id });
  wire.say({ type: 'refused', id: wire.sent[2].id, refusal: { code: 'notSeated' } });
  expect(await Promise.all(answers)).toEqual([null, { code: 'notSeated' }]);
  expect(wire.sent.slice(1).map(({ entropy }) => entropy)).toEqual(['entropy 1', 'entropy 2']);
  expect(heard.at(-1)).toEqual(['update', HELLO]);
  expect(connection.pending.get()).toEqual([]);
});

test('what was not answered is sent again, unchanged, on the next line', async () => {
  const { connection, wires } = line();
  wires[0].welcome();
  const sent = connection.send(HELLO);
  const asked = connection.ask({ type: 'record' });
  wires[0].drop(1006);
  expect(connection.state.get()).toBe('reconnecting');
  vi.advanceTimersByTime(250);
  wires[1].welcome();
  expect(wires[1].sent).toEqual(wires[0].sent);
  wires[1].say({ type: 'done', id: wires[0].sent[1].id });
  wires[1].say({ type: 'record', id: wires[0].sent[2].id, text: 'game: ramser' });
  expect([await sent, await asked]).toMatchObject([null, { text: 'game: ramser' }]);
});

test('a command that is too long for the server is refused, and the next goes on the next line', async () => {
  const { connection, wires } = line();
  wires[0].welcome();
  const tooLong = connection.send({ type: 'rename', name: 'x'.repeat(9000) });
  void connection.send(BYE);
  wires[0].drop(1009);
  expect(await tooLong).toMatchObject({ code: 'badMessage' });
  vi.advanceTimersByTime(250);
  wires[1].welcome();
  expect(wires[1].sent).toMatchObject([{ type: 'hello' }, { command: BYE }]);
});

test('a line that has died in silence is pinged, given up, and not listened to again', () => {
  const { connection, wires, heard } = line();
  wires[0].welcome();
  vi.advanceTimersByTime(15_000);
  expect(wires[0].sent.at(-1)).toEqual({ type: 'ping' });
  vi.advanceTimersByTime(6_250);
  expect(wires[0].close).toHaveBeenCalled();
  expect([wires.length, connection.state.get()]).toEqual([2, 'reconnecting']);
  wires[0].say({ type: 'update', events: [] });
  expect(heard).toHaveLength(1);
});

test('a quiet line that answers its pings is kept', () => {
  const { wires } = line();
  wires[0].welcome();
  for (let round = 0; round < 10; round++) {
    vi.advanceTimersByTime(15_500);
    wires[0].say({ type: 'pong', now: Date.now() });
  }
  expect(wires).toHaveLength(1);
});

test('waking up dials at once, also when told to slow down', () => {
  const { connection, wires } = line();
  wires[0].drop(CLOSE_CODES.slowDown);
  vi.advanceTimersByTime(4_000);
  expect(wires).toHaveLength(1);
  connection.wake();
  expect(wires).toHaveLength(2);
});

test.each(['noSuchTable', 'tooManyWatchers', 'tableDamaged'])('%s ends the dialling', (ending) => {
  const { connection, wires } = line();
  wires[0].drop(CLOSE_CODES[ending]);
  connection.wake();
  vi.advanceTimersByTime(60_000);
  expect([connection.state.get(), wires.length]).toEqual([ending, 1]);
});

test('a deadline is right on a phone whose clock is wrong', () => {
  const { connection, wires } = line();
  const tableNow = Date.now() + 3_600_000;
  wires[0].welcome(tableNow);
  expect(connection.localTime(tableNow + 30_000)).toBe(Date.now() + 30_000);
});
