import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, joinTable } from '../support/client.ts';
import { testServer } from '../support/server.ts';

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

test('two people and two bots play Ramser across a restart, and the record can be fetched', async () => {
  const { id } = await server.open({ bots: 2 });
  const players = [await connect(server.url, id, 'Anna'), await joinTable(server.url, id, 'Beat')];
  const playing = Promise.all(players.map((player) => player.play(({ view }) => view.evening.deals === 3)));
  await players[0].until(({ view }) => view.evening.deals === 1 && view.mat);
  await server.restart();
  await playing;
  expect(players.map(({ closings }) => closings[0])).toEqual([1012, 1012]);
  expect(players[0].view.evening).toEqual(players[1].view.evening);

  const record = (query) => fetch(`${server.url}/api/tables/${id}/record${query}`);
  expect((await (await record('')).text()).match(/hands:/g)).toHaveLength(3);
  expect((await (await record('?deal=2')).text()).match(/hands:/g)).toHaveLength(1);
  expect(await (await record('?deal=4')).json()).toEqual({ refusal: { code: 'dealNotFinished', deal: 4 } });
  expect((await record('?deal=two')).status).toBe(400);
  for (const player of players) player.close();
});
