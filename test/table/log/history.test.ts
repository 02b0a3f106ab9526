/** Looking back costs what was asked for, wherever in a long evening that lies. */
import { describe, expect, test } from 'vitest';
import { verifyHistory } from '../../../src/table/fairness/verify.ts';
import { loadTable } from '../../../src/table/open.ts';
import { hostTable, memoryStore, settled } from '../../support/table.ts';
import { playDeal } from '../playing.ts';

function countingStore() {
  const store = memoryStore();
  const bookmarks = new Map();
  const counting = {
    ...store,
    bookmarks,
    entriesRead: 0,
    async read(table, from, most = Number.POSITIVE_INFINITY) {
      const texts = store.logs.get(table).slice(from, from + most);
      counting.entriesRead += texts.length;
      return texts;
    },
    saveBookmark: async (_table, deal, snapshot) => void bookmarks.set(snapshot.seq, { deal, ...snapshot }),
    loadBookmark: async (_table, deal) =>
      [...bookmarks.values()].sort((a, b) => a.seq - b.seq).findLast((bookmark) => bookmark.deal < deal) ?? null,
  };
  return counting;
}

describe.each(['ramser', 'classic'])('a long evening of %s', (game) => {
  const store = countingStore();
  let ports;
  let table;
  let deals;

  async function costOf(range, at = table) {
    store.entriesRead = 0;
    const history = await at.history(range);
    return { history, cost: store.entriesRead };
  }

  test('gives its last deal for a few entries', async () => {
    let anna;
    ({ table, ports, anna } = await hostTable({ game, bots: 3 }, { store }));
    while (table.seq() < 3500) {
      await anna.send({ type: 'refill' });
      await playDeal([anna]);
    }
    deals = anna.nextDeal() - 1;
    expect((await costOf({ deal: deals })).cost).toBeLessThan(100);
  });

  test('gives any deal from a bookmark, exactly as from the start of the log, also after loading', async () => {
    const loaded = await loadTable(ports, 'table');
    const plain = await loadTable({ ...ports, store: { ...store, loadBookmark: undefined } }, 'table');
    const aroundBookmarks = [...store.bookmarks.values()].flatMap(({ deal }) => [deal, deal + 1]);
    expect(aroundBookmarks).toHaveLength(6);
    for (const deal of [1, ...aroundBookmarks]) {
      const { history, cost } = await costOf({ deal }, loaded);
      expect(cost).toBeLessThan(1400);
      expect(verifyHistory(history)).toMatchObject({ status: 'verified', verified: 1 });
      expect(history).toEqual(await plain.history({ deal }));
    }
  });

  test('replaces outdated bookmarks on the way', async () => {
    const loaded = await loadTable(ports, 'table');
    for (const bookmark of store.bookmarks.values()) bookmark.text = '{"version":"0.1"}';
    const first = await costOf({ deal: deals - 5 }, loaded);
    const second = await costOf({ deal: deals - 5 }, loaded);
    expect([first.cost > 3000, second.cost < 1000]).toEqual([true, true]);
    expect(second.history).toEqual(first.history);
  });
});

test('a move does not wait for a look back', async () => {
  const { table, anna } = await hostTable({ game: 'ramser', bots: 3 });
  await playDeal([anna]);
  const asked = [];
  const watcher = table.connect(
    () => {},
    (request) => new Promise(() => asked.push(request.id)),
  );
  await watcher.receive(JSON.stringify({ type: 'hello', token: 'ab'.repeat(16) }));
  void watcher.receive('{"type":"record","id":"never answered"}');
  await settled();
  expect(asked).toEqual(['never answered']);
  expect(await anna.send({ type: 'say', phrase: 'hello' })).toBeNull();
});
