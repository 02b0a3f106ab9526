/** A Ramser move in the 2,000th deal of an evening, beside one in its first deals. */
import { baselineBot } from '../dist/bots/ramser/baseline.js';
import { seededRandom } from '../dist/core/random.js';
import { fairShuffler } from '../dist/table/fairness/fair-shuffle.js';
import { openTable } from '../dist/table/open.js';
import type { Ports } from '../dist/table/ports.js';
import type { Question, ServerMessage } from '../dist/table/protocol/protocol.js';
import { median, report } from './yardstick.ts';

const LATE_DEAL = 2000;
const DEALS_A_TURN = 10;
const TURNS = 61;
const TOKEN = 'a'.repeat(32);

/** The store keeps nothing, so that only the table is measured. A bot's view is copied, as for its thread. */
function ports(): Ports {
  const random = seededRandom(1);
  return {
    store: {
      append: async () => {},
      read: async () => [],
      saveSnapshot: async () => {},
      loadSnapshot: async () => null,
    },
    shuffler: fairShuffler((length) => Uint8Array.from({ length }, () => random() & 255)),
    thinker: {
      think: async (situation) =>
        situation.game === 'ramser' ? baselineBot(structuredClone(situation.view)) : { type: 'stand' },
    },
    clock: { now: () => 0, uptime: () => 0, after: () => () => {} },
  };
}

/** One person with three bots. */
async function evening() {
  const table = await openTable(ports(), 'table', { game: 'ramser', name: 'Anna', token: TOKEN, bots: 3 });
  if ('code' in table) throw new Error(`The table was refused: ${table.code}`);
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

const long = await evening();
await long.play(LATE_DEAL);
const entriesPerDeal = long.entries() / LATE_DEAL;
const states = [await (await evening()).stateBytes(), await long.stateBytes()];
const turns = [];
while (turns.length < TURNS) {
  turns.push({ early: await (await evening()).play(DEALS_A_TURN), late: await long.play(DEALS_A_TURN) });
}

for (const [name, unit, key] of [
  ['a first move against a late one', 'µs', 'microseconds'],
  ['their updates', 'bytes', 'bytes'],
] as const) {
  const early = median(turns.map((turn) => turn.early[key]));
  const late = median(turns.map((turn) => turn.late[key]));
  const ratio = median(turns.map((turn) => turn.early[key] / turn.late[key]));
  report(name, `${early.toFixed(0)} and ${late.toFixed(0)} ${unit}`, ratio, 0.9);
}
console.log(
  `  A deal takes ${entriesPerDeal.toFixed(0)} entries. A connection's first message grows from ${states.join(' to ')} bytes.`,
);
