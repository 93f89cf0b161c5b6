/** What the owner decides about who may do what in one world: its builder links and its settings. */
import type { Role } from '../protocol/roles.ts';
import type { WorldSettings } from '../protocol/world-settings.ts';
import type { BuilderLink } from '../store/world-store.ts';
import type { Caller } from './access.ts';
import { Denial, quote } from './denial.ts';
import { parse, SCHEMAS } from './parse.ts';
import { hashKey, newKey } from './secrets.ts';
import { randomId } from './site-context.ts';
import type { SiteParts } from './site-parts.ts';

export class Permissions {
  private readonly parts: SiteParts;

  constructor(parts: SiteParts) {
    this.parts = parts;
  }

  /** Throws a Denial if the world is locked against the caller, so every read begins here. */
  async roleOf(caller: Caller): Promise<Role> {
    return (await this.parts.access.grant(caller, this.parts.layout)).role;
  }

  roleOfKey(key: string): Promise<Role> {
    return this.parts.access.roleOfKey(key, this.parts.layout);
  }

  /** To turn a caller away before reading a large request. Each write checks again. */
  async require(role: Exclude<Role, 'visitor'>, caller: Caller): Promise<void> {
    await this.parts.access.require(role, caller, this.parts.layout);
  }

  /** Changes the settings that are given, and leaves the rest. */
  changeSettings(caller: Caller, given: unknown): Promise<WorldSettings> {
    const { layout, queue, store } = this.parts;
    return this.asOwner(caller, async () => {
      const chosen = { ...layout.chosenSettings, ...parse('The settings', SCHEMAS.settings, given) };
      await queue.commit(
        store.saveSettings(layout.name, chosen),
        () => layout.setSettings(chosen),
        () => JSON.stringify(layout.chosenSettings) === JSON.stringify(chosen),
      );
      return layout.settings;
    });
  }

  listLinks(caller: Caller): Promise<BuilderLink[]> {
    return this.asOwner(caller, () => this.parts.store.listLinks(this.parts.layout.name));
  }

  /** The key is given out this once. */
  addLink(caller: Caller, label: unknown): Promise<BuilderLink & { key: string }> {
    const { layout, store, limits, random, now } = this.parts;
    return this.asOwner(caller, async () => {
      const link = { id: randomId(random), label: parse("A link's label", SCHEMAS.label, label), createdAt: now() };
      if ((await store.listLinks(layout.name)).length >= limits.maxLinks) {
        throw new Denial('limit', `A world can have at most ${limits.maxLinks} builder links. Revoke one first.`);
      }
      const key = newKey();
      await store.addLink(layout.name, link, hashKey(key));
      return { ...link, key };
    });
  }

  revokeLink(caller: Caller, id: string): Promise<void> {
    const { layout, store } = this.parts;
    return this.asOwner(caller, async () => {
      if (!(await store.deleteLink(layout.name, id)))
        throw new Denial('missing', `There is no link ${quote(id)} here.`);
      layout.tellOfRevokedLink();
    });
  }

  private asOwner<Result>(caller: Caller, task: () => Promise<Result>): Promise<Result> {
    return this.parts.queue.run(async () => {
      await this.require('owner', caller);
      return task();
    });
  }
}
