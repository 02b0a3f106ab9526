import { describe, expect, test } from 'vitest';
import { hashOf } from '../../../../src/table/fairness/fair-shuffle.ts';
import { audit as blackjackAudit } from '../../../../src/web/games/blackjack/audit.ts';
import { audit as ramserAudit } from '../../../../src/web/games/ramser/audit.ts';
import { witness } from '../../../../src/web/table/seal/witness.ts';
import { hostTable, seededShuffler, stackedShuffler, visit } from '../../../support/table.ts';

const same = (message) => message;

/** Anna plays against bots at a real table, and her witness hears everything through `tamper`. */
async function watched(game, { tamper = same, shuffler = seededShuffler(), rules = {} } = {}) {
  const { table, anna } = await hostTable({ game, bots: 3, rules }, { shuffler });
  const audit = game === 'ramser' ? ramserAudit : blackjackAudit;
  const through = (message) => tamper(structuredClone(message));
  let asked = 0;
  const lookBack = async (deal, last) =>
    through(await anna.request({ type: 'history', id: `h${++asked}`, deal, through: last })).history;
  let notes;
  const notebook = {
    read: () => notes && JSON.parse(notes),
    write(latest) {
      notes = JSON.stringify(latest);
    },
  };
  const seat = { witness: witness(audit, lookBack, notebook), deaf: false };
  let heard = 0;
  async function listen() {
    for (; heard < anna.heard.length; heard++) {
      const message = anna.heard[heard];
      if (!seat.deaf && ['state', 'update'].includes(message.type)) await seat.witness.hear(through(message));
    }
  }
  async function send(command) {
    expect(await anna.send(command, { entropy: seat.witness.entropy() })).toBeNull();
    await listen();
  }
  const move = (chosen) => send({ type: 'move', question: anna.question(), move: chosen });
  const inDeal = () => (game === 'ramser' ? anna.legal().length > 0 : anna.view.felt.phase !== 'betting');
  async function playDeal() {
    if (game !== 'ramser') await move({ type: 'bet', box: anna.me().seat, stake: 1000 });
    await send({ type: 'ready', deal: anna.nextDeal(), ready: true });
    while (inDeal())
      await move(anna.legal().find(({ type }) => ['stand', 'cash', 'decline', 'in'].includes(type)) ?? anna.legal()[0]);
  }
  async function reconnect({ reload = false, newDevice = false } = {}) {
    if (newDevice) notes = undefined;
    if (reload || newDevice) seat.witness = witness(audit, lookBack, notebook);
    seat.deaf = false;
    await seat.witness.hear(through((await visit(table, 'Anna')).heard[0]));
  }
  await listen();
  return { seat, playDeal, reconnect, findings: () => seat.witness.findings.get() };
}

describe('an honest table', () => {
  test.each(['ragaz', 'ramser'])('has every deal of %s checked, with this device’s entropy in it', async (game) => {
    const { playDeal, findings } = await watched(game);
    for (let deal = 0; deal < 6; deal++) await playDeal();
    expect(findings()).toEqual({ deals: 6, shuffles: 6, foreseen: 6, influenced: 6, waiting: 0, mismatch: null });
  });

  test('has a shoe checked at the cut card, and not before', async () => {
    const { playDeal, findings } = await watched('classic', { rules: { decks: 2 } });
    await playDeal();
    expect(findings()).toMatchObject({ deals: 0, waiting: 1, mismatch: null });
    for (let deal = 1; deal < 20 && findings().deals === 0; deal++) await playDeal();
    expect(findings()).toMatchObject({ shuffles: 1, influenced: 1, waiting: 0, mismatch: null });
    expect(findings().deals).toBeGreaterThan(4);
  });

  test('is not accused when the shoe runs out in a deal', async () => {
    const { playDeal, findings } = await watched('classic', { rules: { decks: 1, penetration: 0.9 } });
    for (let deal = 0; deal < 30; deal++) await playDeal();
    expect(findings().mismatch).toBeNull();
    expect(findings().deals + findings().waiting).toBe(30);
    expect(findings().deals).toBeGreaterThan(24);
  });

  test('keeps its credit through a reload, also in the middle of a shoe', async () => {
    const { playDeal, reconnect, findings } = await watched('classic', { rules: { decks: 2 } });
    for (let deal = 0; deal < 40 && findings().shuffles < 2; deal++) {
      await playDeal();
      await reconnect({ reload: true });
    }
    expect(findings()).toMatchObject({ shuffles: 2, foreseen: 2, influenced: 2, waiting: 0, mismatch: null });
  });

  test('gets no credit for a commitment that this device did not see', async () => {
    const { playDeal, reconnect, findings } = await watched('classic', { rules: { decks: 2 } });
    await playDeal();
    await reconnect({ newDevice: true });
    for (let deal = 1; deal < 20 && findings().deals === 0; deal++) await playDeal();
    expect(findings()).toMatchObject({ shuffles: 1, foreseen: 0, influenced: 0, mismatch: null });
  });

  test('has the deals checked that ended while the line was down', async () => {
    const { seat, playDeal, reconnect, findings } = await watched('ramser');
    seat.deaf = true;
    await playDeal();
    await playDeal();
    await reconnect();
    expect(findings()).toMatchObject({ deals: 2, shuffles: 2, foreseen: 1, mismatch: null });
  });
});

const other = (card) => (card === 'As' ? 'Ks' : 'As');

function change(message, type, edit) {
  const event = (message.events ?? []).find((one) => one.type === type);
  if (event) edit(event);
  return message;
}

function changeProofs(message, edit) {
  for (const proof of message.history?.proofs ?? []) edit(proof);
  return message;
}

test.each([
  ['stacks the cards', 'ragaz', 'cards', { shuffler: stackedShuffler(['As As As As']) }],
  [
    'shows another card than it records',
    'ragaz',
    'cards',
    {
      tamper: (m) =>
        change(m, 'card', (e) => {
          e.card = other(e.card);
        }),
    },
  ],
  [
    'shows another hand than it records',
    'ramser',
    'cards',
    {
      tamper: (m) =>
        change(m, 'dealt', (e) => {
          e.hand = [...e.hand, '6s'];
        }),
    },
  ],
  [
    'reveals another secret',
    'ramser',
    'secret',
    {
      tamper: (m) =>
        changeProofs(m, (proof) => {
          proof.secret = hashOf('other');
        }),
    },
  ],
  [
    'keeps its secret',
    'ragaz',
    'secret',
    {
      tamper: (m) =>
        changeProofs(m, (proof) => {
          proof.secret = null;
        }),
    },
  ],
  [
    'gives no proof',
    'ramser',
    'secret',
    { tamper: (m) => (m.history ? { history: { ...m.history, proofs: [] } } : m) },
  ],
  [
    'shuffles by another commitment than it showed',
    'ramser',
    'promise',
    { tamper: (m) => (m.type === 'state' ? { ...m, room: { ...m.room, commitment: hashOf('other') } } : m) },
  ],
  [
    'announces other entropy than it records',
    'ragaz',
    'promise',
    {
      tamper(m) {
        for (const { proof } of m.notices ?? []) proof?.entropy.push('00');
        return m;
      },
    },
  ],
  [
    'turns up another hole card, also in its record',
    'classic',
    'cards',
    {
      rules: { penetration: 0 },
      tamper(m) {
        change(m.history ?? m, 'turnedUp', (e) => {
          e.card = other(e.card);
        });
        return m;
      },
    },
  ],
])('a table that %s is found out', async (_, game, kind, options) => {
  const { playDeal, reconnect, findings } = await watched(game, options);
  await playDeal();
  expect(findings()).toMatchObject({ deals: 0, mismatch: { deal: 1, kind } });
  await reconnect({ reload: true });
  expect(findings()).toMatchObject({ deals: 0, mismatch: { deal: 1, kind } });
});
