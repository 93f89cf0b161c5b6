import { DEFAULT_AVATAR } from '@wingyard/art/catalog';
import type { Asset, GhostView, PlayerView, WorldView } from '@wingyard/game';
import { Group, MathUtils, Vector3 } from 'three';
import { Figure } from './figure.ts';
import { GhostBodies } from './ghost-bodies.ts';
import type { Model, ModelLibrary } from './model-library.ts';
import { NearestGhosts } from './nearest-ghosts.ts';
import { Theatre } from './puppets/theatre.ts';
import { QUALITIES } from './quality.ts';
import { SoloBudget, type Soloist } from './solo-budget.ts';

/** The larger the crowd, the less of the frame is left for uploaded avatars: in one this large, only this share. */
const FULL_HOUSE = { actors: 120, uploadShare: 0.15 };
/** Puts every ghost behind the living in the queue for a body of their own. */
const GHOST_HANDICAP_M = 10_000;
const NO_UPLOADS: ReadonlyMap<string, Asset> = new Map();

/** A player or a ghost, as last drawn. */
export interface Actor extends Soloist {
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

const NOBODY: CrowdView = { players: new Map(), ghosts: new Map(), assets: NO_UPLOADS };

/** Keeps one figure for each player and each of the nearest ghosts, from their current state alone. */
export class Crowd {
  readonly root = new Group();
  readonly actors = new Map<number, Actor>();
  me: Actor | null = null;
  quality = QUALITIES.high;
  private readonly library: ModelLibrary;
  private readonly theatre: Theatre;
  /** By identity. They are among `actors` too. */
  private readonly ghosts = new Map<string, Actor>();
  private readonly ghostBodies = new GhostBodies();
  private readonly nearest = new NearestGhosts();
  private readonly solos = new SoloBudget<Actor>();
  private readonly centre = new Vector3();
  /** What `update` was given. Its loops are `forEach` with lasting callbacks, because an iterator allocates. */
  private readonly frame = { view: NOBODY, dt: 0, ownId: 0, haunting: [] as readonly string[] };
  private lastGhostId = 0;

  constructor(library: ModelLibrary, theatre = new Theatre()) {
    this.library = library;
    this.theatre = theatre;
  }

  /** Returns the actor for `me`. */
  update(me: PlayerView, view: CrowdView, dt: number): Actor {
    const { frame } = this;
    frame.view = view;
    frame.dt = dt;
    frame.ownId = me.id;
    frame.haunting = this.nearest.choose(view.ghosts, me.position, dt);
    this.actors.forEach(this.removeIfGone);
    this.centre.fromArray(me.position);
    this.me = this.actors.get(me.id) ?? this.addPlayer(me);
    this.drawPlayer(me);
    view.players.forEach(this.drawPlayer);
    frame.haunting.forEach(this.drawGhost);
    const fullness = Math.min(1, this.actors.size / FULL_HOUSE.actors);
    this.solos.settle(this.quality, MathUtils.lerp(1, FULL_HOUSE.uploadShare, fullness), this.showSoloist);
    return this.me;
  }

  clear(): void {
    for (const actor of this.actors.values()) this.remove(actor);
    this.me = null;
    this.frame.view = NOBODY;
  }

  private readonly removeIfGone = (actor: Actor): void => {
    const { view, ownId, haunting } = this.frame;
    const { id, identity, status } = actor;
    const stays = status === 'ghost' ? haunting.includes(identity) : id === ownId || view.players.has(id);
    if (!stays) this.remove(actor);
  };

  private readonly drawPlayer = (player: PlayerView): void => {
    const { view, dt } = this.frame;
    const actor = this.actors.get(player.id) ?? this.addPlayer(player);
    const { figure } = actor;
    actor.name = player.name;
    actor.status = player.status;
    actor.vehicle = player.vehicle;
    place(figure, player);
    figure.animate(player.animation, player.speed, dt);
    if (player.inView && player.vehicle === null) this.cast(actor, this.library.avatar(player.avatar, view.assets));
    else figure.hide();
  };

  private readonly drawGhost = (identity: string): void => {
    const { ghosts, assets } = this.frame.view;
    const ghost = ghosts.get(identity) as GhostView;
    const actor = this.ghosts.get(identity) ?? this.addGhost(identity, ghost);
    actor.name = ghost.name;
    actor.seenAt = ghost.seenAt;
    place(actor.figure, ghost);
    this.cast(actor, this.library.avatar(ghost.avatar, assets));
  };

  /** The player's own avatar fills the screen, and gets a real skeleton. Others' built-in ones are puppets. */
  private cast(actor: Actor, model: Model | null): void {
    actor.wanted = model;
    if (actor === this.me) {
      actor.figure.show(model);
    } else if (model && !model.costume) {
      this.showAsPuppet(actor, model);
    } else {
      const handicapM = actor.status === 'ghost' ? GHOST_HANDICAP_M : 0;
      actor.distanceM = actor.figure.root.position.distanceTo(this.centre) + handicapM;
      this.solos.ask(actor);
    }
  }

  private readonly showSoloist = (actor: Actor): void => {
    const understudy = actor.isSolo ? null : this.library.avatar(DEFAULT_AVATAR, NO_UPLOADS);
    if (understudy) this.showAsPuppet(actor, understudy);
    else actor.figure.show(actor.isSolo ? actor.wanted : null);
  };

  private showAsPuppet({ figure, status }: Actor, model: Model): void {
    const troupe = this.theatre.troupeOf(model, status === 'ghost' ? 'ghost' : 'solid');
    figure.showAsPuppet(troupe, this.theatre.bookOf(model));
  }

  private addPlayer({ id, identity, name, status, vehicle }: PlayerView): Actor {
    return this.add({ id, identity, name, status, vehicle, seenAt: null, figure: new Figure() });
  }

  private addGhost(identity: string, { name, seenAt }: GhostView): Actor {
    const figure = new Figure(this.ghostBodies.create);
    figure.animate('idle', 0, 0);
    const actor = this.add({ id: --this.lastGhostId, identity, name, status: 'ghost', vehicle: null, seenAt, figure });
    this.ghosts.set(identity, actor);
    return actor;
  }

  private add(person: Omit<Actor, keyof Soloist>): Actor {
    const actor = { ...person, wanted: null, distanceM: 0, isSolo: false };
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

function place({ root }: Figure, { position, yaw }: Pick<GhostView, 'position' | 'yaw'>): void {
  root.position.fromArray(position);
  root.rotation.y = yaw;
}
