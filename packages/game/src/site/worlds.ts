/** A host's worlds. Each has one site at most, which its room and all requests share. */
import { type Cancel, type Clock, type Random, systemClock } from '@wingyard/net';
import type { WholeWorld, WorldStore } from '../store/world-store.ts';
import { Access, type Caller } from './access.ts';
import { Denial, quote, unknownWorld } from './denial.ts';
import { parse, SCHEMAS } from './parse.ts';
import { type Stretch, stretchInPlace } from './secrets.ts';
import { openSite, type Site } from './site.ts';
import { DEFAULT_WORLD_LIMITS, type SiteContext, type WorldLimits } from './site-context.ts';

/** An unused site stays this long, so that a script's run of edits does not load the world for each. */
const LINGER_MS = 10_000;

export interface WorldsOptions {
  store: WorldStore;
  /** Where several hosts share `store`: gives the store through which this one alone may change a world. */
  claim?(name: string): Promise<WorldStore>;
  limits?: Partial<WorldLimits>;
  /** An owner's key besides the stored one. */
  ownerToken?: string;
  /** Hears of each failure of the store. Default: `console.error`. */
  onError?(error: unknown): void;
  /** Default: on this thread. A server passes one that runs on another. */
  stretch?: Stretch;
  clock?: Clock;
  random?: Random;
  /** Milliseconds since 1970. Default: `Date.now`. */
  now?(): number;
}

/** Keeps a site open until it is released, once. */
export interface Hold {
  readonly site: Site;
  release(): void;
}

interface Opened {
  readonly site: Promise<Site>;
  holds: number;
  cancelClosing?: Cancel;
}

export class Worlds {
  readonly context: SiteContext;
  private readonly access: Access;
  private readonly clock: Clock;
  private readonly claim: (name: string) => Promise<WorldStore>;
  private readonly opened = new Map<string, Opened>();
  private isClosed = false;

  constructor(options: WorldsOptions) {
    const { store, random = Math.random, now = Date.now, onError = console.error, stretch = stretchInPlace } = options;
    this.context = { store, random, now, onError, stretch, limits: { ...DEFAULT_WORLD_LIMITS, ...options.limits } };
    this.access = new Access(store, options.ownerToken);
    this.clock = options.clock ?? systemClock;
    this.claim = options.claim ?? (async () => store);
  }

  list(): Promise<string[]> {
    return this.context.store.listWorlds();
  }

  /** Throws a Denial unless the caller is the owner. */
  async requireOwner(caller: Caller): Promise<void> {
    await this.access.require('owner', caller, null);
  }

  /** Resolves with the name as it is stored. `make` runs only once the caller and the name have passed. */
  async create(caller: Caller, name: unknown, make: () => WholeWorld | Promise<WholeWorld>): Promise<string> {
    await this.requireOwner(caller);
    return createWorld(this.context, name, make);
  }

  /** Refuses while anyone is in it. */
  async delete(caller: Caller, name: string): Promise<void> {
    await this.requireOwner(caller);
    if (!(await this.list()).includes(name)) throw unknownWorld(name);
    const store = await this.claim(name);
    if (this.opened.get(name)?.holds)
      throw new Denial('conflict', 'That world is in use. Wait until everyone has left.');
    this.forget(name);
    await store.deleteWorld(name);
  }

  async hold(name: string): Promise<Hold> {
    const opened = this.opened.get(name) ?? { site: this.load(name), holds: 0 };
    this.opened.set(name, opened);
    opened.cancelClosing?.();
    opened.holds++;
    try {
      return { site: await opened.site, release: () => this.release(name, opened) };
    } catch (error) {
      if (this.opened.get(name) === opened) this.forget(name);
      throw error;
    }
  }

  async use<Result>(name: string, task: (site: Site) => Result | Promise<Result>): Promise<Result> {
    const { site, release } = await this.hold(name);
    try {
      return await task(site);
    } finally {
      release();
    }
  }

  isOpen(name: string): boolean {
    return this.opened.has(name);
  }

  /** Lets go of a site. Whoever still holds it keeps it, and the next to ask gets a new one. */
  forget(name: string): void {
    this.opened.get(name)?.cancelClosing?.();
    this.opened.delete(name);
  }

  /** Waits for the writes that are under way. Call it before closing the store. */
  async close(): Promise<void> {
    this.isClosed = true;
    const sites = [...this.opened.values()].map(({ site }) => site);
    for (const name of this.opened.keys()) this.forget(name);
    await Promise.allSettled(sites.map(async (site) => (await site).queue.settled()));
  }

  private async load(name: string): Promise<Site> {
    if (this.isClosed) throw new Denial('busy', 'The server is stopping.');
    const store = await this.claim(name);
    const stored = await store.loadWorld(name);
    if (!stored) throw unknownWorld(name);
    return openSite(name, stored, this.access, { ...this.context, store });
  }

  /** The hold lasts until the writes that were queued under it have ended, or a second site could miss them. */
  private async release(name: string, opened: Opened): Promise<void> {
    await (await opened.site).queue.settled();
    if (--opened.holds > 0 || this.opened.get(name) !== opened) return;
    opened.cancelClosing = this.clock.after(LINGER_MS, () => this.forget(name));
  }
}

/** For whoever has the store itself, and so needs no key. */
export async function createWorld(
  { store, limits }: Pick<SiteContext, 'store' | 'limits'>,
  given: unknown,
  make: () => WholeWorld | Promise<WholeWorld>,
): Promise<string> {
  const name = parse("A world's name", SCHEMAS.worldName, given);
  const taken = new Denial('conflict', `There is a world named ${quote(name)} already. Choose another name.`);
  const names = await store.listWorlds();
  if (names.includes(name)) throw taken;
  if (names.length >= limits.maxWorlds)
    throw new Denial('limit', `A server can hold at most ${limits.maxWorlds} worlds.`);
  if (!(await store.createWorld(name, await make()))) throw taken;
  return name;
}
