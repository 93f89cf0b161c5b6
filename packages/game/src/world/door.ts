/** Lets players in, and puts them out: by the owner's word, by a ban, or when the password changes. */
import { type Player, Refusal, type Room, type RoomRules } from '@wingyard/net';
import type { Sandbox } from '../protocol/sandbox.ts';
import { Denial } from '../site/denial.ts';
import type { Site } from '../site/site.ts';
import { callerOf, identityIn, type Profile } from './identity.ts';

const BANNED = 'The owner has banned you from this world.';
const KICKED = 'The owner has sent you out. You may come back.';
const LOCKED_OUT = 'This world has a new password, or your link was revoked. Ask its owner.';

type Requests = NonNullable<RoomRules<Sandbox>['requests']>;

/** Throws a Refusal unless they may come in. No ban holds against the owner's key. */
export async function checkEntry({ layout, permissions }: Site, profile: Profile, key = profile.key): Promise<void> {
  const role = await permissions.roleOf(callerOf({ profile }, key));
  if (role !== 'owner' && layout.isUnder('ban', identityIn(profile))) throw new Refusal(BANNED, 'banned');
}

export class Door {
  private readonly room: Room<Sandbox>;
  private readonly site: Site;
  /** A link can be opened in a tab that is in the world already. */
  private readonly latestKeys = new WeakMap<Player<Sandbox>, string>();

  constructor(room: Room<Sandbox>, site: Site) {
    this.room = room;
    this.site = site;
  }

  readonly handlers: Pick<Requests, 'role' | 'kick' | 'sanction'> = {
    role: async (player, { key }) => {
      this.latestKeys.set(player, key);
      return { role: await this.site.permissions.roleOf(callerOf(player, key)) };
    },
    kick: async (player, { key, player: id }) => {
      await this.site.permissions.require('owner', callerOf(player, key));
      this.room.players.get(id)?.kick(KICKED);
      return {};
    },
    sanction: async (player, { key, kind, identity, on }) => {
      const { moderation, permissions } = this.site;
      const caller = callerOf(player, key);
      // Before the queue, so that visitors cannot fill it and hold up their own ban.
      await permissions.require('owner', caller);
      await (on
        ? moderation.impose(caller, { kind, identity, name: this.nameOf(identity) })
        : moderation.lift(caller, kind, identity));
      return {};
    },
  };

  recheckAll(): void {
    for (const player of this.room.players.values()) void this.recheck(player);
  }

  /** Call for each newcomer, as the rules may have changed while they waited. */
  async recheck(player: Player<Sandbox>): Promise<void> {
    try {
      await checkEntry(this.site, player.profile, this.latestKeys.get(player));
    } catch (error) {
      // A store that fails puts nobody out.
      if (error instanceof Denial && error.kind === 'locked') player.kick(LOCKED_OUT);
      else if (error instanceof Refusal && error.code === 'banned') player.kick(BANNED, 'banned');
    }
  }

  private nameOf(identity: string): string {
    const { roster, ghosts } = this.room.collections;
    const known = [...roster].find(([, entry]) => entry.identity === identity)?.[1] ?? ghosts.get(identity);
    if (!known) throw new Refusal('That player is no longer here.');
    return known.name;
  }
}
