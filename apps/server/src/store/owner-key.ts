import { hashKey, newKey, type WorldStore } from '@wingyard/game';

/** Makes a new owner's key, which ends the old one. Only its hash is stored, so it can be shown just this once. */
export async function issueOwnerKey(store: WorldStore): Promise<string> {
  const key = newKey();
  await store.saveOwnerHash(hashKey(key));
  return key;
}
