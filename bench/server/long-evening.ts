/** Ramser evenings played in this process, without sockets or a disk. */
import { randomBytes } from 'node:crypto';
import { baselineBot } from '../../dist/bots/ramser/baseline.js';
import type { RamserView } from '../../dist/ramser/state.js';
import type { ServerStore } from '../../dist/server/store/store.js';
import { fairShuffler } from '../../dist/table/fairness/fair-shuffle.js';
import { openTable } from '../../dist/table/open.js';
import type { Ports, Snapshot } from '../../dist/table/ports.js';
import type { Question } from '../../dist/table/protocol/protocol.js';

/** One person and three bots. */
export async function evening() {
  const id = randomBytes(16).toString('hex');
  const log: string[] = [];
  const bookmarks: [deal: number, Snapshot][] = [];
  const ports: Ports = {
    store: {
      append: async (_table, _seq, entries) => void log.push(...entries),
      read: async (_table, from) => log.slice(from),
      saveSnapshot: async () => {},
      loadSnapshot: async () => null,
      saveBookmark: async (_table, deal, snapshot) => void bookmarks.push([deal, snapshot]),
    },
    shuffler: fairShuffler(randomBytes),
    thinker: { think: async ({ view }) => baselineBot(view as RamserView) },
    clock: { now: Date.now, uptime: () => performance.now(), after: () => () => {} },
  };
  const table = await openTable(ports, id, { game: 'ramser', name: 'Host', token: id, bots: 3 });
  if ('code' in table) throw new Error(table.code);
  let question: Question | null = null;
  const device = table.connect((text) => {
    const message = JSON.parse(text);
    if (message.type === 'refused') throw new Error(text);
    if ('question' in message) question = message.question;
  });
  await device.receive(JSON.stringify({ type: 'hello', token: id, protocol: 2 }));
  let commands = 0;
  const send = (command: object) => device.receive(JSON.stringify({ type: 'command', id: `c${++commands}`, command }));
  return {
    id,
    /** Gives the microseconds of processor time for each entry of the log. */
    async play(deals: number): Promise<number> {
      const [before, entries] = [process.cpuUsage(), log.length];
      const end = (table.room().nextDeal ?? 0) + deals;
      for (let deal = table.room().nextDeal; deal !== end; deal = table.room().nextDeal) {
        if (question) await send({ type: 'move', question: question.id, move: question.legal[0] });
        else if (deal !== null) await send({ type: 'ready', deal, ready: true });
        await new Promise(setImmediate);
      }
      const { user, system } = process.cpuUsage(before);
      return (user + system) / (log.length - entries);
    },
    async copyTo(store: ServerStore): Promise<void> {
      await store.append(id, 0, log);
      await Promise.all(bookmarks.map(([deal, snapshot]) => store.saveBookmark(id, deal, snapshot)));
    },
  };
}
