import { onTestFinished, vi } from 'vitest';
import { SqliteConnection } from '../../src/server/store/sqlite/connection.ts';
import { databaseIn, openDatabase } from '../../src/server/store/sqlite/file.ts';
import { openSqliteStore } from '../../src/server/store/sqlite/sqlite.ts';
import { testServer } from '../support/server.ts';

/** Beginners, who do not search. */
export const withBots = (bots) => ({ bots, settings: { botLevel: 'beginner' } });

export const PATIENT = { timeout: 60_000, interval: 20 };

/** For a test that plays long and alone: the server rests for nobody. */
export const NO_RESTS = { commitGap: 0, lookBackRest: 0 };

/** A server that ends with the running test. */
export async function ownServer(options = {}) {
  const server = await testServer(options);
  onTestFinished(server.close);
  return server;
}

/** Holds back every write to SQLite, as a stuck disk would. `reached` resolves at the first. */
export function stallStore() {
  const { write } = SqliteConnection.prototype;
  const spy = vi.spyOn(SqliteConnection.prototype, 'write');
  let resume;
  const resumed = new Promise((resolve) => {
    resume = resolve;
  }).then(() => spy.mockRestore());
  const reached = new Promise((resolve) => {
    spy.mockImplementation(function (run) {
      resolve(null);
      return resumed.then(() => write.call(this, run));
    });
  });
  onTestFinished(resume);
  return { reached, resume };
}

/** Reaches into a data folder on which no server runs. */
export function editDatabase(folder, edit) {
  const db = openDatabase(databaseIn(folder));
  try {
    return edit(db);
  } finally {
    db.close();
  }
}

export async function logIn(folder, table) {
  const store = await openSqliteStore(folder);
  return store.read(table, 0).finally(() => store.close());
}
