import { describe, expect, it, vi } from 'vitest';
import { hashOf } from '../../../src/table/fairness/fair-shuffle.ts';
import { DamagedLog, NewerLog } from '../../../src/table/log/log.ts';
import { loadTable } from '../../../src/table/open.ts';
import {
  hostTable,
  memoryStore,
  quickThinker,
  ramserTop,
  settled,
  sitDown,
  stackedShuffler,
  visit,
} from '../../support/table.ts';
import { intoDeal, playDeal, randomThinker } from '../playing.ts';

const RAMSER = { game: 'ramser', bots: 3 };
const CONTESTED = ramserTop({
  hands: ['7s 8s 9s Ts Js', 'Ah Ac 7c 8c 9c', '7d Ad 8d 9d Td', 'Kh Qh Jd Qd Kd'],
  blind: '7h 8h Tc Jc Qc',
  stock: 'Th',
});
const KEEP = { type: 'keep' };

describe('a move', () => {
  it('is told to nobody before it is stored', async () => {
    const { anna, ports } = await hostTable(RAMSER);
    const { append } = ports.store;
    let release;
    ports.store.append = (...args) => new Promise((resolve) => (release = resolve)).then(() => append(...args));
    const heard = anna.heard.length;
    const reply = anna.send({ type: 'say', phrase: 'hello' });
    await settled();
    expect(anna.heard).toHaveLength(heard);
    release();
    expect(await reply).toBeNull();
  });

  it('happens once however often it is sent, also across a restart', async () => {
    const { anna, ports, table } = await hostTable(RAMSER);
    await anna.send({ type: 'cut' }, { id: 'once' });
    expect(await anna.send({ type: 'cut' }, { id: 'once' })).toBeNull();
    await table.stop();
    const again = await visit(await loadTable(ports, 'table'), 'Anna');
    expect(await again.send({ type: 'cut' }, { id: 'once' })).toBeNull();
    expect(again.view.evening.stretches[0].accounts[0].fines).toBe(50);
  });

  it('does nothing when its question has passed', async () => {
    const { anna } = await hostTable({ game: 'ragaz' }, { shuffler: stackedShuffler(['2c 7d 3h 4s 5s']) });
    await anna.move({ type: 'bet', box: 4, stake: 1000 });
    await anna.ready();
    const click = { type: 'move', question: anna.question(), move: { type: 'hit' } };
    expect([await anna.send(click), await anna.send(click)]).toEqual([null, { code: 'tooLate' }]);
    expect(anna.view.felt.boxes[0].hands[0].cards).toHaveLength(3);
  });

  it('whose write was stored although it reported a failure is acknowledged', async () => {
    const { anna, ports } = await hostTable(RAMSER);
    const { append } = ports.store;
    ports.store.append = vi.fn(append).mockImplementationOnce(async (...args) => {
      await append(...args);
      throw new Error('connection lost at commit');
    });
    expect(await anna.send({ type: 'cut' })).toBeNull();
    expect(anna.view.evening.stretches[0].accounts[0].fines).toBe(50);
  });
});

it('goes on in the same deal whichever write fails', async () => {
  async function evening(failing) {
    const { anna, ports } = await hostTable(RAMSER, { shuffler: stackedShuffler([CONTESTED, CONTESTED]) });
    const { append } = ports.store;
    let writes = 0;
    ports.store.append = (...args) => (writes++ === failing ? Promise.reject(new Error('disk full')) : append(...args));
    const refusals = [];
    while (anna.view.evening.deals === 0) {
      const [move] = anna.legal();
      if (move || !anna.view.mat) refusals.push(await (move ? anna.move(move) : anna.ready()));
      await ports.clock.advance(1000);
    }
    expect(refusals.filter((refusal) => refusal && refusal.code !== 'notStored')).toEqual([]);
    return { writes, view: anna.view };
  }
  const smooth = await evening(-1);
  expect(smooth.writes).toBeGreaterThan(10);
  for (let failing = 0; failing < smooth.writes; failing++) {
    expect(await evening(failing)).toEqual({ writes: smooth.writes + 1, view: smooth.view });
  }
});

describe('a bot', () => {
  it('that fails is asked again', async () => {
    const think = vi.fn(quickThinker.think).mockRejectedValueOnce(new Error('worker died'));
    const { anna, ports } = await hostTable(RAMSER, { thinker: { think } });
    await anna.ready();
    await anna.move(KEEP);
    expect(anna.legal()).toEqual([]);
    await ports.clock.advance(1000);
    expect(anna.legal()).toEqual([{ type: 'in' }, { type: 'out' }]);
  });

  it('that breaks the rules stops its table and stores nothing', async () => {
    const { anna, ports, table } = await hostTable(RAMSER);
    await anna.ready();
    await table.stop();
    const onCrash = vi.fn();
    const thinker = { think: async () => ({ type: 'play', card: 'Ah' }) };
    const again = await visit(await loadTable({ ...ports, thinker }, 'table', { onCrash }), 'Anna');
    const entries = ports.store.logs.get('table').length;
    await again.move(KEEP);
    expect(onCrash).toHaveBeenCalledOnce();
    expect(ports.store.logs.get('table')).toHaveLength(entries + 1);
  });
});

describe.each(['ragaz', 'classic', 'ramser'])('a %s table', (game) => {
  it('comes back in mid-deal, from its snapshot as from its log alone', async () => {
    const { anna, ports, table } = await hostTable({ game, bots: 3 }, { thinker: randomThinker });
    while (table.seq() < 230) await playDeal([anna]);
    await intoDeal(anna);
    await table.stop();
    const read = vi.spyOn(ports.store, 'read');
    const fromSnapshot = await visit(await loadTable(ports, 'table'), 'Anna');
    expect(read.mock.calls[0][1]).toBeGreaterThanOrEqual(200);
    ports.store.snapshots.get('table').text = '{"version":"0.9"';
    const fromLog = await visit(await loadTable(ports, 'table'), 'Anna');
    for (const { view, room } of [fromSnapshot, fromLog])
      expect({ view, room }).toEqual({ view: anna.view, room: anna.room });
  });

  it('publishes each commitment first, and each secret only when its cards are finished with', async () => {
    const { anna, ports } = await hostTable(
      { game, bots: 3, rules: game === 'classic' ? { decks: 1 } : {} },
      { thinker: randomThinker },
    );
    for (let deals = 0; deals < 10; deals++) await playDeal([anna]);
    await intoDeal(anna);
    const frames = anna.heard.map((message) => JSON.stringify(message));
    const events = ports.store.logs.get('table').flatMap((text) => JSON.parse(text).room ?? []);
    const secrets = events.flatMap(({ secret }) => secret ?? []);
    const revealed = secrets.filter((secret) => frames.some((frame) => frame.includes(secret)));
    expect(revealed.length).toBeGreaterThan(1);
    expect(revealed).toEqual(secrets.slice(0, revealed.length));
    expect(secrets.length - revealed.length).toBe(2);
    for (const secret of revealed) {
      const announced = frames.findIndex((frame) => frame.includes(hashOf(secret)));
      const shuffled = frames.findIndex((frame) => frame.includes(`"commitment":"${hashOf(secret)}","entropy"`));
      const revealedAt = frames.findIndex((frame) => frame.includes(secret));
      expect(announced).toBeLessThan(shuffled);
      expect(frames[revealedAt]).toMatch(/"dealEnded"|"scored"/);
    }
  });
});

it("mixes each member's latest entropy into the shuffle", async () => {
  const handAfter = async (entropy) => {
    const { anna } = await hostTable(RAMSER);
    await anna.send({ type: 'say', phrase: 'hello' }, { entropy: '0'.repeat(32) });
    await anna.ready({ entropy });
    expect(anna.notices.at(-1).proof).toMatchObject({ entropy: [entropy], secret: null });
    return anna.view.hand;
  };
  expect(await handAfter('a'.repeat(32))).not.toEqual(await handAfter('b'.repeat(32)));
});

it('is served by two hosts from one store, and each bot moves once', async () => {
  const { anna, ports, table } = await hostTable({ game: 'ramser', bots: 2 });
  const { append } = ports.store;
  const other = await loadTable(ports, 'table');
  ports.store.append = async (...args) => {
    await append(...args);
    for (const each of [table, other]) void each.catchUp();
  };
  const beat = await sitDown(other, 'Beat');
  table.presentElsewhere([beat.you]);
  other.presentElsewhere([anna.you]);
  for (let deals = 0; deals < 3; deals++) await playDeal([anna, beat]);
  expect(beat.view.evening).toEqual(anna.view.evening);
  expect(beat.view.evening.deals).toBe(3);
});

describe('a log that cannot be read', () => {
  async function withLog(change) {
    const { anna, ports, table } = await hostTable(RAMSER);
    await playDeal([anna]);
    await table.stop();
    change(ports.store.logs.get('table'));
    return loadTable(ports, 'table');
  }

  it.each([
    '{"at":',
    '{"at":1,"room":[{"type":"what"}],"game":[]}',
    '{"at":1,"room":[],"game":[{"type":"what"}]}',
    'null',
  ])('names the entry %s', (text) =>
    expect(withLog((log) => log.splice(3, 1, text))).rejects.toEqual(
      new DamagedLog("Entry 3 of the table's log cannot be read."),
    ),
  );

  it('says when it is from a newer release', () =>
    expect(withLog((log) => log.splice(0, 1, '{"version":3}'))).rejects.toBeInstanceOf(NewerLog));

  it('is not confused with an unknown table', async () => {
    const { ports } = await hostTable(RAMSER);
    expect(await loadTable({ ...ports, store: memoryStore() }, 'table')).toBeNull();
  });
});
