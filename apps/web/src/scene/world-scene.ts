import type { PlayerView, Terrain, WorldView } from '@wingyard/game';
import { PerspectiveCamera, Scene } from 'three';
import type { Look } from '../input/look.ts';
import { BlobShadows } from './blob-shadows.ts';
import { CAMERA_NEAR_M, ChaseCamera, fieldOfViewDeg, type SweepBall } from './chase-camera.ts';
import { Crowd } from './crowd.ts';
import { Daylight } from './daylight.ts';
import type { Display } from './display.ts';
import { Landscape } from './landscape.ts';
import type { ModelLibrary } from './model-library.ts';
import { NameTags } from './name-tags.ts';
import type { Quality } from './quality.ts';
import { SKY_RADIUS_M, Sky } from './sky.ts';
import { StaticObjects } from './static-objects.ts';

const SHADOW_REACH_M = 30;
const BLOB_RANGE_M = 40;
/** Any nearer and the camera would be inside the player's own head. */
const HIDE_SELF_WITHIN_M = 0.7;

/** Draws a `WorldView`. It keeps nothing that the view could not give it again. */
export class WorldScene {
  readonly crowd: Crowd;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(50, 1, CAMERA_NEAR_M, SKY_RADIUS_M * 1.1);
  private readonly chase = new ChaseCamera();
  private readonly sky = new Sky();
  private readonly blobs = new BlobShadows();
  private readonly quality: Quality;
  private readonly daylight: Daylight;
  private readonly objects: StaticObjects;
  private readonly tags: NameTags;
  private landscape: Landscape | null = null;
  private followed: { id: number; teleports: number } | null = null;
  private timeS = 0;

  constructor(library: ModelLibrary, quality: Quality, tagLayer: HTMLElement) {
    this.quality = quality;
    this.crowd = new Crowd(library);
    this.objects = new StaticObjects(library);
    this.tags = new NameTags(tagLayer);
    this.daylight = new Daylight(this.scene, quality, SHADOW_REACH_M);
    this.scene.add(this.sky.root, this.objects.root, this.crowd.root, this.blobs.root);
  }

  /** Returns false, having drawn nothing, until the view has a world to show. */
  draw(display: Display, view: WorldView, look: Look, dt: number): boolean {
    const { me, terrain } = view;
    if (!me || !terrain) return false;
    const sweep: SweepBall = (from, to, radiusM) => view.sweepBall(from, to, radiusM);
    this.timeS += dt;

    const landscape = this.landscapeOf(terrain);
    this.moveCamera(display, me, look, dt, sweep);
    const self = this.crowd.update(me, view.players, dt).figure.root;
    self.visible = this.chase.distanceM > HIDE_SELF_WITHIN_M;
    this.objects.update(view.objects, view.objectsRevision);
    landscape.update(self.position, this.timeS, this.objects.bounds);
    this.sky.update(this.camera.position, this.timeS);
    this.daylight.centreOn(self.position);
    if (this.quality.shadowMapPx === 0) this.placeBlobs(terrain, sweep);

    display.draw(this.scene, this.camera);
    this.tags.update(this.crowd, this.camera, display.viewport);
    return true;
  }

  /** Frees everything that was made for the last view. */
  clear(): void {
    this.crowd.clear();
    this.objects.clear();
    this.tags.clear();
    this.landscape?.dispose();
    this.landscape = null;
    this.followed = null;
  }

  private moveCamera({ viewport }: Display, me: PlayerView, look: Look, dt: number, sweep: SweepBall): void {
    if (this.followed?.id !== me.id || this.followed.teleports !== me.teleports) {
      this.followed = { id: me.id, teleports: me.teleports };
      look.resetTo(me.yaw);
      this.chase.cut();
    }
    this.chase.follow(me.position, look, dt, sweep);
    const { camera } = this;
    camera.position.set(...this.chase.eye);
    camera.rotation.set(-this.chase.pitch, look.yaw + Math.PI, 0, 'YXZ');
    camera.aspect = viewport.width / viewport.height;
    camera.fov = fieldOfViewDeg(camera.aspect);
    camera.updateProjectionMatrix();
  }

  private landscapeOf(terrain: Terrain): Landscape {
    if (this.landscape?.terrain !== terrain) {
      this.landscape?.dispose();
      this.landscape = new Landscape(terrain, this.quality);
      this.scene.add(this.landscape.root);
      // New ground means a fresh join, even where the player's id happens to be the same.
      this.followed = null;
    }
    return this.landscape;
  }

  private placeBlobs(terrain: Terrain, sweep: SweepBall): void {
    this.blobs.clear();
    for (const { figure } of this.crowd.actors.values()) {
      const { position, visible } = figure.root;
      if (visible && position.distanceTo(this.camera.position) < BLOB_RANGE_M)
        this.blobs.addBelow(position, terrain, sweep);
    }
  }
}
