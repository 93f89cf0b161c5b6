import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Denial, memoryStore } from '@wingyard/game';
import { beforeAll, describe, expect, test } from 'vitest';
import { edit, object, placing } from '../../../../packages/game/src/store/samples.fixture.ts';
import { readZip } from '../zip/read-zip.ts';
import { zipOf } from '../zip/zip.fixture.ts';
import { archiveReader, BOX, FORMAT_1_EXPORT } from './archive.fixture.ts';
import { exportWorld } from './export-world.ts';

const read = archiveReader();
const GONE = 'f'.repeat(64);
const GLB = `assets/${BOX}.glb`;
const MESH = `assets/${BOX}.collision`;
const files = await unzip(readFileSync(FORMAT_1_EXPORT));
let clean = null;

beforeAll(async () => {
  clean = (await read(FORMAT_1_EXPORT)).world;
});

async function unzip(bytes) {
  const { entries } = await readZip(bytes, { maxEntries: 99, maxUnpackedBytes: 1e7 });
  return Object.fromEntries(await Promise.all(entries.map(async ({ name, read }) => [name, await read()])));
}

/** The export with some files replaced, or with null, removed. */
const changed = (changes) =>
  zipOf(Object.fromEntries(Object.entries({ ...files, ...changes }).filter(([, content]) => content !== null)));
const described = (changes) => ({ 'world.json': JSON.stringify({ ...JSON.parse(files['world.json']), ...changes }) });
const upload = (changes) => ({ ...JSON.parse(files['world.json']).assets[0], ...changes });
const objects = (...list) => ({ 'objects.json': JSON.stringify(list) });
const history = (...edits) => ({ 'history.jsonl': edits.map((line) => JSON.stringify(line)).join('\n') });
const pastObject = (changes) => history(edit(1, [placing(object('a', changes))]));

async function storeOf(world) {
  const store = memoryStore();
  await store.createWorld('yard', world);
  return store;
}

describe('an export', () => {
  test('reads back as the same world, with one object and one edit to a line, and no keys or players', async () => {
    const many = Array.from({ length: 1001 }, (_, index) =>
      object(`o${1000 + index}`, { position: [index / 7, 2, 0] }),
    );
    const author = { id: 'ada', name: 'A\u2028\n\0 飛', via: 'owner' };
    const edits = many.slice(0, 101).map((placed, index) => edit(index + 1, [placing(placed)], { author }));
    const world = { ...clean, objects: many, history: edits };
    const store = await storeOf(world);
    await store.addLink('yard', { id: 'l', label: 'Secret', createdAt: 1 }, 'Secret');
    const zip = await buffer(await exportWorld(store, 'yard'));

    expect(await read(zip)).toEqual({ name: 'yard', world });
    const written = await unzip(zip);
    expect(Object.keys(written).sort()).toEqual([
      MESH,
      GLB,
      'history.jsonl',
      'objects.json',
      'terrain.bin',
      'world.json',
    ]);
    expect(String(written['objects.json']).trim().split('\n')).toHaveLength(1003);
    expect(String(written['history.jsonl']).trim().split('\n')).toHaveLength(101);
    expect(Object.values(written).join()).not.toContain('Secret');
  });

  test('has all the history when the store ends its pages early', async () => {
    const store = await storeOf(clean);
    const readEdits = store.readEdits.bind(store);
    store.readEdits = (world, query) => readEdits(world, { ...query, limit: 2 });
    expect((await read(await buffer(await exportWorld(store, 'yard')))).world).toEqual(clean);
  });

  test('leaves out an edit that comes while it is written', async () => {
    const store = await storeOf(clean);
    const stream = await exportWorld(store, 'yard');
    await store.commitEdit('yard', edit(4, [placing(object('late'))]));
    expect((await read(await buffer(stream))).world).toEqual(clean);
  });

  test('is of a later moment if an upload is deleted before its turn', async () => {
    const store = await storeOf(clean);
    const [box, ...others] = clean.objects;
    const readFile = store.readFile.bind(store);
    store.readFile = async (...args) => {
      await store.commitEdit('yard', edit(4, [{ id: box.id, before: box, after: null }]));
      await store.deleteAsset('yard', BOX);
      return readFile(...args);
    };
    const { world } = await read(await buffer(await exportWorld(store, 'yard')));
    expect([world.assets, world.objects, world.history.length]).toEqual([[], others, 4]);
  });

  test('fails, and does not end early, when its world is unknown or is deleted', async () => {
    const store = await storeOf({ ...clean, assets: [] });
    await expect(exportWorld(store, 'nowhere')).rejects.toMatchObject({ kind: 'missing' });
    const stream = await exportWorld(store, 'yard');
    await store.deleteWorld('yard');
    await expect(buffer(stream)).rejects.toThrow('deleted during the export');
  });
});

describe('an import', () => {
  test.each([
    ['a byte-order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('reads the same with %s, in a folder, with backslashes, capitals and clutter', async (_, save) => {
    const resaved = Object.entries(files).map(([name, content]) => ({
      name: `My yard\\${name.replace('/', '\\').replace(/\.\w+$/, (extension) => extension.toUpperCase())}`,
      content: /json/.test(name) ? save(String(content)) : content,
    }));
    const clutter = ['__MACOSX/My yard/._world.json', 'My yard/.DS_Store'].map((name) => ({ name, content: 'x' }));
    expect((await read(zipOf([...clutter, ...resaved]))).world).toEqual(clean);
  });

  test('takes objects that were written by hand, with or without the history', async () => {
    const byHand = objects({ id: 'mine', asset: 'block', position: [1, 2, 3], tint: '#FF0000', collision: 'mesh' });
    const expected = { ...clean, objects: [object('mine', { tint: '#ff0000' })] };
    expect((await read(changed(byHand))).world).toEqual(expected);
    expect((await read(changed({ ...byHand, 'history.jsonl': null }))).world).toEqual({ ...expected, history: [] });
  });

  test('measures each model itself, whatever the export claims', async () => {
    const lies = {
      id: 'block',
      size: [0, 0, 0],
      triangles: -1,
      animations: Array(99).fill('x'),
      fit: { scale: 1e300 },
    };
    expect((await read(changed(described({ assets: [upload(lies)] })))).world).toEqual(clean);
  });

  test('keeps history whose upload is gone', async () => {
    const { world } = await read(changed(pastObject({ asset: GONE })));
    expect(world.history).toEqual([edit(1, [placing(object('a', { asset: GONE }))])]);
  });

  test('reads lines and characters that span chunks, and not the history in another folder', async () => {
    const author = { id: 'ada', name: '飛'.repeat(500), via: 'owner' };
    const edits = Array.from({ length: 200 }, (_, index) => edit(index + 1, [], { author }));
    const zip = zipOf({ 'old/history.jsonl': 'x', ...files, ...history(...edits) });
    expect((await read(zip)).world.history).toEqual(edits);
  });

  test('completes the objects of a history that was written by hand', async () => {
    const byHand = { id: 'a', asset: 'block', position: [1, 2, 3], tint: '#FF0000' };
    const { world } = await read(changed(history(edit(1, [placing(byHand)]))));
    expect(world.history).toEqual([edit(1, [placing(object('a', { tint: '#ff0000' }))])]);
  });

  test('does not hold the history, and refuses one that changes after its check', async () => {
    const swap = (path) => writeFileSync(path, changed(history(edit(2))));
    await expect(read(changed(history(edit(1))), {}, swap)).rejects.toThrow('The zip is damaged: "history.jsonl"');
  });

  function notAModel() {
    const file = createHash('sha256').update('v 0 0 0').digest('hex');
    return { ...described({ assets: [upload({ file })] }), [`assets/${file}.glb`]: 'v 0 0 0' };
  }
  const farAway = { position: [500, 2, 0], yaw: 0 };

  test.each([
    ['a newer version of Wingyard: it has format 2', () => described({ format: 2, shape: 'new' })],
    ['not a Wingyard export', () => ({ 'world.json': null })],
    ['world.json is not valid JSON', () => ({ 'world.json': '{"format":' })],
    ['objects.json is not valid JSON on line 3', () => ({ 'objects.json': '[\n{"id":"a"}\n{"id":"b"}\n]' })],
    ['world.json is not UTF-8', () => ({ 'world.json': Buffer.from('"é"', 'latin1') })],
    ['"name" must be', () => described({ name: '../up' })],
    ['"settings.everyoneBuilds" must be', () => described({ settings: { everyoneBuilds: 'yes' } })],
    ['world.json: The spawn point must be within', () => described({ spawn: farAway })],
    ['terrain.bin: Terrain data', () => ({ 'terrain.bin': files['terrain.bin'].subarray(0, 20) })],
    ['leaves the archive', () => ({ '../escape.txt': 'x' })],
    [
      'A line of history.jsonl is larger than the limit of 24 MB',
      () => ({ 'history.jsonl': Buffer.alloc(24_000_001) }),
    ],
    ['history.jsonl is not UTF-8', () => ({ 'history.jsonl': Buffer.from('"é', 'latin1') })],
    [
      'unpacks to more than the limit of 30 MB. Raise --max-import-mb to 32.',
      () => ({ 'history.jsonl': Buffer.alloc(31_000_000) }),
    ],
    ['objects.json is larger than the limit', () => ({ 'objects.json': Buffer.alloc(25_000_000) })],
    ['lacks objects.json', () => ({ 'objects.json': null })],
    ['objects.json must be a list', () => ({ 'objects.json': '{}' })],
    [
      'Object 2 of objects.json is not valid: "scale[1]"',
      () => objects(object('a'), object('b', { scale: [1, 0, 1] })),
    ],
    [
      '"position[0]" must be a finite',
      () => ({ 'objects.json': '[{"id":"a","asset":"block","position":[1e999,0,0]}]' }),
    ],
    ['Object 1 of objects.json: There is no asset', () => objects(object('a', { asset: GONE }))],
    ['the id "a" of an earlier one', () => objects(object('a'), object('a'))],
    [`lacks ${GLB}`, () => ({ [GLB]: null })],
    ['no longer matches its hash', () => ({ [GLB]: Buffer.concat([files[GLB], Buffer.alloc(4)]) })],
    ['The model of "Kiste 箱": ', notAModel],
    ['A collision mesh is not valid', () => ({ [MESH]: files[MESH].subarray(0, 20) })],
    ['"name" must be text of 1 to 80', () => described({ assets: [upload({ name: 'x'.repeat(81) })] })],
    ['lists the upload', () => described({ assets: [upload(), upload()] })],
    ['Edit 2 of history.jsonl has the id 3', () => history(edit(1), edit(3))],
    ['"at" must be a time', () => history(edit(1, [], { at: 1e20 }))],
    ["Edit 1 of history.jsonl: This asset's scale", () => pastObject({ scale: [1e9, 1, 1] })],
    ["Edit 1 of history.jsonl: A vehicle's scale", () => pastObject({ asset: `${GONE}-car`, scale: [1, 2, 3] })],
    ['Edit 1 of history.jsonl: There is no asset', () => pastObject({ asset: `${GONE}-avatar` })],
    ['with the same id as itself', () => history(edit(1, [{ id: 'b', before: object('a'), after: null }]))],
    ['changes an object twice', () => history(edit(1, [placing(object('a')), placing(object('a'))]))],
    ['history.jsonl: The spawn', () => history(edit(1, [], { spawn: { before: farAway, after: clean.spawn } }))],
  ])('refuses with: %s', async (words, changes) => {
    const refusal = await read(changed(changes())).catch((error) => error);
    expect(refusal).toBeInstanceOf(Denial);
    expect(refusal.message).toContain(words);
  });

  test.each([0, 1000])('refuses a zip that is cut off at %i bytes', async (length) => {
    await expect(read(readFileSync(FORMAT_1_EXPORT).subarray(0, length))).rejects.toThrow('cut off');
  });

  test.each([
    [{ maxObjects: 2 }, 'at most 2 objects'],
    [{ maxPads: 0 }, 'at most 0 vehicle pads'],
    [{ maxAssets: 0 }, 'at most 0 uploads'],
    [{ maxAssetBytes: 500 }, '0.0005 MB'],
  ])('obeys %o', async (limits, words) => {
    await expect(read(FORMAT_1_EXPORT, limits)).rejects.toThrow(words);
  });
});
