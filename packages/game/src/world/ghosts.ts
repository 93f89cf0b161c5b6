/** Who was here in the last 24 hours, and where they last stood. There is one ghost for each identity that has gone. */
import type { Player, Room } from '@wingyard/net';
import { STEP_HZ, STEPS_A_SEND } from '../movement/grids.ts';
import { isStanding } from '../movement/walker.ts';
import { cleanName } from '../protocol/names.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import type { Spawn } from '../protocol/world-object.ts';
import type { Site } from '../site/site.ts';
import type { PlayerRecord } from '../store/world-store.ts';
import { identityIn } from './identity.ts';
import type { Refuges } from './safe-ground.ts';

const GHOST_LIFE_MS = 24 * 60 * 60 * 1000;
/** Every client holds them all. Past this, the oldest goes early. */
const MAX_GHOSTS = 1000;
/** Those who are here are stored this often, so that a crash leaves their ghosts too. */
const SAVE_EVERY_STEPS = 30 * STEP_HZ;
const STAGGER_SENDS = 7;
const PRUNE_EVERY_STEPS = 120 * STEP_HZ;

/** The latest first. It waits in the site's queue, behind the saves of a room that has just closed. */
export function loadGhosts({ queue, layout, context }: Site): Promise<PlayerRecord[]> {
  const { store, now, onError } = context;
  return queue.run(async () => {
    const since = now() - GHOST_LIFE_MS;
    await store.forgetPlayers(layout.name, since).catch(onError);
    return store.listPlayers(layout.name, { since, limit: MAX_GHOSTS });
  });
}

interface Place {
  position: Spawn['position'];
  yaw: number;
  step: number;
}

export class Ghosts {
  private readonly shown: Room<Sandbox>['collections']['ghosts'];
  private readonly room: Room<Sandbox>;
  private readonly site: Site;
  /** Where each living player last stood, and in which step. */
  private readonly places = new Map<Player<Sandbox>, Place>();
  private readonly refuges: Refuges<Player<Sandbox>>;

  constructor(room: Room<Sandbox>, site: Site, stored: PlayerRecord[], refuges: Refuges<Player<Sandbox>>) {
    this.shown = room.collections.ghosts;
    this.room = room;
    this.site = site;
    this.refuges = refuges;
    for (const record of stored.toReversed()) this.show(record);
  }

  /** Where a returning player starts. One who closed their tab a moment ago has no ghost yet, but a held place. */
  placeOf(player: Player<Sandbox>): Spawn | undefined {
    const held = this.twinsOf(player).find(({ status }) => status === 'dropped');
    return held ? this.places.get(held) : this.shown.get(identityIn(player.profile));
  }

  /** Call once they have their place. */
  arrived(player: Player<Sandbox>): void {
    if (!player.profile.leavesGhost) return;
    this.shown.delete(identityIn(player.profile));
    const { position, yaw } = player.state.walker;
    this.places.set(player, { position, yaw, step: this.room.step });
    this.save([this.recordOf(player, false)]);
  }

  /** Call while they still have their seat. */
  left(player: Player<Sandbox>): void {
    const twins = this.twinsOf(player);
    const place = this.places.get(player);
    if (!place) return;
    const record = this.recordOf(player, this.room.isShuttingDown);
    this.save([record]);
    this.places.delete(player);
    this.refuges.forget(player);
    if (twins.length === 0) this.show(record);
    // A session that is only being held will end later, but this is where its person last stood.
    for (const twin of twins) if ((this.places.get(twin)?.step ?? 0) < place.step) this.places.set(twin, { ...place });
  }

  step(): void {
    const { step } = this.room;
    if (step % STEPS_A_SEND !== 0) return;
    this.places.forEach((place, player) => {
      this.follow(player, place);
    });
    if (step % STEP_HZ !== 0) return;
    this.saveThoseDue();
    this.fade();
    if (step % PRUNE_EVERY_STEPS === 0) this.prune();
  }

  /** A banned player's name does not stay behind. */
  removeBanned(): void {
    for (const [identity] of this.shown) if (this.site.layout.isUnder('ban', identity)) this.shown.delete(identity);
  }

  private follow(player: Player<Sandbox>, place: Place): void {
    const { seat, walker } = player.state;
    const { step } = this.room;
    if (!seat && isStanding(walker) && player.status === 'online') {
      const hasBeenAway = place.step < step - STEPS_A_SEND;
      if (hasBeenAway) this.refuges.forget(player);
      place.position = walker.position;
      place.yaw = walker.yaw;
      place.step = step;
    }
    // Each has their own turn, in steps that are a whole number of sends apart.
    const turn = step + player.id * STAGGER_SENDS * STEPS_A_SEND;
    if (seat && turn % STEP_HZ === 0) this.refuges.follow(player);
  }

  /** The other sessions of the same identity. */
  private twinsOf(player: Player<Sandbox>): Player<Sandbox>[] {
    const identity = identityIn(player.profile);
    return [...this.places.keys()].filter((other) => other !== player && identityIn(other.profile) === identity);
  }

  /** Forgets those whose ghosts have gone, for a world that is never empty and so never opens again. */
  private prune(): void {
    const { store, now, onError } = this.site.context;
    const { queue, layout } = this.site;
    const [[, oldest] = []] = this.shown;
    const before = oldest && this.shown.size >= MAX_GHOSTS ? oldest.seenAt : now() - GHOST_LIFE_MS;
    queue.run(() => store.forgetPlayers(layout.name, before)).catch(onError);
  }

  private show({ identity, ...ghost }: PlayerRecord): void {
    if (!this.site.layout.isUnder('ban', identity)) this.shown.set(identity, ghost);
    this.fade();
  }

  /** They are held oldest first. */
  private fade(): void {
    const oldestKept = this.site.context.now() - GHOST_LIFE_MS;
    for (const [identity, { seenAt }] of this.shown) {
      if (seenAt > oldestKept && this.shown.size <= MAX_GHOSTS) return;
      this.shown.delete(identity);
    }
  }

  /** A share of them each second, in one write. */
  private saveThoseDue(): void {
    const due = [...this.places.keys()].filter(({ id }) => (this.room.step + id * STEP_HZ) % SAVE_EVERY_STEPS === 0);
    if (due.length > 0) this.save(due.map((player) => this.recordOf(player, true)));
  }

  private recordOf(player: Player<Sandbox>, isStillPlaying: boolean): PlayerRecord {
    // One whom a stop or a crash takes out of a vehicle comes back near it.
    const place = (isStillPlaying && this.refuges.find(player)) || (this.places.get(player) as Place);
    const { profile } = player;
    const who = { identity: identityIn(profile), name: cleanName(profile.name), avatar: profile.avatar };
    return { ...who, position: place.position, yaw: place.yaw, seenAt: this.site.context.now() };
  }

  /** Nobody waits for this write: a ghost is shown even where it could not be stored. */
  private save(records: PlayerRecord[]): void {
    const { queue, layout, context } = this.site;
    queue.run(() => context.store.savePlayers(layout.name, records)).catch(context.onError);
  }
}
