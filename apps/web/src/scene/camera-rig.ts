/** The page's camera in a world: what it follows, how it frames that, and how it passes from one subject to the next. */
import type { PlayerView, Vec3, VehicleKind, VehicleView } from '@wingyard/game';
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { Look } from '../input/look.ts';
import { CAMERA_NEAR_M, ChaseCamera, type Framing, fieldOfViewDeg, ON_FOOT, type SweepBall } from './chase-camera.ts';
import type { Viewport } from './display.ts';
import { SeatLook } from './seat-look.ts';
import { SKY_RADIUS_M } from './sky.ts';

/** At scale 1. `widthM` must fit across the screen, which on an upright phone takes a longer arm. */
const VEHICLE_FRAMES: Record<VehicleKind, { focusM: number; armM: number; widthM: number; topSpeed: number }> = {
  car: { focusM: 1.9, armM: 7.6, widthM: 5.6, topSpeed: 35 },
  plane: { focusM: 3, armM: 10.5, widthM: 9.6, topSpeed: 60 },
};
/** At 60 m/s the camera trails by 2.5 m: enough to feel the pull, without losing the vehicle. */
const VEHICLE_TRAIL_PER_S = 24;
const TOP_SPEED_WIDENING_DEG = 11;
const WIDENING_EASE_PER_S = 2.5;
/** The camera cuts to a subject that is further than this from the last. */
const LONGEST_GLIDE_M = 60;

/** The fallen are seen from further off, which keeps the camera out of a crash's fire and spray. */
const FALLEN: Readonly<Framing> = { ...ON_FOOT, focusM: 3, armM: 14 };
const framingOnFoot = ({ animation }: PlayerView) => (animation === 'death' ? FALLEN : ON_FOOT);

/** The player, and the vehicle that they sit in. */
export interface Subject {
  me: PlayerView;
  vehicle: VehicleView | null;
}

interface Followed {
  player: number;
  vehicle: number | null;
  teleports: number;
  wasDead: boolean;
}

export class CameraRig {
  readonly camera = new PerspectiveCamera(50, 1, CAMERA_NEAR_M, SKY_RADIUS_M * 1.1);
  widensWithSpeed = true;
  private readonly chase = new ChaseCamera();
  private readonly seatLook = new SeatLook();
  private readonly viewport: Viewport = { width: 1, height: 1 };
  private readonly framing: Framing = { ...ON_FOOT };
  private readonly point = new Vector3();
  private followed: Followed | null = null;
  private wideningDeg = 0;

  /** From the eye to what it swings round. */
  get distanceM(): number {
    return this.chase.distanceM;
  }

  /** Makes the next `follow` start afresh, behind the player. */
  forget(): void {
    this.followed = null;
  }

  follow(subject: Subject, look: Look, viewport: Viewport, dt: number, sweep: SweepBall): void {
    const { camera, chase } = this;
    const { me, vehicle } = subject;
    this.viewport.width = viewport.width;
    this.viewport.height = viewport.height;
    camera.aspect = viewport.width / viewport.height;
    this.handOver(subject, look);
    const aim = this.seatLook.follow(look, vehicle, vehicle?.driver === me.id, dt);
    chase.follow((vehicle ?? me).position, aim, dt, sweep, vehicle ? this.frame(vehicle) : framingOnFoot(me));

    const pace = vehicle && this.widensWithSpeed ? Math.abs(vehicle.speed) / VEHICLE_FRAMES[vehicle.kind].topSpeed : 0;
    this.wideningDeg = MathUtils.damp(this.wideningDeg, TOP_SPEED_WIDENING_DEG * pace, WIDENING_EASE_PER_S, dt);
    camera.position.fromArray(chase.eye);
    camera.rotation.set(-chase.pitch, aim.yaw + Math.PI, 0, 'YXZ');
    camera.fov = fieldOfViewDeg(camera.aspect) + this.wideningDeg;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** Where a point is drawn, in CSS pixels, or null if it is off the screen. */
  screenOf(point: Vector3): [number, number] | null {
    const screen = this.point.copy(point);
    return this.moveToScreen(screen) ? [screen.x, screen.y] : null;
  }

  /** The same, in place. False if it is off the screen. */
  moveToScreen(point: Vector3): boolean {
    const { x, y, z } = point.project(this.camera);
    point.x = ((1 + x) / 2) * this.viewport.width;
    point.y = ((1 - y) / 2) * this.viewport.height;
    return Math.abs(x) <= 1 && Math.abs(y) <= 1 && Math.abs(z) <= 1;
  }

  rayAt(x: number, y: number): { origin: Vec3; direction: Vec3 } {
    const { camera, viewport } = this;
    const through = new Vector3((2 * x) / viewport.width - 1, 1 - (2 * y) / viewport.height, 0.5).unproject(camera);
    return { origin: camera.position.toArray(), direction: through.sub(camera.position).normalize().toArray() };
  }

  /** Getting in or out glides. Arriving and respawning cut. */
  private handOver({ me, vehicle }: Subject, look: Look): void {
    const before = this.followed;
    const { position, teleports } = vehicle ?? me;
    const vehicleId = vehicle?.id ?? null;
    const isSamePlayer = before?.player === me.id;
    const isDead = me.animation === 'death';
    if (isSamePlayer && before.vehicle === vehicleId && before.teleports === teleports) {
      before.wasDead = isDead;
      return;
    }

    this.followed = { player: me.id, vehicle: vehicleId, teleports, wasDead: isDead };
    const gapM = new Vector3(...position).distanceTo(new Vector3(...this.chase.focus));
    if (isSamePlayer && !before.wasDead && gapM < LONGEST_GLIDE_M) {
      this.chase.glide();
    } else {
      look.resetTo(me.yaw);
      this.chase.cut();
    }
  }

  private frame({ kind, scale }: VehicleView): Framing {
    const { framing, camera } = this;
    const { focusM, armM, widthM } = VEHICLE_FRAMES[kind];
    const widthPerMetre = 2 * camera.aspect * Math.tan(MathUtils.degToRad(fieldOfViewDeg(camera.aspect)) / 2);
    framing.focusM = focusM * scale;
    framing.armM = Math.max(armM, widthM / widthPerMetre) * scale;
    framing.trailPerS = VEHICLE_TRAIL_PER_S / scale;
    return framing;
  }
}
