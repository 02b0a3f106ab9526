import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openPostgresStore } from '../../../src/server/store/postgres/postgres.ts';
import { connect, joinTable } from '../../support/client.ts';
import { createTable, serveProcess } from '../../support/server.ts';
import { crowd, expectExactlyAcknowledged } from '../crowd.ts';
import { ownServer, PATIENT } from '../support.ts';
import { expectFrozenTables, frozenStore } from './frozen.ts';
import { POSTGRES_BIN, query, startCluster } from './postgres-cluster.ts';
import { storeSuite } from './store-suite.ts';

if (!POSTGRES_BIN) {
  process.stderr.write(
    'The PostgreSQL tests were skipped. To run them, set SPIELTISCH_TEST_POSTGRES to the folder that holds initdb.\n',
  );
}

describe.skipIf(!POSTGRES_BIN)('PostgreSQL', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster?.remove());

  const logIn = async (url, table) => {
    const store = await openPostgresStore(url, 'test');
    return store.read(table, 0).finally(() => store.close());
  };

  describe('as a store', () =>
    storeSuite(async () => {
      const url = await cluster.newDatabase();
      return {
        open: () => openPostgresStore(url, 'test'),
        change: (part, from, to) => query(url, `UPDATE spieltisch_${part} SET text = $1 WHERE text = $2`, [to, from]),
        deleteEntry: (text) => query(url, 'DELETE FROM spieltisch_entries WHERE text = $1', [text]),
      };
    }));

  test('is set up once by servers that start together; a newer format or a wrong address is refused', async () => {
    const url = await cluster.newDatabase();
    for (const store of await Promise.all(['a', 'b', 'c'].map((name) => openPostgresStore(url, name)))) {
      await store.close();
    }
    await query(url, 'UPDATE spieltisch_format SET format = 99');
    await expect(openPostgresStore(url, 'a')).rejects.toThrow(/newer Spieltisch \(store format 99/);
    expect(await query(url, 'SELECT format FROM spieltisch_format')).toEqual([{ format: 99 }]);
    await expect(openPostgresStore(`${url}x`, 'a')).rejects.toThrow(/^(?!.*sesame)Cannot use.*does not exist/);
  });

  test('the frozen sample of format 1 opens', async () => {
    const databaseUrl = await cluster.newDatabase();
    await query(databaseUrl, String(frozenStore('postgres-1.sql')));
    await expectFrozenTables(await ownServer({ databaseUrl }), 'postgres-1');
  });

  test('two servers share who is present, and one that was deaf for a while catches up', async () => {
    const databaseUrl = await cluster.newDatabase();
    const [one, other] = [await ownServer({ databaseUrl }), await ownServer({ databaseUrl })];
    const { id, code } = await one.open();
    expect(await (await fetch(`${other.url}/api/codes/${code}`)).json()).toEqual({ id });
    const [anna, beat] = [await connect(one.url, id, 'Anna'), await joinTable(other.url, id, 'Beat')];
    await Promise.all([anna.until(() => anna.member('Beat')?.present), beat.until(() => beat.member('Anna').present)]);

    await query(
      databaseUrl,
      "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE query ~ '^(LISTEN|SELECT pg_notify)'",
    );
    expect(await anna.send({ type: 'rename', name: 'Annina' })).toBeNull();
    await beat.until(() => beat.member('Annina'));
    expect(other.logged.join()).toContain('lost the database');

    beat.close();
    await anna.until(() => !anna.member('Beat').present);
    anna.close();
  });

  describe('two server processes, with the players of each table spread over both', () => {
    let url;
    let servers;
    let people;
    const health = () => Promise.all(servers.map(async (server) => (await fetch(`${server.url}/healthz`)).status));
    beforeAll(async () => {
      url = await cluster.newDatabase();
      servers = await Promise.all([1, 2].map(() => serveProcess(['--database-url', url])));
      people = await crowd([servers[0].url, servers[1].url], [0, 2]);
      await people.advance(3);
    });
    afterAll(() => {
      people?.close();
      return Promise.all(servers.map((server) => server.kill()));
    });

    test('survive a crash of PostgreSQL, refusing moves meanwhile, without dropping a socket', async () => {
      await cluster.stop();
      expect(await people.players[0].send({ type: 'say', phrase: 'oops' })).toEqual({ code: 'notStored' });
      expect(await health()).toEqual([503, 503]);
      await cluster.start();
      await people.advance(3);
      expect(await health()).toEqual([200, 200]);
      expect(people.players.flatMap(({ closings }) => closings)).toEqual([]);
    });

    test('play on, bots too, when one is killed, and notice who has not come over', async () => {
      const { id } = await createTable(servers[0].url);
      const [anna, beat] = [await connect(servers[0].url, id, 'Anna'), await joinTable(servers[1].url, id, 'Beat')];
      await beat.until(() => beat.member('Anna').present);
      await servers[0].kill('SIGKILL');
      const goals = people.players.map(({ view }) => view.evening.deals + 2);
      await Promise.all(
        people.players.map((player, at) => player.until(({ view }) => view.evening.deals >= goals[at])),
      );
      await people.rest(servers[1].url);
      await expect.poll(() => beat.member('Anna').present, PATIENT).toBe(false);
      for (const player of [anna, beat]) player.close();
    });

    test('have lost no move and doubled none, and pg_dump restores them all', async () => {
      await expectExactlyAcknowledged(people, (table) => logIn(url, table));
      const copy = await cluster.newDatabase();
      await cluster.run('pg_dump', '--format=custom', '--file=backup', url);
      await cluster.run('pg_restore', `--dbname=${copy}`, 'backup');
      await expectExactlyAcknowledged(people, (table) => logIn(copy, table));
      expect(servers.map(({ said }) => said.stdout + said.stderr).join()).not.toMatch(/sesame|[0-9a-f]{32}/);
    });
  });
});
