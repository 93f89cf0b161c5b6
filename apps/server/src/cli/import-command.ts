import { stat } from 'node:fs/promises';
import { parse, quote, SCHEMAS } from '@wingyard/game';
import type { Command } from 'commander';
import { readArchive } from '../archive/read-archive.ts';
import { storeImport } from '../archive/store-import.ts';
import { UploadChecker } from '../assets/upload-checker.ts';
import { type Limits, limitsOf } from '../settings/limits.ts';
import type { SettingName } from '../settings/setting-table.ts';
import { quotePath } from '../store/data-folder.ts';
import { addSettingFlags, storeSettingsOf } from './setting-flags.ts';

const FLAGS: SettingName[] = [
  'data',
  'databaseUrl',
  'maxWorlds',
  'maxObjects',
  'maxPads',
  'maxAssets',
  'maxAssetsMb',
  'maxUploadMb',
  'maxTriangles',
  'textureSizePx',
  'maxTexturePx',
  'maxImportMb',
];

export function addImportCommand(program: Command): void {
  const command = program.command('import <file>').description('add a world from an export');
  command.option('--as <world>', 'its name here; by default the one that it had');
  addSettingFlags(command, FLAGS).action(async (file: string, options: { as?: string }) => {
    const settings = storeSettingsOf(command);
    const limits = limitsOf(settings);
    const chosenName = options.as === undefined ? undefined : parse('--as', SCHEMAS.worldName, options.as);
    const { name: ownName, world } = await readFile(file, limits);
    const name = chosenName ?? ownName;
    await storeImport(settings, name, world, limits);
    const counts = `objects: ${world.objects.length}, uploads: ${world.assets.length}, edits: ${world.history.length}`;
    console.log(`Imported ${quote(name)} (${counts}).`);
  });
}

async function readFile(file: string, limits: Limits) {
  const found = await stat(file).catch(() => null);
  if (!found) throw new Error(`There is no file ${quotePath(file)}.`);
  if (!found.isFile()) throw new Error(`${quotePath(file)} is not a file. If it is an unpacked export, zip it first.`);
  const checker = new UploadChecker(limits);
  try {
    return await readArchive(file, { limits, maxUnpackedBytes: limits.maxImportBytes, checker });
  } finally {
    await checker.close();
  }
}
