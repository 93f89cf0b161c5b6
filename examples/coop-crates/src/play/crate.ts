import { ColliderDesc, RigidBodyDesc, type World } from '@dimforge/rapier3d-compat';
import { type BodyState, RigidBodyCorrection } from '@wingyard/net';
import { correctableBody } from '../rapier/body.ts';
import type { Point } from './layout.ts';
import { Piece } from './piece.ts';

const LIGHT = { size: 1.2, massKg: 30 };
/** One walker can just shift it. Two, or the car, do far better. */
const HEAVY = { size: 1.7, massKg: 95 };

export class Crate extends Piece<BodyState> {
  /** Firmer than the default, of which friction swallows too much: a replica would stop short, and slide home later. */
  readonly networkTuning = { positionGain: 16, velocityGain: 10 };
  readonly size: number;
  readonly isHeavy: boolean;

  constructor(world: World, position: Point, isHeavy: boolean) {
    const { size, massKg } = isHeavy ? HEAVY : LIGHT;
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(...position));
    const shape = ColliderDesc.cuboid(size / 2, size / 2, size / 2).setMass(massKg);
    super(world.createCollider(shape, body), new RigidBodyCorrection(correctableBody(body)));
    this.size = size;
    this.isHeavy = isHeavy;
  }
}
