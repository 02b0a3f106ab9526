/** Messages that are almost right, and ones that are nothing like it, at a real socket in mid-deal. */
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, joinTable } from '../support/client.ts';
import { testServer } from '../support/server.ts';
import { stackedShuffler, tokenOf } from '../support/table.ts';
import { commandsIn } from './crowd.ts';
import { logIn } from './support.ts';

const RUNS = Number(process.env.SPIELTISCH_FUZZ_RUNS ?? 1000);
const samples = (arbitrary, numRuns = RUNS) => fc.sample(arbitrary, { numRuns, seed: 8 });

const nasty = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom('__proto__', 'constructor', '', '\0', '\ud800', 'x'.repeat(3000), -1, 0.5, 2 ** 53, 1e308, [], {}),
);

const pathsIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

const replaced = (value, [key, ...rest], by) =>
  Object.assign(structuredClone(value), { [key]: rest.length > 0 ? replaced(value[key], rest, by) : by });

/** One of the templates with one part changed or left out. */
const mutants = (templates) =>
  fc
    .tuple(fc.constantFrom(...templates), fc.nat(), fc.option(nasty, { nil: undefined }))
    .map(([template, at, by]) =>
      JSON.stringify(replaced(template, pathsIn(template).at(at % pathsIn(template).length), by)),
    );

const junk = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.json({ maxDepth: 3 }),
  fc.constantFrom('['.repeat(8000), `${'['.repeat(4000)}${']'.repeat(4000)}`, '{"__proto__":{"type":"ping"}}', 'null'),
);

const shuffler = stackedShuffler([]);
let server;
beforeAll(async () => {
  const unlimited = { messagesAtOnce: 1e9, lookBacksPerMinute: 1e9, requestsPerMinute: 1e9, tablesPerHour: 1e9 };
  server = await testServer({ limits: unlimited, shuffler });
});
afterAll(() => server.close());

test.each(['ramser', 'classic'])('at %s each message is answered, and none changes the table', async (game) => {
  const { id } = await server.open({ game });
  const players = [await connect(server.url, id, 'Anna')];
  for (const name of ['Beat', 'Cleo', 'Dani']) players.push(await joinTable(server.url, id, name));
  const [anna] = players;
  if (game === 'classic') await anna.move({ type: 'bet', box: 1, stake: 1000 });
  shuffler.stack('9h 8c 7d Ts');
  await anna.send({ type: 'deal', deal: 1 });
  await Promise.all(players.map((player) => player.until(({ room }) => room.started)));
  const asked = players.find((player) => player.question());
  // Neither the host nor the one who is asked, so every one of these is theirs to be refused.
  const idle = players.findLast((player) => player !== asked);
  const watcher = await connect(server.url, id, 'watcher');
  const moves = [
    ...asked.legal(),
    { type: 'play', card: 'Ah' },
    { type: 'exchange', cards: ['7c', '8c'] },
    { type: 'bet', box: 2, stake: 1000, perfectPairs: 500 },
    { type: 'insure', amount: 500 },
  ];
  const commands = [
    ...moves.map((move) => ({ type: 'move', question: asked.question(), player: asked.you, move })),
    { type: 'settings', settings: { turnSeconds: 15, botLevel: 'expert' } },
    { type: 'remove', member: asked.you },
    { type: 'deal', deal: 2 },
  ];
  const templates = [
    ...commands.map((command) => ({ type: 'command', id: 'fuzz', command, entropy: '0'.repeat(32) })),
    { type: 'hello', token: tokenOf('Anna') },
    { type: 'history', id: 'fuzz', deal: 1, through: 1 },
  ];
  const texts = samples(fc.oneof({ arbitrary: mutants(templates), weight: 3 }, { arbitrary: junk, weight: 1 }));
  const before = structuredClone([anna.view, anna.room]);

  for (const device of [idle, watcher]) {
    const from = device.heard.length;
    for (const text of texts) device.socket.send(text);
    await device.request({ type: 'history', id: 'the last', deal: 1 });
    expect(device.heard.slice(from).map(({ type }) => type)).toEqual([...texts, 'the last'].map(() => 'refused'));
    expect(device.closings).toEqual([]);
  }
  const fresh = await connect(server.url, id, 'Anna');
  expect([fresh.view, fresh.room]).toEqual(before);
  for (const device of [...players, watcher, fresh]) device.close();
  await server.stop();
  const log = await logIn(server.data, id);
  await server.start();
  expect(commandsIn(log).sort()).toEqual(players.flatMap(({ acknowledged }) => acknowledged).sort());
});

test('an opening is accepted or refused, and never an error of the server', async () => {
  const common = { name: 'Anna', token: tokenOf('Anna'), bots: 2, settings: { turnSeconds: 30, botLevel: 'regular' } };
  const sausages = ['a', 'b', 'c', 'd'].map((name) => ({ name, price: 100 }));
  const openings = [
    { ...common, game: 'ramser', rules: { target: 17, fine: 50, sausages } },
    { ...common, game: 'ragaz', rules: { decks: 6, maxHands: 4, blackjackPays: '3:2', minBet: 1000 } },
  ];
  const statuses = new Set();
  for (const body of samples(fc.oneof(mutants(openings), mutants(openings), junk), RUNS / 10)) {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${server.url}/api/tables`, { method: 'POST', headers, body });
    expect(await response.json(), body).toHaveProperty(response.ok ? 'id' : 'refusal.code');
    statuses.add(response.status);
  }
  expect(statuses).toEqual(new Set([201, 400]));
  expect(server.logged.join()).not.toContain('"level":"error"');
});
