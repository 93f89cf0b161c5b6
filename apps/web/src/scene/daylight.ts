import { DirectionalLight, Fog, HemisphereLight, MathUtils, Quaternion, type Scene, Vector3 } from 'three';
import { useFadingShadows } from './daylight-shadows.ts';
import { LIGHT_INTENSITY, PALETTE, SUN_DIRECTION } from './palette.ts';
import type { Quality } from './quality.ts';

/** Fog sets in slowly, so it starts behind the eye for the middle distance to have some. */
const FOG_START_M = -150;
const FOG_END_M = 2700;
/** The haze thins with height, so that a pilot sees the whole island. */
const CLEAR_FOG = { aboveM: 350, startM: -100, endM: 3900 };
/** Little is seen behind the player, so the shadow map lies ahead of them by this share of its reach. */
const SHADOW_LEAD_SHARE = 0.45;
const SUN_DISTANCE_M = 80;

/** Sun, sky light and fog. Shadows are cast in a square around one point. */
export class Daylight {
  private readonly sun = new DirectionalLight(PALETTE.sunlight, LIGHT_INTENSITY.sun);
  private readonly skylight = new HemisphereLight(PALETTE.skylight, PALETTE.groundlight, LIGHT_INTENSITY.sky);
  private readonly fog = new Fog(PALETTE.horizon, FOG_START_M, FOG_END_M);
  private readonly sunToWorld = new Quaternion();
  private readonly worldToSun = new Quaternion();
  private readonly offset = new Vector3();
  private readonly texelM: number;
  private readonly toSun: Vector3;

  constructor(scene: Scene, quality: Quality, shadowReachM: number, toSun = SUN_DIRECTION) {
    this.toSun = toSun;
    scene.background = PALETTE.horizon;
    scene.fog = this.fog;
    scene.add(this.skylight, this.sun, this.sun.target);
    useFadingShadows();
    this.texelM = (2 * shadowReachM) / Math.max(1, quality.shadowMapPx);
    this.sun.castShadow = quality.shadowMapPx > 0;

    const { shadow } = this.sun;
    shadow.mapSize.setScalar(quality.shadowMapPx);
    shadow.normalBias = this.texelM * 1.5;
    shadow.radius = 1.1;
    shadow.camera.left = shadow.camera.bottom = -shadowReachM;
    shadow.camera.right = shadow.camera.top = shadowReachM;
    shadow.camera.far = 2 * SUN_DISTANCE_M;
    shadow.camera.lookAt(new Vector3().sub(toSun));
    this.sunToWorld.copy(shadow.camera.quaternion);
    this.worldToSun.copy(this.sunToWorld).invert();
  }

  get centre(): Vector3 {
    return this.sun.target.position;
  }

  /** Whether something within `marginM` of a point could cast a shadow. */
  covers(point: Vector3, marginM: number): boolean {
    if (!this.sun.castShadow) return false;
    const { x, y, z } = this.offset.subVectors(point, this.centre).applyQuaternion(this.worldToSun);
    const reachM = this.sun.shadow.camera.right + marginM;
    return Math.abs(x) < reachM && Math.abs(y) < reachM && Math.abs(z) < SUN_DISTANCE_M + marginM;
  }

  seeFrom(heightM: number): void {
    const clearness = MathUtils.smoothstep(heightM, 0, CLEAR_FOG.aboveM);
    this.fog.near = MathUtils.lerp(FOG_START_M, CLEAR_FOG.startM, clearness);
    this.fog.far = MathUtils.lerp(FOG_END_M, CLEAR_FOG.endM, clearness);
  }

  /**
   * Casts shadows around `point`, and further on the side away from `eye`.
   * Moves in whole texels of the shadow map, or the edges of shadows would crawl.
   */
  centreOn(point: Vector3, eye = point): void {
    const ahead = this.offset.subVectors(point, eye).normalize().setY(0);
    const leadM = SHADOW_LEAD_SHARE * this.sun.shadow.camera.right;
    const centre = this.sun.target.position.copy(point).addScaledVector(ahead, leadM);
    centre.applyQuaternion(this.worldToSun).divideScalar(this.texelM).round();
    centre.multiplyScalar(this.texelM).applyQuaternion(this.sunToWorld);
    this.sun.position.copy(centre).addScaledVector(this.toSun, SUN_DISTANCE_M);
  }

  /** Takes the lights out of the scene, and frees the shadow map. */
  dispose(): void {
    for (const part of [this.skylight, this.sun, this.sun.target]) part.removeFromParent();
    this.sun.dispose();
  }
}
