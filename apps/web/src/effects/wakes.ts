/** What moving vehicles leave behind: dust, spray, a boost's flames and wing-tip trails. */
import { VEHICLE_BODIES, type VehicleView } from '@wingyard/game';
import { Euler, MathUtils, Vector3 } from 'three';
import { Happening, type Motion } from './happening.ts';
import type { Particles } from './particles.ts';
import { type Spray, WAKE } from './sprays.ts';
import type { Surface } from './surface.ts';

const { smoothstep } = MathUtils;

/** Marks are laid by distance, at scale 1, so the frame rate does not change how many there are. */
const SPACING_M = { ground: 0.9, air: 2.2 };
const CALM_SPACING = 2.5;
const MAX_MARKS_A_FRAME = 8;
const DUST_M_S = { from: 3, full: 20 };
const DUSTINESS: Record<Surface, number> = { grass: 0.55, sand: 1, hard: 0, water: 1 };
const FAINTEST = 0.05;
/** The share of a vehicle's velocity that its dust and its flames keep. */
const DRIFT = { dust: 0.55, flame: 0.8 };
const TRAIL_BANK_RAD = { from: 0.22, full: 0.42 };
const TRAIL_M_S = { from: 24, full: 40 };
const WING_TIP = new Vector3(3.95, 2.05, 0.2);
const EXHAUST = new Vector3(0.45, 0.55, -2.1);
const REAR_WHEEL = { car: rearWheelOf('car'), plane: rearWheelOf('plane') };

/** Where a vehicle last left a mark. */
class Mark {
  readonly position = new Vector3();
  readonly leftTip = new Vector3();
  readonly rightTip = new Vector3();
  hasTips = false;
}

const now = new Vector3();
const place = new Vector3();
const drift = new Vector3();
const attitude = new Euler(0, 0, 0, 'YXZ');

export class Wakes {
  private readonly particles: Particles;
  private readonly marks = new WeakMap<Motion, Mark>();
  private readonly source = new Happening();

  constructor(particles: Particles) {
    this.particles = particles;
  }

  follow(motion: Motion): void {
    const { position, airborne, scale } = motion.vehicle;
    const { eye, isCalm, dustRangeM } = this.particles;
    const mark = this.markOf(motion);
    const spacingM = scale * (airborne ? SPACING_M.air : SPACING_M.ground) * (isCalm ? CALM_SPACING : 1);
    const gapM = now.fromArray(position).distanceTo(mark.position);
    const due = Math.floor(gapM / spacingM);
    const isTooFar = now.distanceTo(eye) > dustRangeM * scale;
    if (motion.hasJumped || due > MAX_MARKS_A_FRAME || isTooFar) {
      mark.position.copy(now);
      mark.hasTips = false;
      return;
    }
    for (let laid = 0; laid < due; laid++) {
      mark.position.lerp(now, spacingM / (gapM - laid * spacingM));
      this.layTrails(motion, mark);
      this.layDust(motion, mark, 1);
      this.layDust(motion, mark, -1);
    }
  }

  private markOf(motion: Motion): Mark {
    let mark = this.marks.get(motion);
    if (!mark) {
      mark = new Mark();
      this.marks.set(motion, mark);
    }
    return mark;
  }

  private layDust(motion: Motion, mark: Mark, side: number): void {
    const { vehicle, surface, skid, isBoosting } = motion;
    const { source } = this;
    if (isBoosting) {
      source.strength = 1;
      locate(source.position, vehicle, mark, EXHAUST, side);
      this.spray(WAKE.flame, motion, DRIFT.flame);
    }
    const pace = smoothstep(Math.abs(vehicle.speed), DUST_M_S.from, DUST_M_S.full);
    source.strength = Math.max(pace * DUSTINESS[surface], skid);
    if (vehicle.airborne || source.strength < FAINTEST) return;
    locate(source.position, vehicle, mark, REAR_WHEEL[vehicle.kind], side);
    this.spray(surface === 'water' ? WAKE.spray : WAKE.dust, motion, DRIFT.dust);
  }

  private spray(spray: Spray, { vehicle, surface, velocity }: Motion, driftShare: number): void {
    const { source } = this;
    source.surface = surface;
    source.scale = vehicle.scale * (0.5 + 0.5 * source.strength);
    this.particles.spray(spray, source, drift.copy(velocity).multiplyScalar(driftShare));
  }

  private layTrails({ vehicle }: Motion, mark: Mark): void {
    const bank = smoothstep(Math.abs(vehicle.rotation[2]), TRAIL_BANK_RAD.from, TRAIL_BANK_RAD.full);
    const strength = bank * smoothstep(vehicle.speed, TRAIL_M_S.from, TRAIL_M_S.full);
    const hasTrails = vehicle.kind === 'plane' && vehicle.airborne && strength > FAINTEST && !this.particles.isCalm;
    if (hasTrails) {
      const width = mark.hasTips ? strength * vehicle.scale : 0;
      this.extend(mark.leftTip, locate(place, vehicle, mark, WING_TIP, 1), width);
      this.extend(mark.rightTip, locate(place, vehicle, mark, WING_TIP, -1), width);
    }
    mark.hasTips = hasTrails;
  }

  private extend(end: Vector3, to: Readonly<Vector3>, width: number): void {
    if (width > 0) this.particles.trail(end, to, width);
    end.copy(to);
  }
}

/** Sets `result` to where a part on the vehicle's left (1) or right (-1) was when it passed the mark. */
function locate(result: Vector3, vehicle: VehicleView, mark: Mark, part: Readonly<Vector3>, side: number): Vector3 {
  const { rotation, scale } = vehicle;
  attitude.set(rotation[0], rotation[1], rotation[2]);
  result.set(side * part.x, part.y, part.z).multiplyScalar(scale);
  return result.applyEuler(attitude).add(mark.position);
}

function rearWheelOf(kind: VehicleView['kind']): Vector3 {
  const { wheels, wheelRadiusM } = VEHICLE_BODIES[kind];
  const [x = 0, z = 0] = wheels.at(-1) ?? [];
  return new Vector3(Math.abs(x), 0, z - wheelRadiusM);
}
