import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { quote } from '@wingyard/game';
import type { Command } from 'commander';
import { exportWorld } from '../archive/export-world.ts';
import { quotePath } from '../store/data-folder.ts';
import { withStore } from '../store/open-store.ts';
import { writeWhole } from '../store/write-whole.ts';
import { addSettingFlags, storeSettingsOf } from './setting-flags.ts';

export function addExportCommand(program: Command): void {
  const command = program.command('export <world> <file>').description('save one world as a zip');
  addSettingFlags(command, ['data', 'databaseUrl']).action(async (given: string, file: string) => {
    const { data, databaseUrl } = storeSettingsOf(command);
    const world = given.normalize('NFC');
    await withStore({ data, databaseUrl }, (store) =>
      writeWhole(file, data, async (draft) => pipeline(await exportWorld(store, world), createWriteStream(draft))),
    );
    console.log(`Exported ${quote(world)} to ${quotePath(file)}.`);
  });
}
