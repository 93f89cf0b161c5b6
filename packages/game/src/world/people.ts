/** The players in a world as others see them: a walker each, and a line in the roster. */
import { type Entity, type EntityStateOf, type Player, Refusal, type Room } from '@wingyard/net';
import type { Animation } from '../movement/animation.ts';
import { STEP_HZ, walkerAnimation } from '../movement/walker.ts';
import { cleanName, countCharacters, NAME_LIMIT } from '../protocol/names.ts';
import { type Sandbox, sandbox } from '../protocol/sandbox.ts';

const WHEREABOUTS_EVERY_STEPS = 2 * STEP_HZ;

type Walker = Entity<EntityStateOf<Sandbox, 'walker'>>;

export class People {
  private readonly room: Room<Sandbox>;
  private readonly walkers = new Map<Player<Sandbox>, Walker>();

  constructor(room: Room<Sandbox>) {
    this.room = room;
  }

  add(player: Player<Sandbox>): void {
    const name = cleanName(player.profile.name);
    if (countCharacters(name) > NAME_LIMIT) throw new Refusal(`A name can have at most ${NAME_LIMIT} characters.`);
    const walker = this.room.spawn('walker');
    player.focus = walker;
    this.walkers.set(player, walker);
    pose(walker, player);
    const { avatar } = player.profile;
    this.room.collections.roster.set(String(player.id), { name, avatar, dropped: false, walker: walker.id });
    this.noteWhereabouts(player);
  }

  /** Tells everyone whether the player is online. */
  noteStatus(player: Player<Sandbox>): void {
    const { roster } = this.room.collections;
    const entry = roster.get(String(player.id));
    if (entry) roster.set(String(player.id), { ...entry, dropped: player.status === 'dropped' });
  }

  remove(player: Player<Sandbox>): void {
    this.walkers.get(player)?.remove();
    this.walkers.delete(player);
    this.room.collections.roster.delete(String(player.id));
    this.room.collections.whereabouts.delete(String(player.id));
  }

  /** Call after each step. */
  follow(): void {
    const areWhereaboutsDue = this.room.step % WHEREABOUTS_EVERY_STEPS === 0;
    for (const [player, walker] of this.walkers) {
      pose(walker, player);
      if (areWhereaboutsDue) this.noteWhereabouts(player);
    }
  }

  private noteWhereabouts(player: Player<Sandbox>): void {
    const { whereabouts } = this.room.collections;
    const position = sandbox.collections.whereabouts.position.round(player.state.position);
    const known = whereabouts.get(String(player.id))?.position;
    if (known?.every((coordinate, axis) => coordinate === position[axis])) return;
    whereabouts.set(String(player.id), { position });
  }
}

function pose({ state }: Walker, player: Player<Sandbox>): void {
  state.position = player.state.position;
  state.yaw = player.state.yaw;
  state.teleports = player.state.teleports;
  state.animation = shownAnimation(player);
}

/** A frozen player keeps their velocity for when they return, but should not be seen running on the spot. */
function shownAnimation(player: Player<Sandbox>): Animation {
  const animation = walkerAnimation(player.state);
  return player.frozen && animation !== 'jump' && animation !== 'death' ? 'idle' : animation;
}
