import {
  CoefficientCombineRule,
  ColliderDesc,
  type RigidBody,
  RigidBodyDesc,
  type World,
} from '@dimforge/rapier3d-compat';
import { type BodyState, type INetworkInputDriven, RigidBodyCorrection } from '@wingyard/net';
import { correctableBody, toVector } from '../rapier/body.ts';
import { CAR_START, isSunk, STEP_S, type Stick } from './layout.ts';
import { facing, headingOf, Piece, turnBetween, withinOne } from './piece.ts';

const TOP_SPEED = 7.5;
const PICKUP_PER_S = 2.5;
const BRAKE_ACCELERATION = 24;
const TURNING_RADIUS = 2.2;
/** A stick that points further round than this reverses. */
const REVERSE_PAST_RADIANS = 2.5;

interface Pedals {
  throttle: number;
  steer: number;
  brake: number;
}

const NEUTRAL: Pedals = { throttle: 0, steer: 0, brake: 1 };

/** An arcade car: a box that slides freely, and whose tyres are the sums in `drive`. */
export class Car extends Piece<BodyState> implements INetworkInputDriven<Pedals> {
  pedals = NEUTRAL;
  private readonly body: RigidBody;

  constructor(world: World) {
    const body = world.createRigidBody(RigidBodyDesc.dynamic());
    const shape = ColliderDesc.roundCuboid(0.85, 0.35, 1.3, 0.1).setMass(300).setFriction(0);
    shape.setFrictionCombineRule(CoefficientCombineRule.Min);
    super(world.createCollider(shape, body), new RigidBodyCorrection(correctableBody(body)));
    this.body = body;
    this.restart();
  }

  /** In the water, or on its side. */
  get isWrecked(): boolean {
    const { position, rotation } = this.now;
    return isSunk(position) || (position[1] > 0 && rotation[0] ** 2 + rotation[2] ** 2 > 0.45);
  }

  captureLocalInput(): Pedals {
    return this.pedals;
  }

  applyRemoteInput(input: Pedals | null): void {
    const { throttle, steer, brake } = input ?? NEUTRAL;
    this.pedals = { throttle: withinOne(throttle), steer: withinOne(steer), brake: withinOne(brake) };
  }

  /** Works the pedals and the wheel so as to go where the stick points. */
  aim([x, z]: Stick): void {
    const heading = headingOf(this.now.rotation);
    const turn = turnBetween(heading, Math.atan2(x, z));
    const effort = Math.hypot(x, z);
    if (effort === 0) this.pedals = NEUTRAL;
    else if (Math.abs(turn) < REVERSE_PAST_RADIANS)
      this.pedals = { throttle: effort, steer: withinOne(turn * 2), brake: 0 };
    else this.pedals = { throttle: -0.6 * effort, steer: withinOne(turnBetween(turn, Math.PI) * 2), brake: 0 };
  }

  drive(): void {
    const { throttle, steer, brake } = this.pedals;
    const { position, rotation, velocity, angularVelocity, sleeping } = this.now;
    if (position[1] < 0.3 || (sleeping && throttle === 0)) return;
    const heading = headingOf(rotation);
    const [sin, cos] = [Math.sin(heading), Math.cos(heading)];

    let speed = velocity[0] * sin + velocity[2] * cos;
    if (brake > 0) speed -= Math.sign(speed) * Math.min(Math.abs(speed), BRAKE_ACCELERATION * STEP_S);
    // With a hard limit on its speed, a replica that had fallen behind could never catch up.
    else speed += (throttle * TOP_SPEED - speed) * PICKUP_PER_S * STEP_S;
    const skid = (velocity[0] * cos - velocity[2] * sin) * 0.7;
    const spin = angularVelocity[1] + ((steer * speed) / TURNING_RADIUS - angularVelocity[1]) * 0.4;
    const wakes = throttle !== 0;
    this.body.setLinvel({ x: speed * sin + skid * cos, y: velocity[1], z: speed * cos - skid * sin }, wakes);
    this.body.setAngvel({ x: angularVelocity[0], y: spin, z: angularVelocity[2] }, wakes);
  }

  restart(): void {
    const body = correctableBody(this.body);
    this.body.setTranslation(toVector(CAR_START), true);
    body.setRotation(facing(Math.PI));
    body.setVelocity([0, 0, 0], [0, 0, 0]);
    this.before = this.now;
  }
}
