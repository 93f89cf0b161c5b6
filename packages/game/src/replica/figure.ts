import { length2 } from '../math/scalar.ts';
import { AXES, type Vec3 } from '../math/vector.ts';
import type { Animation } from '../movement/animation.ts';
import { heightLag } from './height-lag.ts';
import type { PlayerView, VehicleView } from './world-view.ts';

const SPEED_EASE_PER_S = 20;

export interface Pose {
  readonly position: Readonly<Vec3>;
  readonly yaw: number;
  readonly teleports: number;
}

/** One player as drawn. */
export class Figure implements PlayerView {
  readonly id: number;
  /** Its key in the roster. */
  readonly key: string;
  name = '';
  avatar = '';
  identity = '';
  muted = false;
  status: PlayerView['status'] = 'online';
  vehicle: number | null = null;
  inView = false;
  readonly position: Vec3 = [0, 0, 0];
  yaw = 0;
  animation: Animation = 'idle';
  speed = 0;
  teleports = 0;
  private bodyY = 0;

  constructor(id: number) {
    this.id = id;
    this.key = String(id);
  }

  follow(pose: Pose, animation: Animation, elapsedS: number): void {
    const { position } = this;
    const x = pose.position[0];
    const y = pose.position[1];
    const z = pose.position[2];
    if (!this.inView || pose.teleports !== this.teleports) {
      position[1] = y;
      this.speed = 0;
    } else if (elapsedS > 0) {
      const speed = length2(x - position[0], z - position[2]) / elapsedS;
      this.speed += (speed - this.speed) * (1 - Math.exp(-SPEED_EASE_PER_S * elapsedS));
      position[1] = y - heightLag(this.bodyY - position[1], y - this.bodyY, elapsedS);
    }
    position[0] = x;
    position[2] = z;
    this.bodyY = y;
    this.yaw = pose.yaw;
    this.teleports = pose.teleports;
    this.animation = animation;
    this.inView = true;
  }

  goOutOfView(whereabouts: Readonly<Vec3> | undefined): void {
    this.inView = false;
    this.animation = 'idle';
    this.speed = 0;
    if (whereabouts) for (const axis of AXES) this.position[axis] = whereabouts[axis];
  }

  rideIn({ position, rotation }: VehicleView): void {
    this.goOutOfView(position);
    this.inView = true;
    this.yaw = rotation[1];
  }
}
