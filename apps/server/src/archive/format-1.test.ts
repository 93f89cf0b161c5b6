import { expect, test } from 'vitest';
import { testStore, wholeWorld } from '../store/store.fixture.ts';
import { archiveReader, FORMAT_1_EXPORT, format1Folder } from './archive.fixture.ts';
import { expectFormat1, expectFormat1Store } from './format-1.fixture.ts';

const read = archiveReader();

test('an export of format 1 opens', async () => {
  const { name, world } = await read(FORMAT_1_EXPORT);
  expect(name).toBe('main');
  expectFormat1(world);
});

test('a database of format 1 opens, its keys still work, and its history can be restored', async () => {
  const store = await testStore(format1Folder());
  expect(await store.listWorlds()).toEqual(['main']);
  expectFormat1(await wholeWorld(store, 'main'));
  await expectFormat1Store(store);
});
