import type { Command } from 'commander';
import { copyToPostgres } from '../store/copy-to-postgres.ts';
import { quotePath } from '../store/data-folder.ts';
import { nameOfDatabase } from '../store/postgres/prepare-database.ts';
import { addSettingFlags, settingsOf } from './setting-flags.ts';

export function addCopyCommand(program: Command): void {
  const command = program.command('copy').description('copy a data folder into an empty PostgreSQL database');
  addSettingFlags(command, ['data', 'databaseUrl']).action(async () => {
    const { data, databaseUrl } = settingsOf(command);
    if (!databaseUrl) throw new Error('Name the database to copy into with --database-url.');
    const { worlds, objects, assets, edits } = await copyToPostgres(data, databaseUrl);
    const counts = `worlds: ${worlds}, objects: ${objects}, uploads: ${assets}, edits: ${edits}`;
    console.log(`Copied ${quotePath(data)} into ${nameOfDatabase(databaseUrl)} (${counts}).`);
    console.log('Serve it with the same --database-url. Every link and password works as before.');
  });
}
