import { resolve } from 'node:path';
import type { Command } from 'commander';
import { withoutSecrets } from '../../server/log.ts';
import { withExamples } from '../flags.ts';
import { print } from '../output.ts';
import { refused } from '../refusal.ts';
import { asRefusal, dataFlag } from './serve/serve.ts';

export function register(program: Command): void {
  const command = program
    .command('backup')
    .description('copy the tables of a data folder, also while its server runs')
    .argument('<folder>', 'a new or empty folder for the copy')
    .addOption(dataFlag())
    .action(async (folder: string, { data }: { data: string }) => {
      const { backUp } = await import('../../server/store/sqlite/backup.ts');
      const { tables, damaged } = await backUp(data, folder).catch(asRefusal);
      print(`Copied and checked ${tables} table${tables === 1 ? '' : 's'}. To restore, serve the copy:`);
      print(`  spieltisch serve --data ${JSON.stringify(resolve(folder))}`);
      if (damaged.length > 0) {
        const names = withoutSecrets(damaged.join(', '));
        throw refused(`The copy is whole, but these tables were already damaged: ${names}. Keep your older backups.`);
      }
    });
  withExamples(command, 'backup backups/monday', 'backup /mnt/backup/monday --data /var/lib/spieltisch');
}
