import type { GhostView, PlayerView, WorldView } from '@wingyard/game';
import { Group } from 'three';
import { Figure } from './figure.ts';
import { GhostBodies } from './ghost-bodies.ts';
import type { ModelLibrary } from './model-library.ts';
import { NearestGhosts } from './nearest-ghosts.ts';

/** A player or a ghost, as last drawn. */
export interface Actor {
  /** A ghost's is negative, and this page's own. */
  readonly id: number;
  readonly identity: string;
  readonly figure: Figure;
  name: string;
  status: PlayerView['status'] | 'ghost';
  vehicle: number | null;
  /** When a ghost's player was last here, in milliseconds since 1970. Null for the living. */
  seenAt: number | null;
}

type CrowdView = Pick<WorldView, 'players' | 'ghosts' | 'assets'>;

/** Keeps one figure for each player and each of the nearest ghosts, from their current state alone. */
export class Crowd {
  readonly root = new Group();
  readonly actors = new Map<number, Actor>();
  me: Actor | null = null;
  private readonly library: ModelLibrary;
  /** By identity. They are among `actors` too. */
  private readonly ghosts = new Map<string, Actor>();
  private readonly ghostBodies = new GhostBodies();
  private readonly nearest = new NearestGhosts();
  private lastGhostId = 0;

  constructor(library: ModelLibrary) {
    this.library = library;
  }

  /** Returns the actor for `me`. */
  update(me: PlayerView, view: CrowdView, dt: number): Actor {
    const haunting = this.nearest.choose(view.ghosts, me.position, dt);
    for (const actor of this.actors.values()) {
      const { id, identity, status } = actor;
      const stays = status === 'ghost' ? haunting.includes(identity) : id === me.id || view.players.has(id);
      if (!stays) this.remove(actor);
    }
    this.me = this.drawPlayer(me, view, dt);
    for (const player of view.players.values()) this.drawPlayer(player, view, dt);
    for (const identity of haunting) this.drawGhost(identity, view.ghosts.get(identity) as GhostView, view);
    return this.me;
  }

  clear(): void {
    for (const actor of this.actors.values()) this.remove(actor);
    this.me = null;
  }

  private drawPlayer(player: PlayerView, { assets }: CrowdView, dt: number): Actor {
    const actor = this.actors.get(player.id) ?? this.addPlayer(player);
    const { figure } = actor;
    actor.name = player.name;
    actor.status = player.status;
    actor.vehicle = player.vehicle;
    figure.root.position.set(...player.position);
    figure.root.rotation.y = player.yaw;
    figure.animate(player.animation, player.speed, dt);
    if (player.inView && player.vehicle === null) figure.show(this.library.avatar(player.avatar, assets));
    else figure.hide();
    return actor;
  }

  private drawGhost(identity: string, ghost: GhostView, { assets }: CrowdView): void {
    const actor = this.ghosts.get(identity) ?? this.addGhost(identity, ghost);
    const { figure } = actor;
    actor.name = ghost.name;
    actor.seenAt = ghost.seenAt;
    figure.root.position.set(...ghost.position);
    figure.root.rotation.y = ghost.yaw;
    figure.show(this.library.avatar(ghost.avatar, assets));
  }

  private addPlayer({ id, identity, name, status, vehicle }: PlayerView): Actor {
    return this.add({ id, identity, name, status, vehicle, seenAt: null, figure: new Figure() });
  }

  private addGhost(identity: string, { name, seenAt }: GhostView): Actor {
    const figure = new Figure(this.ghostBodies.create);
    const actor = this.add({ id: --this.lastGhostId, identity, name, status: 'ghost', vehicle: null, seenAt, figure });
    this.ghosts.set(identity, actor);
    return actor;
  }

  private add(actor: Actor): Actor {
    this.actors.set(actor.id, actor);
    this.root.add(actor.figure.root);
    return actor;
  }

  private remove(actor: Actor): void {
    actor.figure.hide();
    actor.figure.root.removeFromParent();
    this.actors.delete(actor.id);
    if (actor.status === 'ghost') this.ghosts.delete(actor.identity);
  }
}
