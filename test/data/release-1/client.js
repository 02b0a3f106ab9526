// A client of release 1: `node client.js URL`. It sends every command and uses every route, and throws where an answer
// is not the one that release 1 documented. It prints the tables that it leaves standing, most in mid-deal.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { blackjack } from 'spieltisch/blackjack';
import { ramser } from 'spieltisch/ramser';
import { replay, verify } from 'spieltisch/record';
import { WebSocket } from 'ws';

const url = process.argv[2];
const tokenOf = (name) => createHash('sha256').update(`token of ${name}`).digest('hex').slice(0, 32);
const get = async (path) => (await fetch(url + path)).json();
const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
let sent = 0;

async function device(id, name) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/tables/${id}/socket`);
  const waiting = new Map();
  const me = { notices: [], close: () => socket.close() };
  const engine = () => (me.room.game === 'ramser' ? ramser : blackjack);
  const ask = (message, key = message.id) =>
    new Promise((resolve) => {
      waiting.set(key, resolve);
      socket.send(JSON.stringify(message));
    });
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    if (message.type === 'state') Object.assign(me, { you: message.you, room: message.room, view: message.view });
    if (message.type === 'update') {
      me.view = message.events.reduce(engine().follow, me.view);
      me.room = message.room ?? me.room;
      me.notices.push(...(message.notices ?? []));
    }
    waiting.get(message.done ?? message.id ?? message.type)?.(message);
  });
  me.ask = (message) => ask({ ...message, id: `m${++sent}` });
  me.try = async (command, id = `m${++sent}`) =>
    (await ask({ type: 'command', id, command, entropy: '0'.repeat(32) })).refusal?.code;
  me.send = async (command, id) => assert.equal(await me.try(command, id), undefined, JSON.stringify(command));
  me.ping = () => ask({ type: 'ping' }, 'pong');
  me.until = async (holds) => {
    while (!holds()) await pause();
  };
  me.member = (named) => me.room.members.find((member) => member.name === named);
  me.legal = () => engine().legal(me.view);
  me.finished = () => (me.view.felt ? me.view.felt.deal - 1 : me.view.evening.deals);
  me.question = () => questionOf(me.view, me.legal());
  await once(socket, 'open');
  await ask({ type: 'hello', token: tokenOf(name) }, 'state');
  return me;
}

// Release 1 did not send the name of a question, so a client had to make it as the app did.
function questionOf(view, legal) {
  const { felt, evening, mat, viewer } = view;
  if (legal.length === 0) return null;
  if (!felt) return `${evening.deals}:${ramser.next(view).topic}:${mat?.tricks.length ?? 0}`;
  if (felt.phase === 'betting') return `${felt.deal}:bets`;
  const { topic, box, hand } = blackjack.next({ felt, faceDown: [] }).questions.find((q) => q.player === viewer);
  const { hands } = felt.boxes.find((each) => each.box === box);
  return `${felt.deal}:${topic}:${box}:${hand}:${hands.length}:${hands[hand].cards.length}`;
}

async function open(opening) {
  const body = JSON.stringify({ name: 'Anna', token: tokenOf('Anna'), ...opening });
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/tables`, { method: 'POST', headers, body });
  assert.equal(response.status, 201);
  const { id, code } = await response.json();
  assert.equal((await get(`/api/codes/${code.toLowerCase()}`)).id, id);
  const found = await get(`/api/tables/${id}`);
  assert.deepEqual([found.id, found.code, found.game], [id, code, opening.game]);
  return { id, code, game: opening.game };
}

async function join(id, name) {
  const me = await device(id, name);
  assert.equal(me.you, null);
  await me.send({ type: 'join', name });
  await me.until(() => me.you);
  return me;
}

const isAsked = (me) => me.view.felt?.phase !== 'betting' && me.question() !== null;

async function answer(me) {
  const moves = me.legal();
  const liked = ['in', 'split', 'follow', 'add', 'insure', 'stand'].map((type) => moves.find((m) => m.type === type));
  const { amount, cost, ...move } = liked.find(Boolean) ?? moves[0];
  assert.ok([undefined, 'tooLate'].includes(await me.try({ type: 'move', question: me.question(), move })));
}

/** Plays one deal, or with `stop` only until the host is asked something. */
async function playDeal(people, stop = false) {
  const [host] = people;
  const deal = host.finished() + 1;
  await Promise.all(people.map((me) => me.ping()));
  for (const me of host.view.felt ? people : []) {
    const { seat } = me.room.members.find(({ id }) => id === me.you);
    const side = me.room.rules.perfectPairs ? { perfectPairs: 500, houseMoney: 500 } : {};
    await me.send({ type: 'move', question: `${deal}:bets`, move: { type: 'bet', box: seat, stake: 1050, ...side } });
  }
  if (deal === 1) await host.send({ type: 'deal', deal });
  else for (const me of people) await me.send({ type: 'ready', deal, ready: true });
  while (host.finished() < deal || host.view.evening?.reached.length > 0) {
    if (stop && isAsked(host)) return;
    const asked = people.find(isAsked);
    await (asked ? answer(asked) : pause());
  }
  if (stop) await playDeal(people, true);
}

async function playDeals(people, deals) {
  for (let deal = 0; deal < deals; deal++) await playDeal(people);
}

async function lookBack(table, me) {
  const { history } = await me.ask({ type: 'history', deal: 1, through: 2 });
  assert.equal(history.game, table.game);
  assert.ok(history.start && history.events.length > 0 && history.names.length > 0 && history.proofs.length > 0);
  const { text } = await me.ask({ type: 'record' });
  assert.equal(await (await fetch(`${url}/api/tables/${table.id}/record`)).text(), text);
  assert.equal(replay(text).error, undefined);
  assert.equal(verify(text).error, undefined);
  assert.equal((await me.ask({ type: 'record', deal: 999 })).refusal.code, 'dealNotFinished');
  assert.equal((await fetch(`${url}/api/tables/${table.id}/record?deal=999`)).status, 409);
}

async function blackjackEvening(game, rules) {
  const table = await open({ game, rules, bots: 1 });
  const [anna, beat] = [await device(table.id, 'Anna'), await join(table.id, 'Beat')];
  assert.equal(await beat.try({ type: 'addBot' }), 'hostOnly');
  await anna.send({ type: 'addBot' }, 'twice');
  await anna.send({ type: 'addBot' }, 'twice');
  assert.equal(anna.room.members.filter(({ bot }) => bot).length, 2);
  await playDeals([anna, beat], 3);
  assert.equal(await anna.try({ type: 'move', question: '1:bets', move: { type: 'stand' } }), 'tooLate');
  assert.ok([undefined, 'noRefillNeeded'].includes(await beat.try({ type: 'refill' })));
  await beat.send({ type: 'sitOut', out: true });
  await playDeals([anna], 1);
  await beat.send({ type: 'sitOut', out: false });
  await beat.send({ type: 'leave' });
  await playDeals([anna], 1);
  await beat.send({ type: 'resume' });
  await beat.send({ type: 'rename', name: 'Beat K.' });
  await anna.until(() => anna.member('Beat K.')?.seat);
  await anna.send({ type: 'remove', member: anna.room.members.find(({ bot }) => bot).id });
  await playDeals([anna, beat], 3);
  await lookBack(table, anna);
  await playDeal([anna, beat], true);
  for (const me of [anna, beat]) me.close();
  return table;
}

async function ramserEvening(untilDawn) {
  const settings = { turnSeconds: null, botLevel: 'beginner' };
  const table = await open({ game: 'ramser', rules: { target: 6 }, bots: 2, settings });
  const [anna, beat] = [await device(table.id, 'Anna'), await join(table.id, 'Beat')];
  const watcher = await device(table.id, 'Nobody');
  assert.equal(await watcher.try({ type: 'join', name: 'Beat' }), 'nameTaken');
  assert.equal(await watcher.try({ type: 'cut' }), 'notAMember');
  await anna.send({ type: 'settings', settings: { ...settings, botLevel: 'regular' } });
  await playDeals([anna, beat], 5);
  await beat.send({ type: 'cut' });
  await anna.send({ type: 'ask' });
  await beat.send({ type: 'say', phrase: 'cheers' });
  await anna.until(() => anna.notices.some(({ type, phrase }) => type === 'said' && phrase === 'cheers'));
  const cleo = await join(table.id, 'Cleo');
  await anna.until(() => anna.member('Cleo'));
  const seated = (people) => people.filter((me) => anna.room.members.find(({ id }) => id === me.you).seat !== null);
  for (let deal = 0; deal < 6; deal++) await playDeal(seated([anna, beat, cleo]));
  beat.close();
  await anna.until(() => !anna.member('Beat').present);
  await anna.send({ type: 'standIn', member: beat.you });
  await playDeal(seated([anna, cleo]));
  await cleo.send({ type: 'leave' });
  await playDeals([anna], 2);
  await anna.send({ type: 'buyer', player: anna.you });
  assert.ok([undefined, 'owesTooMuch'].includes(await anna.try({ type: 'owe', player: beat.you, amount: 50 })));
  await lookBack(table, watcher);
  if (untilDawn) await anna.send({ type: 'dawn' });
  else await playDeal([anna], true);
  assert.equal(anna.view.evening.over, untilDawn);
  for (const me of [anna, cleo, watcher]) me.close();
  return table;
}

assert.equal((await fetch(`${url}/healthz`)).status, 200);
assert.equal(typeof (await get('/api/info')).version, 'string');
assert.equal((await get(`/api/tables/${'0'.repeat(32)}`)).refusal.code, 'noSuchTable');
const [closeCode] = await once(new WebSocket(`${url.replace('http', 'ws')}/api/tables/${'0'.repeat(32)}/socket`), 'close');
assert.equal(closeCode, 4404);
const tables = await Promise.all([
  blackjackEvening('ragaz', {}),
  blackjackEvening('classic', { decks: 1, surrender: 'late' }),
  ramserEvening(false),
  ramserEvening(true),
]);
console.log(JSON.stringify(tables));
