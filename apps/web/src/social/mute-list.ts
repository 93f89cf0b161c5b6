/** Whom this browser has muted for itself. An identity is the same in every world, so one list serves them all. */
import { signal } from '@preact/signals';
import { readStored, writeStored } from '../page/storage.ts';

/** Past this, the oldest mute is forgotten. */
export const MAX_OWN_MUTES = 500;
const KEY = 'muted';

export class MuteList {
  readonly identities = signal<ReadonlySet<string>>(load());

  set(identity: string, isMuted: boolean): void {
    const others = [...this.identities.peek()].filter((other) => other !== identity);
    const kept = (isMuted ? [...others, identity] : others).slice(-MAX_OWN_MUTES);
    this.identities.value = new Set(kept);
    writeStored('localStorage', KEY, kept.join(' '));
  }

  /** Takes up what another tab has stored. */
  reload(): void {
    this.identities.value = load();
  }
}

function load(): Set<string> {
  const stored = readStored('localStorage', KEY) ?? '';
  return new Set(stored.split(' ').filter(Boolean).slice(-MAX_OWN_MUTES));
}
