import type { PlayerView } from '@wingyard/game';
import { Group } from 'three';
import { Figure } from './figure.ts';
import type { ModelLibrary } from './model-library.ts';

/** A player as last drawn. */
export interface Actor {
  readonly id: number;
  readonly figure: Figure;
  name: string;
  status: PlayerView['status'];
  vehicle: number | null;
}

/** Keeps one figure for each player, from their current state alone. */
export class Crowd {
  readonly root = new Group();
  readonly actors = new Map<number, Actor>();
  me: Actor | null = null;
  private readonly library: ModelLibrary;

  constructor(library: ModelLibrary) {
    this.library = library;
  }

  /** Returns the actor for `me`. */
  update(me: PlayerView, others: ReadonlyMap<number, PlayerView>, dt: number): Actor {
    for (const actor of this.actors.values()) {
      if (actor.id !== me.id && !others.has(actor.id)) this.remove(actor);
    }
    this.me = this.draw(me, dt);
    for (const player of others.values()) this.draw(player, dt);
    return this.me;
  }

  clear(): void {
    for (const actor of this.actors.values()) this.remove(actor);
    this.me = null;
  }

  private draw(player: PlayerView, dt: number): Actor {
    const actor = this.actors.get(player.id) ?? this.add(player);
    const { figure } = actor;
    actor.name = player.name;
    actor.status = player.status;
    actor.vehicle = player.vehicle;
    figure.root.position.set(...player.position);
    figure.root.rotation.y = player.yaw;
    figure.animate(player.animation, player.speed, dt);
    if (player.inView && player.vehicle === null) figure.show(this.library.avatar(player.avatar));
    else figure.hide();
    return actor;
  }

  private add({ id, name, status, vehicle }: PlayerView): Actor {
    const actor = { id, name, status, vehicle, figure: new Figure() };
    this.actors.set(id, actor);
    this.root.add(actor.figure.root);
    return actor;
  }

  private remove(actor: Actor): void {
    actor.figure.hide();
    actor.figure.root.removeFromParent();
    this.actors.delete(actor.id);
  }
}
