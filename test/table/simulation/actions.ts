/** What people, networks and machines do to an evening. People know only what their own device shows. */
import { below, pick } from '../../../src/core/random.ts';
import { randomBlackjackMove } from '../../support/games.ts';
import { isPlayer, memberOf } from './world.ts';

const anyOf = ({ random }, items) => (items.length > 0 ? pick(random, items) : undefined);
const players = (world) => world.idle().filter(isPlayer);
const hostOf = (world) => players(world).find(({ you, room }) => room.host === you);
const coin = ({ random }) => below(random, 2) === 0;
const memberId = (world, { room }, fits = (_member) => true) => anyOf(world, room.members.filter(fits))?.id ?? 'nobody';

function answer(world, device) {
  const { id, legal } = device.question;
  const move = world.game === 'ramser' ? pick(world.random, legal) : randomBlackjackMove(world.random, legal);
  return world.send(device, { type: 'move', question: id, move });
}

/** An action in which one of `who` sends a command. */
const command = (who, make) => (world) => {
  const device = anyOf(world, who(world));
  return device && world.send(device, make(world, device));
};
const byAnybody = (make) => command((world) => world.idle(), make);
const byPlayer = (make) => command(players, make);
const byHost = (make) => command((world) => [hostOf(world) ?? []].flat(), make);
const nextDeal = ({ room }) => room.nextDeal ?? 1;

async function arrive(world) {
  const person = pick(world.random, world.people);
  if (!person.device) await world.connect(person);
  const { device, name } = person;
  if (!world.idle().includes(device)) return;
  if (device.access === 'member') return world.send(device, { type: 'resume' });
  if ((await world.send(device, { type: 'join', name })) !== 'nameTaken') return;
  await world.send(device, { type: 'join', name, knock: true });
}

/** The lost phone may stay connected, in somebody's pocket. */
async function loseToken(world) {
  const person = anyOf(world, world.idle())?.person;
  if (!person) return;
  if (coin(world)) world.hangUp(person.device);
  Object.assign(person, { token: world.newToken(), last: null });
  await world.connect(person);
  await world.send(person.device, { type: 'join', name: person.name, knock: true });
}

const tokensOf = (world, member) => world.devices.filter(({ you }) => you === member).map(({ token }) => token);

function barring(world, member) {
  const tokens = tokensOf(world, member);
  return () => tokens.map((token) => world.barred.add(token));
}

function admit(world) {
  const host = hostOf(world);
  const guest =
    host &&
    anyOf(
      world,
      host.room.members.filter(({ knocking, expelled }) => knocking || expelled),
    );
  if (!guest) return;
  if (guest.expelled) {
    // The expelled are no longer told their id, so any barred token may be the one that is let in again.
    world.barred.clear();
    return world.send(host, { type: 'admit', member: guest.id });
  }
  const as = host.room.members.find(({ name, knocking }) => name === guest.name && !knocking)?.id;
  return world.send(host, { type: 'admit', member: guest.id, as }, as && barring(world, as));
}

function expel(world) {
  const host = hostOf(world);
  const member = host && memberId(world, host);
  return host && world.send(host, { type: 'expel', member }, barring(world, member));
}

/** A barred token tries everything, also on a new connection. */
async function intrude(world) {
  const known = anyOf(
    world,
    world.devices.filter(({ token }) => world.barred.has(token)),
  );
  if (!known) return;
  const device = await world.dial(known.person, known.token);
  await world.send(device, pick(world.random, [{ type: 'resume' }, { type: 'join', name: 'X' }, { type: 'cut' }]));
  await device.connection.receive(JSON.stringify({ type: 'record', id: 'peek' }));
  if (device.heard.some(({ type }) => type === 'record')) throw new Error('A barred token was given the record');
  world.hangUp(device);
}

function repeat(world) {
  const device = anyOf(
    world,
    world.idle().filter(({ person }) => person.last),
  );
  return device && world.post(device, device.person.last);
}

function settlementChange(world, device) {
  const player = memberId(world, device);
  return coin(world) ? { type: 'buyer', player } : { type: 'owe', player, amount: pick(world.random, [0, 33, 50]) };
}

/** One step towards the end of a deal, or `false` if those who are present can only wait. */
async function nudge(world, present) {
  const { room, view } = present[0];
  const asked = room.nextDeal === null && present.find(({ question }) => question);
  if (asked) return (await answer(world, asked)) === 'done';
  const host = hostOf(world);
  const deputy = host ?? (world.clock.now() >= room.guestsGoOnAt ? present[0] : null);
  const absent = room.waits.find((wait) => wait.for === 'move');
  if (absent) return deputy && (await world.send(deputy, { type: 'standIn', member: absent.member })) === 'done';
  if (view.evening?.over) return host && (await world.send(host, { type: 'newEvening' })) === 'done';
  if (room.nextDeal === null) return false;

  const unready = present.find((device) => memberOf(device).seat !== null && !memberOf(device).ready);
  if (unready) {
    if (view.felt) await world.send(unready, { type: 'refill' });
    if (unready.question) await answer(world, unready);
    return (await world.send(unready, { type: 'ready', deal: room.nextDeal, ready: true })) === 'done';
  }
  if (!host) return false;
  if ((await world.send(host, { type: 'deal', deal: room.nextDeal })) === 'done') return true;
  if ((await world.send(host, { type: 'addBot' })) === 'done') return true;
  const gone = room.members.find(({ present: here, left }) => !here && !left);
  return world.send(
    host,
    gone ? { type: 'remove', member: gone.id } : { type: 'ready', deal: room.nextDeal, ready: false },
  );
}

/** A phone that is connected may be in nobody's hands. Those who are really there answer their call. */
async function callTheSilent(world, present) {
  for (const device of present)
    if (memberOf(device).calledAt !== null) await world.send(device, { type: 'say', phrase: 'oneMoment' });
  for (const { id, bot, left, calledAt } of present[0].room.members) {
    const isSilent = !bot && !left && calledAt === null && present.every(({ you }) => you !== id);
    if (isSilent) await world.send(present[0], { type: 'call', member: id });
  }
}

/** Those who are present, and nobody else, bring one more deal to its end. They may wait ten minutes in all, since the role of host can pass to several silent phones in turn. */
export async function playOn(world, check) {
  await world.recover();
  const deals = check().deals;
  for (let steps = 0, waited = 0; check().deals === deals; steps++) {
    const present = players(world);
    if (present.length === 0) return;
    if (steps > 300 || waited > 600_000)
      throw new Error(`${present.map(({ you }) => you)} cannot move the table on: ${JSON.stringify(present[0].room)}`);
    if (await nudge(world, present)) continue;
    await callTheSilent(world, present);
    await world.clock.advance(10_000);
    waited += 10_000;
  }
}

async function jump(world, check) {
  await world.recover();
  const { clockMoves, hosts } = check();
  world.clock.jump(pick(world.random, [60_000, 86_400_000, -3_600_000]));
  for (const table of world.tables) table.room();
  await world.clock.advance(0);
  const after = check();
  if (after.clockMoves > clockMoves || after.hosts > hosts) throw new Error('A jump of the clock ended a wait');
}

const ALWAYS = {
  arrive: [12, arrive],
  move: [
    22,
    (world) => {
      const device = anyOf(
        world,
        world.idle().filter(({ question }) => question),
      );
      return device && answer(world, device);
    },
  ],
  ready: [
    10,
    byPlayer((world, device) => ({ type: 'ready', deal: nextDeal(device), ready: below(world.random, 8) > 0 })),
  ],
  playOn: [6, playOn],
  leave: [4, byPlayer(() => ({ type: 'leave' }))],
  drop: [4, (world) => world.devices.length > 0 && world.hangUp(pick(world.random, world.devices))],
  repeat: [5, repeat],
  loseToken: [1, loseToken],
  secondDevice: [1, (world) => world.dial(pick(world.random, world.people))],
  newToken: [1, byAnybody((world) => ({ type: 'newToken', token: world.newToken() }))],
  admit: [5, admit],
  expel: [2, expel],
  intrude: [2, intrude],
  door: [2, byHost((world) => ({ type: 'door', open: coin(world) }))],
  addBot: [1, byHost(() => ({ type: 'addBot' }))],
  deal: [2, byAnybody((_, device) => ({ type: 'deal', deal: nextDeal(device) }))],
  onMember: [
    4,
    byAnybody((world, device) => ({
      type: pick(world.random, ['remove', 'standIn', 'handOver', 'call']),
      member: memberId(world, device),
    })),
  ],
  startClock: [1, byPlayer((_, { question }) => ({ type: 'startClock', question: question?.id ?? 'none' }))],
  wait: [5, (world) => world.clock.advance(pick(world.random, [500, 5_000, 21_000, 130_000]))],
  jump: [1, jump],
  storeFails: [3, (world) => Object.assign(world, { failing: true })],
  storeRecovers: [5, (world) => world.recover()],
  restart: [1, (world) => world.restart()],
};

const BLACKJACK = {
  repeatBets: [8, byPlayer((world, device) => ({ type: 'repeatBets', deal: nextDeal(device), ready: coin(world) }))],
  sitOut: [1, byPlayer((world) => ({ type: 'sitOut', out: coin(world) }))],
  refill: [1, byPlayer(() => ({ type: 'refill' }))],
};

const RAMSER = {
  custom: [4, byAnybody((world) => ({ type: coin(world) ? 'cut' : 'ask' }))],
  settlement: [2, byAnybody(settlementChange)],
  lock: [1, byHost((world) => ({ type: 'lockSettlement', locked: coin(world) }))],
  payForBots: [1, byHost((world) => ({ type: 'payForBots', shared: coin(world) }))],
  dawn: [1, byHost(() => ({ type: 'dawn' }))],
  newEvening: [2, byHost(() => ({ type: 'newEvening' }))],
};

/** Each action as often as its weight says. */
export const actionsFor = (game) =>
  Object.entries({ ...ALWAYS, ...(game === 'ramser' ? RAMSER : BLACKJACK) }).flatMap(([name, [weight, act]]) =>
    Array.from({ length: weight }, () => ({ name, act })),
  );
