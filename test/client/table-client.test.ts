/** `spieltisch/client` against `spieltisch/server`, as a program would use them. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { blackjackBot } from '../../src/library/bots.ts';
import { joinTable, openTable, TableError, watchTable } from '../../src/library/client.ts';
import { verify } from '../../src/library/record.ts';
import { startServer } from '../../src/library/server.ts';
import { ownServer } from '../server/support.ts';
import { ROOT } from '../support/cli.ts';
import { scratchFolder } from '../support/server.ts';
import { stackedShuffler } from '../support/table.ts';

async function kept(entering) {
  const table = await entering;
  onTestFinished(() => table.close());
  return table;
}

const codeOf = (promise) => promise.then(null, (error) => error instanceof TableError && error.refusal.code);
const dealsOf = ({ view }) => view.evening?.deals ?? view.felt.deal - 1;
/** Knows no rule. */
const firstMove = ({ legal }) => legal.find(({ type }) => type === 'stand' || type === 'decline') ?? legal[0];

test.each(['ramser', 'ragaz', 'classic'])(
  'two programs play %s from the questions alone, across a restart',
  async (game) => {
    const server = await ownServer();
    const anna = await kept(openTable(server.url, { game, name: 'Anna', bots: 2 }));
    const beat = await kept(joinTable(` ${anna.link}\n`, { name: 'Beat' }));
    const until = (table) => dealsOf(table) === 2;
    const playing = Promise.all([anna, beat].map((table) => table.play({ move: firstMove, until })));
    await anna.until(() => dealsOf(anna) === 1);
    await server.restart();
    await playing;
    const again = await kept(joinTable(anna.link, { name: 'ignored', token: beat.token }));
    expect([again.me.name, again.view]).toEqual(['Beat', beat.view]);
    expect(verify(await anna.record())).toMatchObject({ flaw: null, unproven: 0 });
    expect((await beat.history({ deal: 2 })).names.map(({ name }) => name)).toContain('Beat');
    expect(await codeOf(anna.history({ deal: 9 }))).toBe('dealNotFinished');
  },
);

test('a strategy places its own bets, and a refused move ends its play with the reason', async () => {
  const server = await ownServer();
  const anna = await kept(openTable(server.url, { game: 'ragaz', name: 'Anna' }));
  const strategy = { move: (_, view) => blackjackBot(view), until: (table) => dealsOf(table) === 1 };
  const misspelt = [{ type: 'bet', box: 2, stake: 20_00, perfectPair: 5_00 }];
  await expect(anna.play({ ...strategy, bets: () => misspelt })).rejects.toThrow(/Did you mean perfectPairs/);
  await anna.play({ ...strategy, bets: () => [{ type: 'bet', box: 2, stake: 20_00, perfectPairs: 5_00 }] });
  expect(await anna.record()).toMatch(/box: 2, stake: 20, perfectPairs: 5/);
});

test('a bot that has lost everything fills up and plays on', async () => {
  const server = await ownServer();
  const anna = await kept(openTable(server.url, { game: 'classic', name: 'Anna', rules: { maxBet: 1000_00 } }));
  let wasBroke = false;
  const bets = (_, { felt }) =>
    wasBroke ? [] : [{ type: 'bet', box: 1, stake: Math.min(felt.purses[0].balance, 1000_00) }];
  const move = ({ legal }) => legal.find(({ type }) => type === 'hit') ?? firstMove({ legal });
  await anna.play({ bets, move, until: ({ view, room }) => room.nextDeal && view.felt.purses[0].net === -1000_00 });
  wasBroke = true;
  const deals = dealsOf(anna);
  await anna.play({ move, until: (table) => dealsOf(table) > deals });
  expect(await anna.record()).toContain('refill');
});

test('at a closed door it waits for the host, and its play ends when it is expelled', async () => {
  const server = await ownServer();
  const anna = await kept(openTable(server.url, { game: 'ramser', name: 'Anna' }));
  await anna.send({ type: 'door', open: false });
  const knocker = async () => (await anna.until(({ room }) => room.members.at(-1).knocking)).room.members.at(-1).id;
  const turnedAway = codeOf(joinTable(anna.link, { name: 'Cleo' }));
  await anna.send({ type: 'remove', member: await knocker() });
  expect(await turnedAway).toBe('notAdmitted');
  const joining = kept(joinTable(anna.link, { name: 'Beat' }));
  await anna.send({ type: 'admit', member: await knocker() });
  const beat = await joining;
  const playing = beat.play({ move: firstMove });
  await anna.send({ type: 'expel', member: beat.you });
  await playing;
  expect(await codeOf(joinTable(anna.link, { name: 'Beat', token: beat.token }))).toBe('expelled');
});

test('an offer with a range can be played as it is', async () => {
  const server = await ownServer({ shuffler: stackedShuffler(['9s As 9d Ah']) });
  const anna = await kept(openTable(server.url, { game: 'classic', name: 'Anna' }));
  const move = (question) => question.legal.find(({ type }) => type === 'insure') ?? firstMove(question);
  await anna.play({ move, until: (table) => dealsOf(table) === 1 });
  expect(await anna.record(1)).toContain('Anna insure');
});

test('a program that has lost its token knocks, and the host gives it its seat', async () => {
  const server = await ownServer();
  const anna = await kept(openTable(server.url, { game: 'ramser', name: 'Anna' }));
  const lost = await kept(joinTable(anna.link, { name: 'Beat' }));
  const seat = lost.you;
  const back = kept(joinTable(anna.link, { name: 'Beat', knock: true }));
  await anna.until(({ room }) => room.members.at(-1).knocking);
  await anna.send({ type: 'admit', member: anna.room.members.at(-1).id, as: seat });
  expect((await back).you).toBe(seat);
});

test('it goes on with a new token after a reconnection', async () => {
  const server = await ownServer();
  const anna = await kept(openTable(server.url, { game: 'ramser', name: 'Anna' }));
  expect(await anna.send({ type: 'newToken', token: 'ab'.repeat(16) })).toBeNull();
  await server.restart();
  expect([await anna.send({ type: 'addBot' }), anna.token]).toEqual([null, 'ab'.repeat(16)]);
});

test('nothing waits for ever on a wrong address, a refusal or a closed client', async () => {
  const server = await ownServer({ password: 'Cervelat' });
  const opening = { game: 'ramser', name: 'Anna' };
  expect(await codeOf(openTable(server.url, opening))).toBe('wrongPassword');
  const anna = await openTable(`${server.url}/#/`, { ...opening, password: 'Cervelat' });
  expect(await codeOf(joinTable(anna.link, { name: 'anna' }))).toBe('nameTaken');
  expect(await codeOf(watchTable(`${server.url}/#/table/${'0'.repeat(32)}`))).toBe('noSuchTable');
  await expect(watchTable(server.url)).rejects.toThrow(/ends in #\/table\//);
  await expect(openTable('localhost:3000', opening)).rejects.toThrow(/starts with http/);
  await expect(joinTable(anna.link, { name: 'Beat', token: 'secret' })).rejects.toThrow(/A token is 32 to 64/);
  await expect(openTable(server.url, { ...opening, bot: 3 })).rejects.toThrow('no option "bot"');
  await expect(openTable(server.url, { ...opening, settings: { turnSecond: 20 } })).rejects.toThrow('"turnSecond"');
  expect(await codeOf(anna.record(7))).toBe('dealNotFinished');
  await expect(anna.record({ deals: 1 })).rejects.toThrow('no option "deals"');
  await server.stop();
  expect(await codeOf(watchTable(anna.link))).toBe('unreachable');
  const waiting = [anna.until(() => false), anna.send({ type: 'addBot' }), anna.record()].map(codeOf);
  const playing = anna.play({ move: firstMove });
  anna.close();
  expect(await Promise.all([...waiting, playing])).toEqual(['closed', 'closed', 'closed', undefined]);
});

test('a slip in a call is named, and the client plays on', async () => {
  const server = await ownServer();
  await expect(openTable(server.url)).rejects.toThrow('openTable takes an object, not undefined');
  const anna = await kept(openTable(server.url, { game: 'ramser', name: 'Anna', bots: 3 }));
  await expect(joinTable(anna.link, 'Beat')).rejects.toThrow('joinTable takes an object, not "Beat"');
  expect(await anna.send({ type: 'rename', name: 'x'.repeat(9000) })).toMatchObject({ code: 'badMessage' });
  await expect(anna.play(firstMove)).rejects.toThrow('play takes { move }');
  await expect(anna.play({ move: firstMove, bet: () => [] })).rejects.toThrow('Did you mean bets?');
  await expect(anna.play({ move: () => {} })).rejects.toThrow('A move is an object with a type, not undefined');
  await anna.play({ move: firstMove, bet: 500, until: (table) => dealsOf(table) === 1 });
  expect(dealsOf(anna)).toBe(1);
});

test.each(['ramser', 'ragaz'])(
  'the example bot joins a table of %s by its link, plays, and leaves on Ctrl+C',
  async (game) => {
    const server = await ownServer();
    const anna = await kept(openTable(server.url, { game, name: 'Anna', bots: 2 }));
    const bot = spawn(process.execPath, ['examples/bot.js', anna.link], {
      cwd: ROOT,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    onTestFinished(() => bot.kill('SIGKILL'));
    const robo = () => anna.room.members.find(({ name }) => name === 'Robo');
    await anna.until(robo);
    await anna.play({ move: firstMove, until: (table) => dealsOf(table) === 1 });
    expect(await anna.record()).toMatch(/moves:.*Robo|player: Robo/s);
    bot.kill('SIGINT');
    expect((await once(bot, 'exit'))[0]).toBe(0);
    await anna.until(() => robo().left);
  },
);

describe('a server started by a program', () => {
  test('serves, refuses a second on its folder, and lets go when closed', async () => {
    const data = scratchFolder();
    onTestFinished(() => rmSync(data, { recursive: true }));
    const server = await startServer({ port: 0, data, keepDays: Number.POSITIVE_INFINITY, password: undefined });
    expect([(await fetch(`${server.url}/healthz`)).status, server.networkUrls]).toEqual([200, []]);
    await expect(startServer({ port: 0, data })).rejects.toThrow(/Another Spieltisch/);
    await server.close();
    await (await startServer({ port: server.port, data })).close();
  });

  test.each([
    [{ prot: 0 }, 'no option "prot"'],
    [{ port: '3000' }, 'port must be a whole number'],
    [{ password: '' }, 'password must be'],
    [{ keepDays: 0 }, 'keepDays must be'],
    [{ proxies: ['everyone'] }, 'proxies must be'],
  ])('refuses %j', (options, words) => expect(startServer({ port: 0, ...options })).rejects.toThrow(words));
});
