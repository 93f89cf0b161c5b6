import type { WorldObject } from '../protocol/world-object.ts';
import { Denial, unknownWorld } from '../site/denial.ts';
import type { StoredWorld, WorldStore } from '../store/world-store.ts';
import {
  ARCHIVE_FORMAT,
  collisionFile,
  HISTORY_FILE,
  modelFile,
  OBJECTS_FILE,
  TERRAIN_FILE,
  WORLD_FILE,
} from './archive-format.ts';

const EDITS_A_READ = 50;
const OBJECTS_A_CHUNK = 500;
const MAX_ATTEMPTS = 5;
/** A checksum or a compressor that takes a chunk at a time leaves room for the tick in between. */
const CHUNK_BYTES = 256 * 1024;

type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;
type AddFile = (name: string, content: Content) => Promise<void>;

/** Takes one file into a zip. It resolves once all the chunks have been taken, so a slow writer holds the export back. */
export type WriteFile = (name: string, chunks: AsyncIterable<Uint8Array>) => Promise<void>;

/**
 * Starts an export of one world as it was at one moment, even while people edit it. It holds no keys, links or players.
 * This rejects if there is no such world. The function that it gives writes the files, one after another.
 */
export async function startExport(
  store: WorldStore,
  name: string,
  nameInFile = name,
): Promise<(write: WriteFile) => Promise<void>> {
  const first = await load(store, name);
  return async (write) => {
    const add: AddFile = (file, content) => write(file, inChunks(content));
    const world = await addModels(add, store, name, first);
    await add(WORLD_FILE, [describe(nameInFile, world)]);
    await add(OBJECTS_FILE, objectLines(world.objects));
    await add(HISTORY_FILE, historyLines(store, name, world.revision));
    await add(TERRAIN_FILE, [world.terrain]);
    for (const { id, collisionMesh } of world.assets) await add(collisionFile(id), [collisionMesh]);
  };
}

async function* inChunks(content: Content): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  for await (const part of content) {
    const bytes = typeof part === 'string' ? encoder.encode(part) : part;
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}

async function load(store: WorldStore, name: string): Promise<StoredWorld> {
  const world = await store.loadWorld(name);
  if (!world) throw unknownWorld(name);
  return world;
}

/** Models go first, one at a time. If one is deleted before its turn, the export is of a later moment, which this gives. */
async function addModels(add: AddFile, store: WorldStore, name: string, first: StoredWorld): Promise<StoredWorld> {
  const added = new Set<string>();
  let world = first;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    for (const { file } of world.assets) {
      const glb = added.has(file) ? null : await store.readFile(name, file);
      if (!glb) continue;
      await add(modelFile(file), [glb]);
      added.add(file);
    }
    if (world.assets.every(({ file }) => added.has(file))) return world;
    world = await load(store, name);
  }
  throw new Denial('conflict', 'Uploads kept being deleted during the export. Try again.');
}

function describe(name: string, { spawn, settings, assets }: StoredWorld): string {
  const listed = assets.map(({ collisionMesh: _, ...asset }) => asset);
  return `${JSON.stringify({ format: ARCHIVE_FORMAT, name, spawn, settings, assets: listed }, null, 2)}\n`;
}

function* objectLines(objects: WorldObject[]): Generator<string> {
  yield '[';
  for (let start = 0; start < objects.length; start += OBJECTS_A_CHUNK) {
    const lines = objects.slice(start, start + OBJECTS_A_CHUNK).map((object) => `\n  ${JSON.stringify(object)}`);
    yield (start > 0 ? ',' : '') + lines.join(',');
  }
  yield '\n]\n';
}

/** History only grows, so the edits up to a revision can be read at leisure. */
async function* historyLines(store: WorldStore, name: string, revision: number): AsyncGenerator<string> {
  let above = 0;
  while (above < revision) {
    const edits = await store.readEdits(name, { above, below: revision + 1, oldestFirst: true, limit: EDITS_A_READ });
    if (edits.length === 0) throw new Denial('conflict', 'The world was deleted during the export.');
    for (const edit of edits) yield `${JSON.stringify(edit)}\n`;
    above += edits.length;
  }
}
