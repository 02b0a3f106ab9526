/** Reaches into a data folder on which no server runs. */
import { openSqliteStore } from '../../src/server/store/sqlite.ts';
import { databaseIn, openDatabase } from '../../src/server/store/sqlite-file.ts';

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
