/** One player's whole simulation, tied to the room. It needs no page: call Rapier's `init`, and then `advance`. */
import { type Collider, ColliderDesc, World } from '@dimforge/rapier3d-compat';
import { joinOwnedRoom, type OwnedClient, type OwnedJoinOptions, type SharedEntity } from '@wingyard/net';
import { game } from '../net/game.ts';
import { Car } from './car.ts';
import { Crate } from './crate.ts';
import { CONTAINERS, DECK, GRAVITY, isSunk, KERB, STEP_S, type Stick } from './layout.ts';
import type { Piece } from './piece.ts';
import { Walker } from './walker.ts';

const STEP_MS = STEP_S * 1000;
/** A longer frame is not caught up with. */
const LONGEST_FRAME_MS = 250;
const BOARDING_RANGE = 3.2;

export class Quay {
  readonly client: OwnedClient<typeof game>;
  readonly walkers = new Map<Walker, SharedEntity>();
  readonly crates = new Map<Crate, SharedEntity>();
  readonly car: Car;
  readonly sharedCar: SharedEntity;
  private readonly world = new World({ x: 0, y: -GRAVITY, z: 0 });
  private behindMs = 0;

  constructor(options: Omit<OwnedJoinOptions<typeof game>, 'spawners'>) {
    const { world } = this;
    world.timestep = STEP_S;
    for (const { at, size } of [DECK, KERB, ...CONTAINERS]) {
      world.createCollider(ColliderDesc.cuboid(size[0] / 2, size[1] / 2, size[2] / 2).setTranslation(...at));
    }
    const controller = world.createCharacterController(0.02);
    this.client = joinOwnedRoom(game, {
      ...options,
      spawners: {
        walker: ({ position, colour }, shared) =>
          this.keep(this.walkers, new Walker(world, controller, position, colour), shared),
        crate: ({ position, isHeavy }, shared) => this.keep(this.crates, new Crate(world, position, isHeavy), shared),
      },
    });
    this.car = new Car(world);
    this.sharedCar = this.client.register('car', this.car);
  }

  get pieces(): Piece[] {
    return [this.car, ...this.walkers.keys(), ...this.crates.keys()];
  }

  /** This player's character, once the host has made it. */
  get me(): Walker | undefined {
    return [...this.walkers].find(([, shared]) => shared.isControlled)?.[0];
  }

  get isNearCar(): boolean {
    const [x, , z] = this.car.now.position;
    const position = this.me?.now.position;
    return position !== undefined && Math.hypot(position[0] - x, position[2] - z) < BOARDING_RANGE;
  }

  /** Gets in or out. Of two who ask at once, the host lets only one in. */
  useCar(): void {
    if (this.sharedCar.isControlled) this.sharedCar.release();
    else if (this.isNearCar) void this.sharedCar.possess();
  }

  /** Runs the steps that are due. Gives how far to draw from each piece's `before` to its `now`, from 0 to 1. */
  advance(elapsedMs: number, stick: Stick): number {
    this.behindMs += Math.min(elapsedMs, LONGEST_FRAME_MS);
    for (; this.behindMs >= STEP_MS; this.behindMs -= STEP_MS) this.step(stick);
    return this.behindMs / STEP_MS;
  }

  private step(stick: Stick): void {
    const { car, sharedCar, me } = this;
    if (me) me.stick = sharedCar.isControlled ? [0, 0] : stick;
    if (sharedCar.isControlled) car.aim(stick);
    for (const piece of this.pieces) piece.before = piece.now;
    this.client.update(STEP_MS, this.behindMs);

    for (const [walker, shared] of this.walkers) {
      const isDriver = walker === me ? sharedCar.isControlled : shared.owner === sharedCar.possessor;
      if (isDriver) walker.ride(car.now);
      else if (walker === me) this.claim(walker.walk());
      else walker.walk();
    }
    car.drive();
    this.world.step();
    if (sharedCar.isControlled && car.pedals.throttle !== 0) this.claim(this.touching(car.collider));
    this.rescue();
  }

  /** Claims the crates among `colliders`, and those that they shove in turn, so that none pushes back. */
  private claim(colliders: Collider[]): void {
    const reached = new Set(colliders);
    for (const collider of reached) {
      const shared = [...this.crates].find(([crate]) => crate.collider === collider)?.[1];
      shared?.claim();
      if (shared?.isMine) for (const next of this.touching(collider)) reached.add(next);
    }
  }

  private touching(collider: Collider): Collider[] {
    const near: Collider[] = [];
    this.world.contactPairsWith(collider, (other) => near.push(other));
    return near.filter((other) => collider.contactCollider(other, 0.05));
  }

  /** Only its owner puts a thing back on the quay. Sunken crates are the host's business. */
  private rescue(): void {
    const { car, sharedCar, me } = this;
    if (sharedCar.isMine && car.isWrecked) {
      car.restart();
      sharedCar.snap();
    }
    if (me && !me.isRiding && isSunk(me.now.position)) {
      me.restart();
      this.walkers.get(me)?.snap();
    }
  }

  private keep<Kind extends Piece>(kept: Map<Kind, SharedEntity>, piece: Kind, shared: SharedEntity): Kind {
    kept.set(piece, shared);
    shared.onExit(() => {
      kept.delete(piece);
      const body = piece.collider.parent();
      if (body) this.world.removeRigidBody(body);
      else this.world.removeCollider(piece.collider, true);
    });
    return piece;
  }
}
