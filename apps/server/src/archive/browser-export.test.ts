/** A world moves from a browser to a server. */
import { DEFAULT_WORLD_LIMITS, Worlds } from '@wingyard/game';
import { seededRandom } from '@wingyard/net/testing';
import { expect, test } from 'vitest';
import { emptyBrowserStore } from '../../../web/src/hosting/browser-store/indexed-db.fixture.ts';
import { exportFile } from '../../../web/src/hosting/export-file.ts';
import { testStore, wholeWorld } from '../store/store.fixture.ts';
import { tempFolder } from '../store/temp-folder.fixture.ts';
import { archiveReader, FORMAT_1_EXPORT } from './archive.fixture.ts';
import { storeImport } from './store-import.ts';

const read = archiveReader();
const OWNER = { key: 'the owner' };

test("a browser's export is the same world on a server, as it was when the export began", async () => {
  const browser = await emptyBrowserStore();
  await browser.createWorld('main', (await read(FORMAT_1_EXPORT)).world);
  const random = seededRandom(1);
  const worlds = new Worlds({ store: browser, ownerToken: OWNER.key, random });
  const { site } = await worlds.hold('main');
  const block = () => ({ asset: 'block', position: [random() * 50, 2, random() * 50], rotation: [0, random(), 0] });
  const build = () => site.edits.apply(OWNER, { place: Array.from({ length: 200 }, block) });
  // Enough for several pages of history, and several pauses of the compressor.
  for (let edits = 0; edits < 8; edits++) await build();
  await site.edits.undo(OWNER, 5);
  await site.permissions.changeSettings(OWNER, { everyoneBuilds: true });
  const before = await wholeWorld(browser, 'main');
  expect([before.objects.length, before.history.length, before.settings.everyoneBuilds]).toEqual([1403, 12, true]);

  const [zip, meanwhile] = await Promise.all([exportFile(browser, 'main'), build()]);
  await worlds.close();
  expect(meanwhile.edit).toBe(13);
  const { name, world } = await read(new Uint8Array(await zip.arrayBuffer()));
  const folder = tempFolder();
  await storeImport({ data: folder }, name, world, DEFAULT_WORLD_LIMITS);
  expect(await wholeWorld(await testStore(folder), 'main')).toEqual(before);
});

test('a browser refuses to export a world that it does not have', async () => {
  await expect(exportFile(await emptyBrowserStore(), 'main')).rejects.toThrow('There is no world named "main"');
});
