import * as fake from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';
import { openBrowserStore } from '../browser-store.ts';

/** Gives this test an empty IndexedDB, and takes its globals away again afterwards. */
export function emptyIndexedDb() {
  for (const [name, value] of Object.entries(fake)) if (name.startsWith('IDB')) vi.stubGlobal(name, value);
  vi.stubGlobal('indexedDB', new fake.IDBFactory());
  onTestFinished(() => {
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
}

export function emptyBrowserStore() {
  emptyIndexedDb();
  return openBrowserStore();
}
