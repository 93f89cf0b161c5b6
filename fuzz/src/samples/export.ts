import { startExport } from '@wingyard/game';
import { seededRandom, VirtualClock } from '@wingyard/net/testing';
import { joinBytes } from '../mutate/bytes.ts';
import { sampleWorld, WORLD } from './world.ts';

/** The files of a real export of the sample world, and that world's uploads. */
export async function sampleExport() {
  const { site } = await sampleWorld({ clock: new VirtualClock(), random: seededRandom(1) });
  const files: Record<string, Uint8Array> = {};
  const writeAll = await startExport(site.context.store, WORLD);
  await writeAll(async (name, chunks) => {
    for await (const chunk of chunks) files[name] = joinBytes(files[name] ?? new Uint8Array(), chunk);
  });
  return { files, uploads: site.layout.assets };
}
