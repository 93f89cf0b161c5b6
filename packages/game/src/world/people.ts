/** The players in a world as others see them: a line in the roster each, and a walker for those on foot. */
import { type Entity, type EntityStateOf, type Player, Refusal, type Room } from '@wingyard/net';
import type { Vec3 } from '../math/vector.ts';
import type { Animation } from '../movement/animation.ts';
import { STEP_HZ, STEPS_A_SEND } from '../movement/grids.ts';
import type { Seat } from '../movement/player.ts';
import { walkerAnimation } from '../movement/walker.ts';
import { cleanName, countCharacters } from '../protocol/names.ts';
import { type Sandbox, sandbox } from '../protocol/sandbox.ts';
import type { Layout } from '../site/layout.ts';
import { identityIn } from './identity.ts';
import type { Seats } from './seats.ts';

const WHEREABOUTS_EVERY_STEPS = 2 * STEP_HZ;

type Walker = Entity<EntityStateOf<Sandbox, 'walker'>>;

interface Listing {
  readonly muted: boolean;
  readonly dropped: boolean;
  readonly seat: Seat | null;
  readonly body: number;
}

interface Presence {
  readonly key: string;
  readonly name: string;
  readonly identity: string;
  walker: Walker | null;
  /** Their line in the roster. */
  listed: Listing | null;
}

export class People {
  private readonly room: Room<Sandbox>;
  private readonly seats: Seats;
  private readonly layout: Layout;
  private readonly presences = new Map<Player<Sandbox>, Presence>();
  private readonly maxNameLength: number;

  constructor(room: Room<Sandbox>, seats: Seats, layout: Layout, maxNameLength: number) {
    this.layout = layout;
    this.maxNameLength = maxNameLength;
    this.room = room;
    this.seats = seats;
  }

  add(player: Player<Sandbox>): void {
    const name = cleanName(player.profile.name);
    const limit = this.maxNameLength;
    if (countCharacters(name, limit + 1) > limit) throw new Refusal(`A name can have at most ${limit} characters.`);
    const presence = { key: String(player.id), name, identity: identityIn(player.profile), walker: null, listed: null };
    this.presences.set(player, presence);
    this.show(player, presence, true);
  }

  remove(player: Player<Sandbox>): void {
    this.presences.get(player)?.walker?.remove();
    this.presences.delete(player);
    this.room.collections.roster.delete(String(player.id));
    this.room.collections.whereabouts.delete(String(player.id));
  }

  positionsOnFoot(): Readonly<Vec3>[] {
    return [...this.presences.keys()].filter(({ state }) => !state.seat).map(({ state }) => state.walker.position);
  }

  /** Call after each step. What is shown follows from each player's current state alone, and matters only when it is sent. */
  follow(): void {
    if (this.room.step % STEPS_A_SEND !== 0) return;
    const areWhereaboutsDue = this.room.step % WHEREABOUTS_EVERY_STEPS === 0;
    this.presences.forEach((presence, player) => {
      this.show(player, presence, areWhereaboutsDue);
    });
  }

  private show(player: Player<Sandbox>, presence: Presence, withWhereabouts: boolean): void {
    const body = this.bodyOf(player, presence);
    player.focus = body;
    this.noteInRoster(player, presence, body.id);
    if (withWhereabouts) this.noteWhereabouts(presence.key, body.state.position);
  }

  private bodyOf(player: Player<Sandbox>, presence: Presence): NonNullable<Player<Sandbox>['focus']> {
    const vehicle = player.state.seat && this.seats.vehicleOf(player);
    if (vehicle) {
      presence.walker?.remove();
      presence.walker = null;
      return vehicle.entity;
    }
    presence.walker ??= this.room.spawn('walker');
    pose(presence.walker, player);
    return presence.walker;
  }

  private noteInRoster(player: Player<Sandbox>, presence: Presence, body: number): void {
    const { key, name, identity, listed: known } = presence;
    const { seat } = player.state;
    const dropped = player.status === 'dropped';
    const muted = this.layout.isUnder('mute', identity);
    if (known?.body === body && known.seat === seat && known.dropped === dropped && known.muted === muted) return;
    presence.listed = { muted, dropped, seat, body };
    this.room.collections.roster.set(key, {
      name,
      avatar: player.profile.avatar,
      identity,
      muted,
      dropped,
      seat,
      body,
    });
  }

  private noteWhereabouts(key: string, exact: Vec3): void {
    const { whereabouts } = this.room.collections;
    const position = sandbox.collections.whereabouts.position.round(exact);
    if (whereabouts.get(key)?.position.every((coordinate, axis) => coordinate === position[axis])) return;
    whereabouts.set(key, { position });
  }
}

function pose({ state }: Walker, player: Player<Sandbox>): void {
  const { walker } = player.state;
  state.position = walker.position;
  state.yaw = walker.yaw;
  state.teleports = walker.teleports;
  state.animation = shownAnimation(player);
}

/** A frozen player keeps their velocity for when they return, but should not be seen running on the spot. */
function shownAnimation(player: Player<Sandbox>): Animation {
  const animation = walkerAnimation(player.state.walker);
  return player.frozen && animation !== 'jump' && animation !== 'death' ? 'idle' : animation;
}
