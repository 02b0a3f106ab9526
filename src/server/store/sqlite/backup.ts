/** A backup is itself a data folder, so restoring it is serving it. */
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { copyFile, open } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { HostingRefusal, messageOf } from '../../errors.ts';
import { databaseIn, formatOf, openDatabase, syncFolder } from './file.ts';
import { claimFolder } from './folder-guard.ts';

/** What a backup asks of the server that has the folder, and the answer for as long as that leaves the file alone. */
export const HOLD = 'hold';
export const HOLDING = 'holding';

async function askToHold(server: Socket): Promise<void> {
  const answer = await new Promise<string>((resolve) => {
    server.once('data', (data) => resolve(String(data)));
    server.once('close', () => resolve('The server has stopped'));
    server.write(HOLD, (error) => error && resolve('The server has stopped'));
  });
  if (answer !== HOLDING) throw new Error(answer);
}

async function copyDatabase(data: string, copy: string): Promise<void> {
  const file = databaseIn(data);
  const claim = await claimFolder(data, (caller) => caller.end('Another backup is under way'));
  try {
    if ('holder' in claim) await askToHold(claim.holder);
    await copyFile(file, copy);
    // The second answer proves that the file stood still all along.
    if ('holder' in claim) await askToHold(claim.holder);
    // A killed server's last moves are still in its write-ahead log.
    else if (existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, `${copy}-wal`);
  } finally {
    if ('holder' in claim) claim.holder.destroy();
    else claim.release();
  }
}

export interface BackupReport {
  readonly tables: number;
  /** The ids of the tables with an entry that is missing or does not match its checksum. */
  readonly damaged: readonly string[];
}

const DAMAGED = `SELECT id FROM tables WHERE length <> (
  SELECT count(*) FROM entries WHERE entries.key = tables.key AND checksum = checksum(id, seq, text)
)`;

function check(copy: string): BackupReport {
  const db = openDatabase(copy);
  try {
    const verdict = db.get('PRAGMA integrity_check(1)')?.integrity_check;
    if (verdict !== 'ok') throw new Error(`The database is damaged (${verdict})`);
    // A copy stays in the format of its original, so that it also serves to go back to an older release.
    const damaged = formatOf(db) < 2 ? [] : db.all(DAMAGED).map(({ id }) => String(id));
    return { tables: Number(db.get('SELECT count(*) AS tables FROM tables')?.tables), damaged };
  } finally {
    db.close();
  }
}

/** Copies a data folder, whether a server is using it or not, and checks the copy. */
export async function backUp(data: string, target: string): Promise<BackupReport> {
  if (!existsSync(databaseIn(data)))
    throw new HostingRefusal(`There is no Spieltisch database in ${data}. Set --data, or for PostgreSQL use pg_dump.`);
  const scratch = join(target, 'unfinished');
  const copy = databaseIn(scratch);
  try {
    mkdirSync(target, { recursive: true, mode: 0o700 });
    if (readdirSync(target).length > 0) throw new Error('That folder is not empty');
    mkdirSync(scratch);
    try {
      await copyDatabase(data, copy);
      const report = check(copy);
      const handle = await open(copy, 'r+');
      await handle.sync().finally(() => handle.close());
      renameSync(copy, databaseIn(target));
      syncFolder(target);
      return report;
    } finally {
      rmSync(scratch, { recursive: true });
    }
  } catch (error) {
    // A fault of the copy is that of its original, and the copy is gone.
    const reason = messageOf(error).replaceAll(copy, () => databaseIn(data));
    throw new HostingRefusal(`No backup was made in ${target}. ${reason.replace(/\.$/, '')}.`);
  }
}
