import {
  type CharacterCollision,
  type Collider,
  ColliderDesc,
  type KinematicCharacterController,
  type World,
} from '@dimforge/rapier3d-compat';
import { type INetworkInputDriven, type MotionState, MoverCorrection, type NetworkApplyContext } from '@wingyard/net';
import { RapierMover } from '../rapier/mover.ts';
import { GRAVITY, type Point, STEP_S, type Stick, walkerStart } from './layout.ts';
import { facing, headingOf, Piece, turnBetween, withinOne } from './piece.ts';

const SPEED = 5;
const PUSH_NEWTONS = 1250;
/** The share of the way to the wanted pace or heading that one step goes. */
const GRIP = { ground: 0.25, air: 0.02, turning: 0.25 };

/** A player's character. Its replicas walk by the same stick, so correction has little left to do. */
export class Walker extends Piece implements INetworkInputDriven<{ move: Stick }> {
  readonly colour: number;
  stick: Stick = [0, 0];
  isRiding = false;
  private readonly mover: RapierMover;
  private pace = { x: 0, y: 0, z: 0 };

  constructor(world: World, controller: KinematicCharacterController, position: Point, colour: number) {
    const collider = world.createCollider(ColliderDesc.capsule(0.35, 0.4).setTranslation(...position));
    const mover = new RapierMover(collider, controller);
    super(collider, new MoverCorrection(mover));
    this.mover = mover;
    this.colour = colour;
  }

  captureLocalInput() {
    return { move: this.stick };
  }

  applyRemoteInput(input: { move: Stick } | null): void {
    this.stick = [withinOne(input?.move?.[0]), withinOne(input?.move?.[1])];
  }

  /** A rider goes with the car, which is corrected already. */
  override applyNetworkState(target: MotionState, context: NetworkApplyContext) {
    return this.isRiding ? 'none' : super.applyNetworkState(target, context);
  }

  /** Gives what it has pushed. */
  walk(): Collider[] {
    if (this.isRiding) this.hopOut();
    const { mover, pace } = this;
    const [x, z] = this.stick;
    const grip = mover.isGrounded ? GRIP.ground : GRIP.air;
    pace.x += (x * SPEED - pace.x) * grip;
    pace.z += (z * SPEED - pace.z) * grip;
    pace.y = (mover.isGrounded ? 0 : pace.y) - GRAVITY * STEP_S;
    if (x || z) {
      const heading = headingOf(this.now.rotation);
      mover.setRotation(facing(heading + turnBetween(heading, Math.atan2(x, z)) * GRIP.turning));
    }
    const met = new Map(mover.move(pace, STEP_S).map((collision) => [collision.collider, collision]));
    return [...met.values()].flatMap((collision) => this.push(collision) ?? []);
  }

  /** It is carried just over the car, so there is always room to get out. */
  ride(car: MotionState): void {
    const [x, y, z] = car.position;
    this.isRiding = true;
    this.collider.setEnabled(false);
    this.mover.place({ ...car, position: [x, y + 1.3, z], rotation: facing(headingOf(car.rotation)) });
  }

  restart(): void {
    this.pace = { x: 0, y: 0, z: 0 };
    this.mover.place({ ...this.now, position: walkerStart(this.colour), velocity: [0, 0, 0] });
    this.before = this.now;
  }

  private hopOut(): void {
    const heading = headingOf(this.now.rotation);
    this.isRiding = false;
    this.collider.setEnabled(true);
    this.pace = { x: Math.cos(heading) * 4, y: 4, z: -Math.sin(heading) * 4 };
  }

  /** Through its middle and along the stick, so that a crate goes where it is aimed and does not topple. */
  private push({ collider, normal1 }: CharacterCollision): Collider | null {
    const body = collider?.parent();
    const [x, z] = this.stick;
    const isHeadOn = -(normal1.x * x + normal1.z * z) > 0.4 * Math.hypot(x, z);
    if (!body?.isDynamic() || !isHeadOn) return null;
    const velocity = body.linvel();
    const impulse = PUSH_NEWTONS * STEP_S;
    body.applyImpulse({ x: (x - velocity.x / SPEED) * impulse, y: 0, z: (z - velocity.z / SPEED) * impulse }, true);
    return collider;
  }
}
