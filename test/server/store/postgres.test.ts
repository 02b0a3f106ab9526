import { once } from 'node:events';
import { createServer, connect as dial } from 'node:net';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openPostgresStore } from '../../../src/server/store/postgres/postgres.ts';
import { loadTable } from '../../../src/table/open.ts';
import { connect, joinTable } from '../../support/client.ts';
import { createTable, serveProcess } from '../../support/server.ts';
import { testPorts, visit } from '../../support/table.ts';
import { commandsIn, crowd, expectExactlyAcknowledged } from '../crowd.ts';
import { ownServer, PATIENT } from '../support.ts';
import { expectFrozenClub, expectFrozenTables, frozenStore, standingStill } from './frozen.ts';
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
    const store = await openPostgresStore(url);
    return store.read(table, 0).finally(() => store.close());
  };

  const setDefault = (url, setting) => query(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET ${setting}`);

  describe('as a store', () =>
    storeSuite(async () => {
      const url = await cluster.newDatabase();
      await setDefault(url, "default_transaction_isolation = 'serializable'");
      return {
        open: () => openPostgresStore(url),
        change: (part, from, to) => query(url, `UPDATE spieltisch_${part} SET text = $1 WHERE text = $2`, [to, from]),
        deleteEntry: (text) => query(url, 'DELETE FROM spieltisch_entries WHERE text = $1', [text]),
      };
    }));

  test('is set up once by servers that start together; a newer format or a wrong address is refused', async () => {
    const url = await cluster.newDatabase();
    await setDefault(url, "default_transaction_isolation = 'repeatable read'");
    for (const store of await Promise.all([url, url, url].map(openPostgresStore))) {
      await store.close();
    }
    await query(url, 'UPDATE spieltisch_format SET format = 99');
    await expect(openPostgresStore(url)).rejects.toThrow(/newer Spieltisch \(store format 99/);
    expect(await query(url, 'SELECT format FROM spieltisch_format')).toEqual([{ format: 99 }]);
    await expect(openPostgresStore(`${url}x`)).rejects.toThrow(/^(?!.*sesame)Cannot use.*does not exist/);
  });

  test('a new database that cannot hold every name is refused', async () => {
    const url = await cluster.newDatabase();
    await query(url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    await expect(openPostgresStore(new URL('latin', url).href)).rejects.toThrow(/is in LATIN1.*UTF8/);
  });

  test('the frozen sample of format 1 opens', async () => {
    const databaseUrl = await cluster.newDatabase();
    await query(databaseUrl, String(frozenStore('postgres-1.sql')));
    await expectFrozenTables(await ownServer({ databaseUrl }), 'postgres-1');
  });

  test('the frozen sample of format 2 opens', async () => {
    const databaseUrl = await cluster.newDatabase();
    await query(databaseUrl, String(frozenStore('postgres-2.sql')));
    await expectFrozenClub(await ownServer({ databaseUrl, ...standingStill() }), 'postgres-2');
  });

  test('a read-only database is not healthy', async () => {
    const databaseUrl = await cluster.newDatabase();
    const server = await ownServer({ databaseUrl });
    const health = async () => (await fetch(`${server.url}/healthz`)).status;
    expect(await health()).toBe(200);
    await setDefault(databaseUrl, 'default_transaction_read_only = on');
    const others = 'datname = current_database() AND pid <> pg_backend_pid()';
    await query(databaseUrl, `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE ${others}`);
    expect([await health(), await health(), await health()]).toEqual([503, 503, 503]);
  });

  test('a move that waits too long is ended by the database, and so never stored later', async () => {
    const databaseUrl = await cluster.newDatabase();
    await setDefault(databaseUrl, "statement_timeout = '1s'");
    const server = await ownServer({ databaseUrl });
    const { id } = await server.open();
    const anna = await connect(server.url, id, 'Anna');
    const blocker = new pg.Client(databaseUrl);
    await blocker.connect();
    await blocker.query('BEGIN; SELECT FROM spieltisch_tables FOR UPDATE');
    expect(await anna.send({ type: 'rename', name: 'Annina' }, 'refused')).toEqual({ code: 'notStored' });
    await blocker.end();
    expect(await anna.send({ type: 'rename', name: 'Anni' }, 'stored')).toBeNull();
    expect(commandsIn(await logIn(databaseUrl, id))).toEqual(['stored']);
    anna.close();
  });

  test.each(['reached', 'missed'])('a move that %s the database as the line broke is never refused', async (fate) => {
    const url = new URL(await cluster.newDatabase());
    const direct = url.href;
    const links = new Set();
    let broken = false;
    let trap = 'Annina';
    // Stands between server and database, and breaks all connections at the move with that name.
    const relay = createServer((near) => {
      if (broken) return near.destroy();
      const far = dial(Number(new URL(direct).port), '127.0.0.1');
      for (const end of [near, far]) links.add(end.on('error', () => {}));
      near.on('close', () => far.end());
      far.pipe(near);
      near.on('data', (data) => {
        if (!trap || !data.includes(trap)) return far.write(data);
        [broken, trap] = [true, null];
        const breakAll = () => [...links].map((end) => end.destroy());
        if (fate === 'missed') return breakAll();
        far.unpipe(near).once('data', breakAll).resume().write(data);
      });
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => relay.close());
    url.port = relay.address().port;
    const server = await ownServer({ databaseUrl: url.href });
    const { id } = await server.open();
    const anna = await connect(server.url, id, 'Anna');
    const answer = anna.send({ type: 'rename', name: 'Annina' }, 'in doubt');
    await expect.poll(() => server.logged.join(), PATIENT).toContain('did not answer');
    expect(await anna.send({ type: 'say', phrase: 'oops' })).toEqual({ code: 'notStored' });
    expect(commandsIn(await logIn(direct, id))).toEqual(fate === 'reached' ? ['in doubt'] : []);
    broken = false;
    expect(await answer).toBeNull();
    expect(commandsIn(await logIn(direct, id))).toEqual(['in doubt']);
    anna.close();
  });

  test('a move whose server died before announcing it still arrives', async () => {
    const databaseUrl = await cluster.newDatabase();
    const server = await ownServer({ databaseUrl, timings: { peerBeat: 50 } });
    const { id } = await server.open();
    const anna = await connect(server.url, id, 'Anna');
    const store = await openPostgresStore(databaseUrl);
    const elsewhere = await visit(await loadTable(testPorts({ store }), id), 'Anna');
    await elsewhere.send({ type: 'rename', name: 'Annina' });
    await anna.until(() => anna.member('Annina'));
    anna.close();
    await store.close();
  });

  test('a rolling restart loses no move and no player', async () => {
    const databaseUrl = await cluster.newDatabase();
    const servers = [await ownServer({ databaseUrl }), await ownServer({ databaseUrl })];
    const people = await crowd(
      servers.map(({ url }) => url),
      [0, 0, 2],
    );
    const hosts = people.players.map(({ room }) => room.host);
    for (const server of [...servers, ...servers]) {
      await people.advance();
      await server.stop();
      await people.advance();
      await server.start();
    }
    await people.rest(servers[0].url);
    await expectExactlyAcknowledged(people, (table) => logIn(databaseUrl, table));
    const heard = people.players.flatMap((player) => player.heard);
    expect(heard.filter(({ refusal }) => refusal && refusal.code !== 'tooLate')).toEqual([]);
    expect(heard.flatMap(({ notices = [] }) => notices).filter(({ type }) => type === 'movedFor')).toEqual([]);
    expect(people.players.map(({ room }) => room.host)).toEqual(hosts);
    const areAllThere = () => people.players.every(({ room }) => room.members.every(({ present }) => present));
    await expect.poll(areAllThere, PATIENT).toBe(true);
    people.close();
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
      "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE query ~ '^(LISTEN|SELECT pg_notify|SELECT id FROM unnest)'",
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
      // Beat is at a third server, whose beats the test makes, so that it need not wait for them.
      vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
      onTestFinished(() => vi.useRealTimers());
      const third = await ownServer({ databaseUrl: url });
      const { id } = await createTable(servers[0].url);
      const [anna, beat] = [await connect(servers[0].url, id, 'Anna'), await joinTable(third.url, id, 'Beat')];
      await beat.until(() => beat.member('Anna').present);
      await servers[0].kill('SIGKILL');
      const goals = people.players.map(({ view }) => view.evening.deals + 2);
      await Promise.all(
        people.players.map((player, at) => player.until(({ view }) => view.evening.deals >= goals[at])),
      );
      expect(beat.member('Anna').present).toBe(true);
      vi.advanceTimersByTime(10_000);
      await beat.until(() => !beat.member('Anna').present);
      await third.stop();
      vi.useRealTimers();
      await people.rest(servers[1].url);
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
