import { hashKey, newKey, type WorldStore } from '@wingyard/game';
import type { Store } from './open-store.ts';

/** Makes a new owner's key, which ends the old one. Only its hash is stored, so it can be shown just this once. */
export async function issueOwnerKey(store: WorldStore): Promise<string> {
  const key = newKey();
  await store.saveOwnerHash(hashKey(key));
  return key;
}

/** Null if there is an owner's key already. Of nodes that start together, one gets it. */
export async function issueFirstOwnerKey(store: Store): Promise<string | null> {
  const key = newKey();
  return (await store.saveFirstOwnerHash(hashKey(key))) ? key : null;
}
