import type { Readable } from 'node:stream';
import { startExport, type WorldStore } from '@wingyard/game';
import { writeZip } from './zip-writer.ts';

/** A zip of one world as it was at one moment, even while people edit it. It holds no keys, links or players. */
export async function exportWorld(store: WorldStore, name: string): Promise<Readable> {
  return writeZip(await startExport(store, name));
}
