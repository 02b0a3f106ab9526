/** Ports for tables under test, and a device to sit at them. */
import { blackjack } from '../../src/blackjack/game.ts';
import { questionId as blackjackQuestion } from '../../src/blackjack/next.ts';
import { baselineBot } from '../../src/bots/ramser/baseline.ts';
import { think } from '../../src/bots/think.ts';
import { without } from '../../src/core/cards.ts';
import { seededRandom } from '../../src/core/random.ts';
import { packOf } from '../../src/ramser/dealing.ts';
import { ramser, questionId as ramserQuestion } from '../../src/ramser/game.ts';
import { fairShuffler, hashOf } from '../../src/table/fairness/fair-shuffle.ts';
import { openTable } from '../../src/table/open.ts';
import { Conflict } from '../../src/table/ports.ts';
import { PROTOCOL } from '../../src/table/protocol/protocol.ts';

export const cards = (text) => text.split(/\s+/).filter(Boolean);

/** The real shuffle, from secrets that follow from a seed. With `ignoreEntropy`, browsers cannot change the cards. */
export function seededShuffler(seed = 1, { ignoreEntropy = false } = {}) {
  const random = seededRandom(seed);
  const fair = fairShuffler((length) => Uint8Array.from({ length }, () => random() & 255));
  return ignoreEntropy ? { ...fair, order: (pack, secret) => fair.order(pack, secret, []) } : fair;
}

/** Each shuffle puts the next of `tops` on top, in the order given. The rest, and later shuffles, follow the seed. */
export function stackedShuffler(tops, seed = 1) {
  const waiting = [...tops];
  const rest = seededShuffler(seed, { ignoreEntropy: true });
  return {
    secret: rest.secret,
    /** Adds to the queue. */
    stack: (...more) => waiting.push(...more),
    order(pack, secret) {
      const top = cards(waiting.shift() ?? '');
      const missing = without(top, pack);
      if (missing.length > 0) throw new Error(`The pack has no (further) ${missing.join(' ')}`);
      return [...top, ...rest.order(without(pack, top), secret, [])];
    },
  };
}

/** A top for `stackedShuffler` that deals these hands, in turn from the dealer's right. The stock may be partial. */
export const ramserTop = ({ hands, blind, stock }) =>
  packOf({
    hands: hands.map((hand) => ({ player: '', cards: cards(hand) })),
    blind: cards(blind),
    stock: cards(stock),
  }).join(' ');

/** Bots on this thread, with the baseline for Ramser: it takes no time and does not change. */
export const quickThinker = {
  think: async (situation, seed) =>
    situation.game === 'ramser' ? baselineBot(situation.view) : think(situation, seed),
};

export function memoryStore() {
  const logs = new Map();
  const snapshots = new Map();
  return {
    logs,
    snapshots,
    async append(table, expectedSeq, entries) {
      const log = logs.get(table) ?? [];
      if (log.length !== expectedSeq) throw new Conflict();
      log.push(...entries);
      logs.set(table, log);
    },
    read: async (table, fromSeq) => (logs.get(table) ?? []).slice(fromSeq),
    saveSnapshot: async (table, snapshot) => void snapshots.set(table, snapshot),
    loadSnapshot: async (table) => snapshots.get(table) ?? null,
  };
}

/** Resolves once all that hangs on promises alone has happened. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

export function manualClock() {
  let now = 1_800_000_000_000;
  let jumped = 0;
  const timers = new Set<{ at: number; ring: () => void }>();
  return {
    timers,
    now: () => now + jumped,
    uptime: () => now,
    /** Sets the time of day, as a person or a time server does. Timers run on as before. */
    jump(milliseconds) {
      jumped += milliseconds;
    },
    after(milliseconds, ring) {
      const timer = { at: now + milliseconds, ring };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    async advance(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        await settled();
        const [due] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!due) break;
        timers.delete(due);
        now = Math.max(now, due.at);
        due.ring();
      }
      now = end;
    },
  };
}

export const testPorts = (ports = {}) => ({
  store: memoryStore(),
  shuffler: seededShuffler(),
  thinker: quickThinker,
  clock: manualClock(),
  ...ports,
});

export const tokenOf = (name) => hashOf(`token of ${name}`).slice(0, 32);

let commandsSent = 0;

/** A device that keeps its view current from what it is told, as the app does. */
export async function visit(table, name, hello = { protocol: PROTOCOL }) {
  const device = { name, heard: [], notices: [], you: null, access: null, asked: null, room: null, view: null };
  const isRamser = () => device.room.game === 'ramser';
  const engine = () => (isRamser() ? ramser : blackjack);
  const connection = table.connect((text) => {
    const message = JSON.parse(text);
    device.heard.push(message);
    if ('question' in message) device.asked = message.question;
    if (message.type === 'state') {
      Object.assign(device, { you: message.you, access: message.access, room: message.room, view: message.view });
    }
    if (message.type !== 'update') return;
    device.view = message.events.reduce(engine().follow, device.view);
    device.room = message.room ?? device.room;
    device.notices.push(...(message.notices ?? []));
  });
  const request = async (message) => {
    const before = device.heard.length;
    await connection.receive(JSON.stringify(message));
    await settled();
    return device.heard.slice(before).find(({ id, done }) => (id ?? done) === message.id);
  };
  /** Resolves to the refusal, or to `null` once acknowledged. */
  const send = async (command, extra = {}) => {
    const reply = await request({ type: 'command', id: `c${++commandsSent}`, command, ...extra });
    if (!reply) throw new Error(`No answer to ${command.type}`);
    return reply.refusal ?? null;
  };
  const question = () =>
    isRamser() ? ramserQuestion(device.view, device.you) : blackjackQuestion(device.view.felt, device.you);
  const nextDeal = () => (isRamser() ? device.view.evening.deals + 1 : device.view.felt.deal);
  await connection.receive(JSON.stringify({ type: 'hello', token: tokenOf(name), ...hello }));
  return Object.assign(device, {
    connection,
    request,
    send,
    question,
    nextDeal,
    legal: () => engine().legal(device.view),
    me: () => device.room.members.find(({ id }) => id === device.you),
    move: (move, extra?) => send({ type: 'move', question: question() ?? 'none', move }, extra),
    ready: (extra?) => send({ type: 'ready', deal: nextDeal(), ready: true }, extra),
    async close() {
      connection.close();
      await settled();
    },
  });
}

export async function sitDown(table, name) {
  const device = await visit(table, name);
  const refusal = await device.send({ type: 'join', name });
  if (refusal) throw new Error(`${name} cannot join: ${refusal.code}`);
  return device;
}

/** A table that Anna has opened. A crash fails the test. */
export async function hostTable(opening, given = {}) {
  const ports = testPorts(given);
  const onCrash = (error) => {
    throw error;
  };
  const table = await openTable(ports, 'table', { name: 'Anna', token: tokenOf('Anna'), ...opening }, { onCrash });
  if ('code' in table) throw new Error(`Not opened: ${JSON.stringify(table)}`);
  return { table, ports, anna: await visit(table, 'Anna') };
}
