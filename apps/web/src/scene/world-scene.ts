import type { Terrain, WorldView } from '@wingyard/game';
import { type Object3D, type PerspectiveCamera, Scene, type Vector3 } from 'three';
import type { Look } from '../input/look.ts';
import { BlobShadows } from './blob-shadows.ts';
import { CameraRig } from './camera-rig.ts';
import { type Actor, Crowd } from './crowd.ts';
import { Daylight } from './daylight.ts';
import type { Display } from './display.ts';
import { Fleet } from './fleet.ts';
import { Landscape } from './landscape.ts';
import type { ModelLibrary } from './model-library.ts';
import { NameTags, type Talk } from './name-tags.ts';
import { ownVehicle } from './own-vehicle.ts';
import { PropBlobs } from './prop-blobs.ts';
import { Director } from './puppets/director.ts';
import { Theatre } from './puppets/theatre.ts';
import type { Quality } from './quality.ts';
import { Sky } from './sky.ts';
import { StaticObjects } from './static-objects.ts';

const SHADOW_REACH_M = 30;
const BLOB_RANGE_M = 40;
const VEHICLE_BLOB_RANGE_M = 150;
/** Any nearer and the camera would be inside the player's own head. */
const HIDE_SELF_WITHIN_M = 0.7;

/** A builder's view of the world, from which all players are hidden. */
export interface Viewpoint {
  camera: PerspectiveCamera;
  /** Detail and shadows are best around it. */
  focus: Vector3;
}

/** Draws a `WorldView`. It keeps nothing that the view could not give it again. */
export class WorldScene {
  readonly crowd: Crowd;
  readonly fleet: Fleet;
  readonly objects: StaticObjects;
  /** As of the last frame. */
  objectCount = 0;
  /** For reduced motion: the sea and the clouds stand still, and speed does not widen the view. */
  isCalm = false;
  readonly rig = new CameraRig();
  private readonly scene = new Scene();
  private readonly sky = new Sky();
  private readonly blobs = new BlobShadows();
  private readonly propBlobs = new PropBlobs();
  private readonly theatre = new Theatre();
  private readonly director = new Director(this.theatre);
  private quality: Quality;
  private daylight: Daylight;
  private readonly tags: NameTags;
  private landscape: Landscape | null = null;
  private timeS = 0;
  private isPrepared = false;

  constructor(library: ModelLibrary, quality: Quality, tagLayer: HTMLElement, talk: Talk) {
    this.quality = quality;
    this.crowd = new Crowd(library, this.theatre);
    this.fleet = new Fleet(library, this.theatre);
    this.crowd.quality = quality;
    this.fleet.quality = quality;
    this.tags = new NameTags(tagLayer, talk, this);
    this.daylight = new Daylight(this.scene, quality, SHADOW_REACH_M);
    this.objects = new StaticObjects(library, quality, this.daylight);
    this.scene.add(
      this.sky.root,
      this.objects.root,
      this.crowd.root,
      this.fleet.root,
      this.theatre.root,
      this.blobs.root,
      this.propBlobs.root,
    );
  }

  setQuality(quality: Quality): void {
    this.quality = quality;
    this.crowd.quality = quality;
    this.fleet.quality = quality;
    this.daylight.dispose();
    this.daylight = new Daylight(this.scene, quality, SHADOW_REACH_M);
    this.objects.setQuality(quality, this.daylight);
    this.propBlobs.clear();
    if (this.landscape) this.grow(this.landscape.terrain);
  }

  /** Draws something more with the world, until it is removed from its parent. */
  addOverlay(overlay: Object3D): void {
    this.scene.add(overlay);
  }

  /** Returns false, having drawn nothing, until the view has a world to show. */
  draw(display: Display, view: WorldView, look: Look, dt: number, viewpoint?: Viewpoint): boolean {
    const { me, terrain } = view;
    if (!me || !terrain) return false;
    const { rig } = this;
    if (!this.isCalm) this.timeS += dt;

    const landscape = this.landscapeOf(terrain);
    rig.widensWithSpeed = !this.isCalm;
    rig.follow({ me, vehicle: ownVehicle(view) }, look, display.viewport, dt, view.sweepBall);
    if (viewpoint) rig.camera.copy(viewpoint.camera);
    this.fleet.update(view.vehicles, dt, view.assets, me.position);
    const self = this.crowd.update(me, view, dt).figure.root;
    self.visible &&= rig.distanceM > HIDE_SELF_WITHIN_M;
    this.hidePlayers(view, viewpoint !== undefined);
    const centre = viewpoint?.focus ?? self.position;
    // A builder edits what is stored, and so sees every prop where it was placed.
    this.objects.update(view, viewpoint ? undefined : view.props);
    this.objectCount = view.objects.size;
    landscape.update(centre, this.timeS, this.objects.bounds);
    this.sky.update(rig.camera.position, this.timeS);
    this.daylight.centreOn(centre, rig.camera.position);
    this.daylight.seeFrom(rig.camera.position.y);
    this.placeBlobs(centre, terrain, view);
    this.directPuppets();

    if (!this.isPrepared) display.prepare(this.scene, rig.camera);
    this.isPrepared = true;
    display.draw(this.scene, rig.camera);
    if (viewpoint) this.tags.clear();
    else this.tags.update(display.viewport.width);
    return true;
  }

  /** Frees everything that was made for the last view. */
  clear(): void {
    this.crowd.clear();
    this.fleet.clear();
    this.objects.clear();
    this.propBlobs.clear();
    this.objectCount = 0;
    this.tags.clear();
    this.landscape?.dispose();
    this.landscape = null;
    this.rig.forget();
  }

  /** A vehicle with someone in it is all that is seen of them, so it goes too. */
  private hidePlayers(view: WorldView, areHidden: boolean): void {
    for (const { id, root } of this.fleet.figures.values()) {
      const vehicle = view.vehicles.get(id);
      root.visible = !areHidden || (vehicle?.driver === null && vehicle.passenger === null);
    }
    if (!areHidden) return;
    for (const { figure } of this.crowd.actors.values()) figure.root.visible = false;
  }

  private directPuppets(): void {
    const { director } = this;
    director.begin(this.rig.camera, this.daylight);
    this.crowd.actors.forEach(this.considerActor);
    this.fleet.figures.forEach(director.consider);
    director.finish(this.quality);
  }

  private readonly considerActor = ({ figure }: Actor): void => this.director.consider(figure);

  private landscapeOf(terrain: Terrain): Landscape {
    if (this.landscape?.terrain === terrain) return this.landscape;
    // New ground means a fresh join, even where the player's id happens to be the same.
    this.rig.forget();
    return this.grow(terrain);
  }

  private grow(terrain: Terrain): Landscape {
    this.landscape?.dispose();
    this.landscape = new Landscape(terrain, this.quality);
    this.scene.add(this.landscape.root);
    this.isPrepared = false;
    return this.landscape;
  }

  /** Blobs stand in for shadows: for all with no shadow map, and else for the vehicles that it does not reach. */
  private placeBlobs(centre: Vector3, terrain: Terrain, view: WorldView): void {
    const { sweepBall } = view;
    const hasShadowMap = this.quality.shadowMapPx > 0;
    this.blobs.clear();
    for (const { kind, root, frozen } of this.fleet.figures.values()) {
      const distanceM = root.position.distanceTo(centre);
      const hasShadow = hasShadowMap && distanceM < SHADOW_REACH_M;
      if (root.visible && !frozen && !hasShadow && distanceM < VEHICLE_BLOB_RANGE_M)
        this.blobs.addBelowVehicle(kind, root, terrain, sweepBall);
    }
    if (hasShadowMap) return;
    this.propBlobs.update(this.objects, centre, terrain, view);
    for (const { figure, status } of this.crowd.actors.values()) {
      const { position, visible } = figure.root;
      if (!visible || status === 'ghost' || position.distanceTo(this.rig.camera.position) > BLOB_RANGE_M) continue;
      if (figure.blend.current === 'jump') this.blobs.addBelow(position, terrain, sweepBall);
      else this.blobs.addAtFeet(position, terrain);
    }
  }
}
