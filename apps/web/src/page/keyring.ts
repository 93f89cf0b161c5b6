/** The keys that this browser holds, and how they get here from a link. */
import type { HostedWorld } from './hosted-world.ts';
import { readStored, removeAllStored, removeStored, writeStored } from './storage.ts';

/** `offered` is a key from a link that the server has not yet vouched for. */
export type KeySlot = 'owner' | 'builder' | 'offered';
/** `pass` is what the world's password was exchanged for. The password itself is never kept. */
type Slot = KeySlot | 'pass';

/**
 * The owner's key serves every world of the server's, and the others one world. A browser that hosts is never shown any
 * but its own. Where storage is blocked, they last for this page.
 */
export class Keyring {
  private readonly world: string;
  private readonly hosted: HostedWorld | null;
  private readonly unstored = new Map<Slot, string>();

  constructor(world: string, hosted: HostedWorld | null = null) {
    this.world = world;
    this.hosted = hosted;
    if (hosted?.own) this.unstored.set('owner', hosted.own.ownerKey);
  }

  /** Empty for none. */
  get(slot: Slot): string {
    return this.unstored.get(slot) ?? readStored('localStorage', this.entry(slot)) ?? '';
  }

  set(slot: Slot, key: string): void {
    writeStored('localStorage', this.entry(slot), key);
    if (readStored('localStorage', this.entry(slot)) === key) this.unstored.delete(slot);
    else this.unstored.set(slot, key);
  }

  drop(slot: Slot): void {
    this.unstored.delete(slot);
    removeStored('localStorage', this.entry(slot));
  }

  /** Drops those of other worlds too. */
  dropAll(): void {
    this.unstored.clear();
    removeAllStored('localStorage', 'key.');
  }

  /** The key that reaches furthest. */
  get best(): string {
    return this.get('owner') || this.get('builder') || this.get('offered');
  }

  /** The owner's key, if the next page would not find it. */
  get unstoredOwnerKey(): string | undefined {
    return this.unstored.get('owner');
  }

  private entry(slot: Slot): string {
    if (this.hosted) return `key.${slot}.${this.hosted.path}`;
    return slot === 'owner' ? 'key.owner' : `key.${slot}.${this.world}`;
  }
}

/** Null when the fragment is not a link's. A plus sign stays one, unlike in a query. */
export function keyInFragment(fragment: string): string | null {
  const given = /^#key=(.*)$/.exec(fragment)?.[1];
  if (given === undefined) return null;
  try {
    return decodeURIComponent(given).trim();
  } catch {
    return given;
  }
}

/** Takes a link's key out of the address bar, so that a copied address shares no secret. */
export function takeKeyFromAddress(): string | null {
  const key = keyInFragment(location.hash);
  if (key !== null) history.replaceState(history.state, '', location.pathname + location.search);
  return key;
}
