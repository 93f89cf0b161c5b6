import { halfExtentM, type Terrain } from '@wingyard/game';
import { type Box3, MathUtils, MOUSE, type PerspectiveCamera, Sphere, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { fieldOfViewDeg } from '../../scene/chase-camera.ts';
import type { Viewport } from '../../scene/display.ts';
import { groundAt } from '../logic/ground-ray.ts';

const START = { aheadM: 3, backM: 13, upM: 10 };
/** Seen along an axis, two of the gizmo's arms would lie on each other, and a new player faces along one. */
const START_SWING = 0.4;
const DISTANCE_M = { least: 1.5, most: 600 };
const CLEARANCE_M = 0.6;
/** Keys move the view by this many times its distance each second. */
const KEY_PACE_PER_S = 0.9;
const SLOWEST_KEY_SPEED = 5;
const FLIGHT_EASE_PER_S = 9;
const ARRIVED_M = 0.02;
/** A framed box leaves room for the panels around it. */
const FRAMING_MARGIN = 1.6;
const NEAREST_FRAMING_M = 7;

/** Orbits, pans and zooms about a point that keeps its height over the ground. */
export class BuildCamera {
  readonly camera: PerspectiveCamera;
  /** What the keys ask for: right, up and forward, each from -1 to 1. */
  readonly push = new Vector3();
  private readonly orbit: OrbitControls;
  /** `toEye` is kept, or a hill on the way would leave the camera looking straight down. */
  private flight: { target: Vector3; toEye: Vector3; distanceM: number } | null = null;
  private groundM: number | null = null;

  /** Starts over the player's shoulder, looking the way that `playCamera` does. */
  constructor(playCamera: PerspectiveCamera, player: Vector3, surface: HTMLElement) {
    this.camera = playCamera.clone();
    this.orbit = new OrbitControls(this.camera, surface);
    const { orbit, camera } = this;
    const forward = playCamera.getWorldDirection(new Vector3()).setY(0).normalize();
    orbit.target.copy(player).addScaledVector(forward, START.aheadM);
    forward.applyAxisAngle(camera.up, START_SWING);
    camera.position.copy(orbit.target).addScaledVector(forward, -START.backM);
    camera.position.y += START.upM;
    orbit.minDistance = DISTANCE_M.least;
    orbit.maxDistance = DISTANCE_M.most;
    orbit.maxPolarAngle = Math.PI / 2;
    orbit.rotateSpeed = 0.6;
    orbit.zoomSpeed = 1.5;
    orbit.screenSpacePanning = false;
    orbit.mouseButtons.MIDDLE = MOUSE.PAN;
    orbit.addEventListener('start', () => {
      this.flight = null;
    });
  }

  get focus(): Vector3 {
    return this.orbit.target;
  }

  /** Level, and away from the viewer. */
  get forward(): Vector3 {
    const azimuth = this.orbit.getAzimuthalAngle();
    return new Vector3(-Math.sin(azimuth), 0, -Math.cos(azimuth));
  }

  /** Keeps a pointer that is about to go down from moving the view. */
  hold(isHeld: boolean): void {
    this.orbit.enableRotate = !isHeld;
    this.orbit.enablePan = !isHeld;
  }

  flyTo(box: Box3): void {
    const { center, radius } = box.getBoundingSphere(new Sphere());
    const { fov, aspect } = this.camera;
    const narrowest = Math.tan(MathUtils.degToRad(fov) / 2) * Math.min(1, aspect);
    const distanceM = MathUtils.clamp((FRAMING_MARGIN * radius) / narrowest, NEAREST_FRAMING_M, DISTANCE_M.most);
    this.flight = { target: center, toEye: this.camera.position.clone().sub(this.focus), distanceM };
  }

  update(terrain: Terrain, viewport: Viewport, dt: number): void {
    const { camera, orbit } = this;
    if (this.push.lengthSq() > 0) this.moveByKeys(terrain, dt);
    else this.fly(dt);
    this.followGround(terrain);
    orbit.update();
    camera.position.y = Math.max(
      camera.position.y,
      groundAt(terrain, camera.position.x, camera.position.z) + CLEARANCE_M,
    );
    camera.lookAt(orbit.target);
    camera.aspect = viewport.width / viewport.height;
    camera.fov = fieldOfViewDeg(camera.aspect);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  dispose(): void {
    this.orbit.dispose();
  }

  private moveByKeys(terrain: Terrain, dt: number): void {
    const { forward, push, focus } = this;
    this.flight = null;
    const strideM = Math.max(SLOWEST_KEY_SPEED, this.orbit.getDistance() * KEY_PACE_PER_S) * dt;
    const move = new Vector3(-forward.z * push.x, push.y, forward.x * push.x).addScaledVector(forward, push.z);
    const wanted = move.multiplyScalar(strideM).add(focus);
    const edgeM = halfExtentM(terrain);
    wanted.clamp(new Vector3(-edgeM, this.groundM ?? 0, -edgeM), new Vector3(edgeM, DISTANCE_M.most, edgeM));
    this.shift(wanted.sub(focus));
  }

  private fly(dt: number): void {
    const { flight, focus, camera } = this;
    if (!flight) return;
    const gapM = focus.distanceTo(flight.target) + Math.abs(this.orbit.getDistance() - flight.distanceM);
    const share = gapM < ARRIVED_M ? 1 : 1 - Math.exp(-FLIGHT_EASE_PER_S * dt);
    const distanceM = MathUtils.lerp(this.orbit.getDistance(), flight.distanceM, share);
    this.shift(flight.target.clone().sub(focus).multiplyScalar(share));
    camera.position.copy(flight.toEye).setLength(distanceM).add(focus);
    this.groundM = null;
    if (share === 1) this.flight = null;
  }

  private followGround(terrain: Terrain): void {
    const groundM = groundAt(terrain, this.focus.x, this.focus.z);
    this.shift(new Vector3(0, groundM - (this.groundM ?? groundM), 0));
    this.groundM = groundM;
  }

  private shift(by: Vector3): void {
    this.focus.add(by);
    this.camera.position.add(by);
  }
}
