/** Tables played in this process, without sockets or a disk. */
import { baselineBot } from '../dist/bots/ramser/baseline.js';
import { seededRandom } from '../dist/core/random.js';
import { fairShuffler } from '../dist/table/fairness/fair-shuffle.js';
import { openTable } from '../dist/table/open.js';
import type { Ports, Store } from '../dist/table/ports.js';
import type { Question, ServerMessage } from '../dist/table/protocol/protocol.js';

export const TOKEN = 'a'.repeat(32);

/** Keeps nothing, so that only the table is measured. */
const NO_STORE: Store = {
  append: async () => {},
  read: async () => [],
  saveSnapshot: async () => {},
  loadSnapshot: async () => null,
};

/** A bot's view is copied, as for its thread. */
function ports(store: Store): Ports {
  const random = seededRandom(1);
  return {
    store,
    shuffler: fairShuffler((length) => Uint8Array.from({ length }, () => random() & 255)),
    thinker: {
      think: async (situation) =>
        situation.game === 'ramser' ? baselineBot(structuredClone(situation.view)) : { type: 'stand' },
    },
    clock: { now: () => 0, uptime: () => 0, after: () => () => {} },
  };
}

async function open(store: Partial<Store>, opening: object) {
  const table = await openTable(ports({ ...NO_STORE, ...store }), 'table', { name: 'Anna', token: TOKEN, ...opening });
  if ('code' in table) throw new Error(`The table was refused: ${table.code}`);
  return table;
}

/** One person with three bots, at Ramser. */
export async function evening(store: Partial<Store> = {}) {
  const table = await open(store, { game: 'ramser', bots: 3 });
  const told = { question: null as Question | null, bytes: 0 };
  const connection = table.connect((text) => {
    const message: ServerMessage = JSON.parse(text);
    told.bytes += text.length;
    if ('question' in message) told.question = message.question ?? null;
  });
  await connection.receive(JSON.stringify({ type: 'hello', token: TOKEN, protocol: 2 }));

  /** Plays so many deals, and gives the processor time and the bytes sent for each entry of the log. */
  async function play(deals: number): Promise<{ microseconds: number; bytes: number }> {
    const before = { cpu: process.cpuUsage(), seq: table.seq(), bytes: told.bytes };
    const end = (table.room().nextDeal ?? 0) + deals;
    for (let deal = table.room().nextDeal; deal !== end; deal = told.question ? null : table.room().nextDeal) {
      const { question } = told;
      const command = question
        ? { type: 'move', question: question.id, move: question.legal[0] }
        : { type: 'ready', deal, ready: true };
      await connection.receive(JSON.stringify({ type: 'command', id: String(table.seq()), command }));
      await new Promise(setImmediate);
    }
    const { user, system } = process.cpuUsage(before.cpu);
    const entries = table.seq() - before.seq;
    return { microseconds: (user + system) / entries, bytes: (told.bytes - before.bytes) / entries };
  }

  async function stateBytes(): Promise<number> {
    let bytes = 0;
    const watcher = table.connect((text) => {
      bytes = text.length;
    });
    await watcher.receive(JSON.stringify({ type: 'hello', token: 'b'.repeat(32) }));
    watcher.close();
    return bytes;
  }
  return { play, stateBytes, entries: table.seq };
}

/** Blackjack at which so many people have sat for one deal each, and so are all remembered. */
export async function crowdedTable(store: Partial<Store>, people: number): Promise<void> {
  const table = await open(store, { game: 'ragaz' });
  async function device(token: string) {
    const told = { question: null as Question | null };
    const connection = table.connect((text) => {
      const message: ServerMessage = JSON.parse(text);
      if (message.type === 'refused' && message.refusal.code !== 'noRefillNeeded') throw new Error(text);
      if ('question' in message) told.question = message.question ?? null;
    });
    await connection.receive(JSON.stringify({ type: 'hello', token, protocol: 2 }));
    const send = (command: object) =>
      connection.receive(JSON.stringify({ type: 'command', id: String(table.seq()), command }));
    const move = (made: object) => send({ type: 'move', question: told.question?.id, move: made });
    return { told, send, move, close: connection.close };
  }
  const anna = await device(TOKEN);
  for (let deal = 1; deal <= people; deal++) {
    const guest = await device(String(deal).padStart(32, '0'));
    await guest.send({ type: 'join', name: `Guest ${deal}` });
    await anna.send({ type: 'refill' });
    await anna.move({ type: 'bet', box: table.room().members[0]?.seat, stake: 1000 });
    await anna.send({ type: 'deal', deal });
    while (table.room().nextDeal === null) {
      await anna.move({ type: anna.told.question?.legal.some(({ type }) => type === 'stand') ? 'stand' : 'decline' });
    }
    await guest.send({ type: 'leave' });
    guest.close();
  }
}
