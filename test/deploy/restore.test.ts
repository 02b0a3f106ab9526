/** The script with which the manual restores a backup into Docker's volume, in a plain folder. */
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../src/server/store/sqlite/backup.ts';
import { ownServer } from '../server/support.ts';
import { ROOT } from '../support/cli.ts';
import { scratchFolder } from '../support/server.ts';

const [, script] = /-c '(.+)' < \S+\/spieltisch\.db/.exec(readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'));

test.skipIf(process.platform === 'win32')('it brings back the backup, also where a server was killed', async () => {
  const root = scratchFolder();
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [backup, volume] = [join(root, 'backup'), join(root, 'volume')];
  const server = await ownServer();
  const before = await server.open();
  await backUp(server.data, backup);
  const after = await server.open();
  cpSync(server.data, volume, { recursive: true, filter: (path) => !path.includes('guard-') });
  expect(readdirSync(volume)).toContain('spieltisch.db-wal');

  execFileSync('sh', ['-c', script.replaceAll('/data', volume)], {
    input: readFileSync(join(backup, 'spieltisch.db')),
  });
  const restored = await ownServer({ data: volume });
  const statusOf = async ({ id }) => (await fetch(`${restored.url}/api/tables/${id}`)).status;
  expect([await statusOf(before), await statusOf(after)]).toEqual([200, 404]);
});
