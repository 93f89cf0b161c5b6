/** A worker that hosts the island from the browser's store. A message `[task, ...given]` runs one of `TASKS`. */
import { WORLD_STARTS, Worlds } from '@wingyard/game';
import { openBrowserStore } from '../apps/web/src/hosting/browser-store.ts';
import { exportFile } from '../apps/web/src/hosting/export-file.ts';

const OWNER = { key: 'the owner' };
let store = null;
let site = null;

const TASKS = {
  async open() {
    store = await openBrowserStore();
    if ((await store.listWorlds()).length === 0) await store.createWorld('main', WORLD_STARTS.island());
    ({ site } = await new Worlds({ store, ownerToken: OWNER.key, onError() {} }).hold('main'));
  },

  async place(count) {
    const place = Array.from({ length: count }, (_, index) => ({ asset: 'block', position: [index / 7, 30, 0] }));
    return (await site.edits.apply(OWNER, { place })).edit;
  },

  async load() {
    const { revision, objects, spawn } = await store.loadWorld('main');
    return { revision, objects, spawn };
  },

  async export() {
    return URL.createObjectURL(await exportFile(store, 'main'));
  },
};

self.onmessage = async ({ data: [task, ...given] }) => {
  try {
    self.postMessage({ result: await TASKS[task](...given) });
  } catch (error) {
    self.postMessage({ error: error.message });
  }
};
