/**
 * Who is kept out of one world, or kept quiet in it. The slow hash of the password is the *pass* that opens the world.
 * Only a hash of that is stored, and its salt is never sent, so a guess can be tried nowhere but in `unlock`.
 */
import type { Sanction, SanctionKind } from '../protocol/sanction.ts';
import type { Guard } from '../store/world-store.ts';
import type { Caller } from './access.ts';
import { Denial } from './denial.ts';
import { parsePassword } from './parse.ts';
import { hashKey, newKey } from './secrets.ts';
import type { SiteParts } from './site-parts.ts';

const MAX_SANCTIONS = 2000;

export class Moderation {
  private readonly parts: SiteParts;

  constructor(parts: SiteParts) {
    this.parts = parts;
  }

  /** Gives the pass for the right password, or for an open world nothing. The caller limits how often it is tried. */
  async unlock(password: unknown): Promise<string> {
    const { lock } = this.parts.layout.guard;
    if (!lock) return '';
    const pass = await this.parts.stretch(parsePassword(password), lock.salt);
    if (hashKey(pass) !== lock.passHash) throw new Denial('locked', 'That is not the password.');
    return pass;
  }

  /** Null opens the world. Whoever is inside on another password, or none, is put out. */
  setPassword(caller: Caller, password: unknown): Promise<void> {
    return this.change(caller, async () => {
      if (password === null) return { lock: null };
      const salt = newKey();
      const pass = await this.parts.stretch(parsePassword(password), salt);
      return { lock: { salt, passHash: hashKey(pass) } };
    });
  }

  async listSanctions(caller: Caller): Promise<Sanction[]> {
    const { access, layout } = this.parts;
    await access.require('owner', caller, layout);
    return layout.guard.sanctions;
  }

  impose(caller: Caller, { kind, identity, name }: Omit<Sanction, 'at'>): Promise<void> {
    return this.change(caller, () => {
      if (kind === 'ban' && identity === caller.player?.identity) {
        throw new Denial('conflict', 'That player is in your own browser, so the ban would be on you.');
      }
      const others = this.allBut(kind, identity);
      if (others.length >= MAX_SANCTIONS) {
        throw new Denial('limit', `A world can have at most ${MAX_SANCTIONS} bans and mutes. Lift one first.`);
      }
      return { sanctions: [...others, { kind, identity, name, at: this.parts.now() }] };
    });
  }

  /** Does nothing if there is no such sanction. */
  lift(caller: Caller, kind: SanctionKind, identity: string): Promise<void> {
    return this.change(caller, () => ({ sanctions: this.allBut(kind, identity) }));
  }

  private allBut(kind: SanctionKind, identity: string): Sanction[] {
    return this.parts.layout.guard.sanctions.filter((other) => other.kind !== kind || other.identity !== identity);
  }

  private change(caller: Caller, decide: () => Partial<Guard> | Promise<Partial<Guard>>): Promise<void> {
    const { queue, access, layout, store } = this.parts;
    return queue.run(async () => {
      await access.require('owner', caller, layout);
      const guard = { ...layout.guard, ...(await decide()) };
      await queue.commit(
        store.saveGuard(layout.name, guard),
        () => layout.setGuard(guard),
        () => JSON.stringify(layout.guard) === JSON.stringify(guard),
      );
    });
  }
}
