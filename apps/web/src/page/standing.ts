/** What this browser may do in this world: it tries its keys on the server, and keeps those that work. */
import { batch, signal } from '@preact/signals';
import { MAX_KEY_LENGTH, type Role, type WorldSettings } from '@wingyard/game';
import { Keyring, type KeySlot } from './keyring.ts';
import { type ServerApi, ServerError } from './server-api.ts';

const RETRY_MS = 4000;
/** What a header can carry. */
const KEY_CHARACTERS = /^[ -~]+$/;

const REFUSALS: Record<KeySlot, string> = {
  offered: 'That link is wrong, cut short or revoked. Ask the owner for a new one.',
  owner: 'The owner’s link that this browser held no longer works. Open the newest one.',
  builder: 'Your builder link has been revoked. Ask the owner for a new one.',
};

/** The server's answer about a world, for one key. */
export interface WorldInfo {
  role: Role;
  /** What the key gives by itself, whether or not everyone may build. */
  keyRole: Role;
  /** Whether the world has a password. */
  locked: boolean;
  settings: WorldSettings;
  /** Whether the server lets players host from their browsers. */
  browserHosting: boolean;
  /** Names the page that the server gives out now. Absent from a browser that hosts. */
  build?: string | null;
  limits: {
    maxObjects: number;
    maxUploadBytes: number;
    maxImportBytes: number;
    maxNameLength: number;
    maxChatLength: number;
  };
}

/** `changed` is for a browser whose pass has stopped working. */
export type Lockout = 'locked' | 'changed';

/** Thrown out of a check that a newer one has overtaken. */
class Overtaken extends Error {}

export class Standing {
  readonly role = signal<Role>('visitor');
  /** Null until the server has answered, and while this browser is locked out. */
  readonly info = signal<WorldInfo | null>(null);
  /** Set while it takes the password to come in. */
  readonly lockout = signal<Lockout | null>(null);
  /** A pass counts too. */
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
    this.keys = new Keyring(api.world, api.hosted);
    this.useBestKey();
  }

  /** Takes the key from a link. It replaces another only once the server has vouched for it. */
  offer(key: string): Promise<void> {
    const isWellFormed = key.length <= MAX_KEY_LENGTH && KEY_CHARACTERS.test(key);
    this.notice.value = isWellFormed ? null : REFUSALS.offered;
    if (isWellFormed) this.keys.set('offered', key);
    return this.refresh();
  }

  /** Exchanges the password for a pass, and keeps that. Rejects with a sentence for the user. */
  async unlock(password: string): Promise<void> {
    const { pass } = await this.api.json<{ pass: string }>('POST', this.api.inWorld('/unlock'), { password });
    this.keys.set('pass', pass);
    await this.refresh();
    this.lockout.value = null;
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
    const answers = new Map<string, WorldInfo | null>();
    const ask = async (key: string) => {
      const info = answers.has(key) ? (answers.get(key) ?? null) : await this.askServer(key);
      if (number !== this.checkCount) throw new Overtaken();
      answers.set(key, info);
      return info;
    };
    for (const slot of ['offered', 'owner', 'builder'] as const) {
      const key = this.keys.get(slot);
      if (key) this.judge(slot, key, (await ask(key))?.keyRole ?? 'visitor');
    }
    const info = await ask(this.keys.best);
    batch(() => {
      this.lockout.value = info ? null : this.dropPass();
      this.useBestKey();
      this.info.value = info;
      this.role.value = info?.role ?? 'visitor';
    });
  }

  /** Null if the world is locked against that key and the pass. */
  private async askServer(key: string): Promise<WorldInfo | null> {
    try {
      return await this.api.withKey(key).json<WorldInfo>('GET', this.api.inWorld());
    } catch (error) {
      if (error instanceof ServerError && error.isLocked) return null;
      throw error;
    }
  }

  private judge(slot: KeySlot, key: string, keyRole: Role): void {
    if (keyRole === 'visitor' || (slot === 'owner' && keyRole !== 'owner')) {
      this.keys.drop(slot);
      this.notice.value = REFUSALS[slot];
    } else if (slot === 'offered') {
      this.keys.set(keyRole, key);
      this.keys.drop('offered');
    }
  }

  private dropPass(): Lockout {
    if (!this.api.pass) return this.lockout.peek() ?? 'locked';
    // Another tab may have stored a newer one meanwhile.
    if (this.keys.get('pass') === this.api.pass) this.keys.drop('pass');
    return 'changed';
  }

  private useBestKey(): void {
    this.api.key = this.keys.best;
    this.api.pass = this.keys.get('pass');
    this.hasKey.value = this.api.key !== '' || this.api.pass !== '';
  }
}
