/** What this browser may do in this world: it tries its keys on the server, and keeps those that work. */
import { batch, signal } from '@preact/signals';
import { MAX_KEY_LENGTH, type Role, type WorldSettings } from '@wingyard/game';
import { Keyring, type Slot } from './keyring.ts';
import { type ServerApi, ServerError } from './server-api.ts';

const RETRY_MS = 4000;
/** What a header can carry. */
const KEY_CHARACTERS = /^[ -~]+$/;

const REFUSALS: Record<Slot, string> = {
  offered: 'That link is wrong, cut short or revoked. Ask the owner for a new one.',
  owner: 'The owner’s link that this browser held no longer works. Open the newest one.',
  builder: 'Your builder link has been revoked. Ask the owner for a new one.',
};

/** The server's answer about a world, for one key. */
export interface WorldInfo {
  role: Role;
  settings: WorldSettings;
  limits: { maxObjects: number; maxUploadBytes: number; maxImportBytes: number; maxNameLength: number };
}

/** Thrown out of a check that a newer one has overtaken. */
class Overtaken extends Error {}

export class Standing {
  readonly role = signal<Role>('visitor');
  /** Null until the server has answered. */
  readonly info = signal<WorldInfo | null>(null);
  readonly hasKey = signal(false);
  /** Why a key was dropped, until the player dismisses it. */
  readonly notice = signal<string | null>(null);
  readonly keys: Keyring;

  private readonly api: ServerApi;
  private checkCount = 0;
  private latestCheck = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(api: ServerApi) {
    this.api = api;
    this.keys = new Keyring(api.world);
    this.useBestKey();
  }

  /** Takes the key from a link. It replaces another only once the server has vouched for it. */
  offer(key: string): Promise<void> {
    const isWellFormed = key.length <= MAX_KEY_LENGTH && KEY_CHARACTERS.test(key);
    this.notice.value = isWellFormed ? null : REFUSALS.offered;
    if (isWellFormed) this.keys.set('offered', key);
    return this.refresh();
  }

  forget(): Promise<void> {
    this.keys.dropAll();
    this.role.value = this.info.peek()?.settings.everyoneBuilds ? 'builder' : 'visitor';
    return this.refresh();
  }

  /** Never rejects. While the server cannot answer, all stays as it was and this tries again by itself. */
  refresh(): Promise<void> {
    clearTimeout(this.retry);
    this.useBestKey();
    const number = ++this.checkCount;
    this.latestCheck = this.check(number).catch((error) => {
      if (number !== this.checkCount) return this.latestCheck;
      const isWorldMissing = error instanceof ServerError && error.status === 404;
      if (!isWorldMissing) this.retry = setTimeout(() => void this.refresh(), RETRY_MS);
    });
    return this.latestCheck;
  }

  private async check(number: number): Promise<void> {
    const answers = new Map<string, WorldInfo>();
    const ask = async (key: string) => {
      const info = answers.get(key) ?? (await this.api.withKey(key).json<WorldInfo>('GET', this.api.inWorld()));
      if (number !== this.checkCount) throw new Overtaken();
      answers.set(key, info);
      return info;
    };
    for (const slot of ['offered', 'owner', 'builder'] as const) {
      const key = this.keys.get(slot);
      if (key) this.judge(slot, key, await ask(key));
    }
    const info = await ask(this.keys.best);
    batch(() => {
      this.useBestKey();
      this.info.value = info;
      this.role.value = info.role;
    });
  }

  private judge(slot: Slot, key: string, { role, settings }: WorldInfo): void {
    const isRefused = slot === 'owner' ? role !== 'owner' : role === 'visitor';
    if (isRefused) {
      this.keys.drop(slot);
      this.notice.value = REFUSALS[slot];
      return;
    }
    // While everyone may build, any key makes a builder, so the answer proves nothing.
    const isProven = role === 'owner' || !settings.everyoneBuilds;
    if (slot !== 'offered' || role === 'visitor' || !isProven) return;
    this.keys.set(role, key);
    this.keys.drop('offered');
  }

  private useBestKey(): void {
    this.api.key = this.keys.best;
    this.hasKey.value = this.api.key !== '';
  }
}
