import type { Command } from 'commander';
import { quotePath } from '../store/data-folder.ts';
import { withStore } from '../store/open-store.ts';
import { addSettingFlags, storeSettingsOf } from './setting-flags.ts';

export function addBackupCommand(program: Command): void {
  const command = program.command('backup <file>').description('copy all worlds, keys and players into one file');
  addSettingFlags(command, ['data', 'databaseUrl']).action(async (file: string) => {
    const settings = storeSettingsOf(command);
    await withStore(settings, (store) => store.backup(file));
    console.log(`Backed up to ${quotePath(file)}.`);
    console.log('To restore it, copy it into an empty folder as wingyard.db, and serve that folder with --data.');
    if (settings.databaseUrl) console.log('From that folder, wingyard copy puts it into an empty PostgreSQL database.');
  });
}
