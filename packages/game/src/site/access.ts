/** Who may do what. Every write, by socket or by HTTP, asks here. Keys are looked up each time, so revoking acts at once. */
import type { Author } from '../protocol/edit.ts';
import { ROLES, type Role } from '../protocol/roles.ts';
import type { WorldSettings } from '../protocol/world-settings.ts';
import type { Guard, WorldStore } from '../store/world-store.ts';
import { Denial } from './denial.ts';
import { hashKey } from './secrets.ts';

export interface Caller {
  /** From an owner's or builder's link. Empty for none. */
  readonly key: string;
  /** What a world's password was exchanged for. A key opens a locked world too. */
  readonly pass?: string;
  /** The caller's name for this request. An edit that is sent again under the same one is applied once. */
  readonly requestId?: string;
  /** Absent for a script. */
  readonly player?: { identity: string; name: string };
}

export interface Grant {
  readonly role: Role;
  readonly author: Author;
}

/** The world that a request is about. */
export interface Scope {
  readonly name: string;
  readonly settings: Readonly<WorldSettings>;
  readonly guard: Readonly<Guard>;
}

const OWNER: Grant = { role: 'owner', author: { id: 'owner', name: 'Owner', via: 'owner' } };
const ANYONE: Author = { id: 'anyone', name: 'Anyone', via: 'everyone' };

export class Access {
  private readonly store: WorldStore;
  private readonly tokenHash: string | null;

  /** `ownerToken` is an owner's key besides the stored one. */
  constructor(store: WorldStore, ownerToken?: string) {
    this.store = store;
    this.tokenHash = ownerToken ? hashKey(ownerToken) : null;
  }

  /** With no scope, only the owner's key counts. Throws a Denial if the world is locked against the caller. */
  async grant(caller: Caller, scope: Scope | null): Promise<Grant> {
    const byKey = await this.grantOfKey(caller.key, scope);
    const lock = scope?.guard.lock;
    if (lock && !byKey && hashKey(caller.pass ?? '') !== lock.passHash) {
      throw new Denial('locked', 'This world has a password. Ask its owner for it.');
    }
    const { role, author } = byKey ?? { role: scope?.settings.everyoneBuilds ? 'builder' : 'visitor', author: ANYONE };
    const { player } = caller;
    return { role, author: player ? { id: player.identity, name: player.name, via: author.via } : author };
  }

  /** Throws a Denial unless the caller has at least that role. */
  async require(role: Exclude<Role, 'visitor'>, caller: Caller, scope: Scope | null): Promise<Grant> {
    const grant = await this.grant(caller, scope);
    if (ROLES.indexOf(grant.role) >= ROLES.indexOf(role)) return grant;
    const needed = role === 'owner' ? "Only the owner may do this. It takes the owner's link." : NEEDS_BUILDER;
    if (grant.role !== 'visitor') throw new Denial('forbidden', needed);
    throw new Denial('unknown-key', caller.key ? `That key is wrong here, or has been revoked. ${needed}` : needed);
  }

  /** What the key gives by itself, whether or not everyone may build. */
  async roleOfKey(key: string, scope: Scope): Promise<Role> {
    return (await this.grantOfKey(key, scope))?.role ?? 'visitor';
  }

  private async grantOfKey(key: string, scope: Scope | null): Promise<Grant | null> {
    if (!key) return null;
    const hash = hashKey(key);
    if (hash === this.tokenHash || hash === (await this.store.readOwnerHash())) return OWNER;
    const link = scope && (await this.store.findLink(scope.name, hash));
    return link && { role: 'builder', author: { id: `link:${link.id}`, name: link.label, via: link.label } };
  }
}

const NEEDS_BUILDER = 'Only builders may do this. Ask the owner for a builder link.';
