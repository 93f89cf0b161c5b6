import type { Vec3, WorldObject } from '@wingyard/game';
import { Box3, type PerspectiveCamera, Raycaster, Vector2, Vector3 } from 'three';
import type { Viewport } from '../../scene/display.ts';
import type { StaticObjects } from '../../scene/static-objects.ts';
import type { Editor } from '../editor.ts';
import { entryOf, makesPad } from '../logic/catalog.ts';
import { distanceToGround, groundAt } from '../logic/ground-ray.ts';
import { type Neighbour, restOn, type Surface } from '../logic/resting.ts';
import { isModular } from '../logic/snapping.ts';
import { matrixOf } from '../logic/transform.ts';

/** On the screen, in CSS pixels. */
export interface Point {
  x: number;
  y: number;
}

type Placed = Omit<WorldObject, 'id'>;

/** As far apart as two road tiles that touch at a corner. */
const NEIGHBOUR_M = 12;
/** A marking lies on the ground, and must not lose to it by rounding. */
const GROUND_SLACK_M = 0.05;

/** Goes between the screen and the world: what is under a point, and where things are drawn. */
export class Surfaces {
  private readonly editor: Editor;
  private readonly objects: StaticObjects;
  private readonly camera: PerspectiveCamera;
  private readonly viewport: Viewport;
  private readonly raycaster = new Raycaster();

  constructor(editor: Editor, objects: StaticObjects, camera: PerspectiveCamera, viewport: Viewport) {
    this.editor = editor;
    this.objects = objects;
    this.camera = camera;
    this.viewport = viewport;
  }

  get middle(): Point {
    return { x: this.viewport.width / 2, y: this.viewport.height / 2 };
  }

  /** From -1 to 1 across the screen, with Y up. */
  normalized({ x, y }: Point): Vector2 {
    return new Vector2((2 * x) / this.viewport.width - 1, 1 - (2 * y) / this.viewport.height);
  }

  /** Null behind the camera. It may be past the screen's edge. */
  screenOf(position: Vector3): Point | null {
    const { x, y, z } = position.clone().project(this.camera);
    if (!(Math.abs(z) <= 1)) return null;
    return { x: ((1 + x) / 2) * this.viewport.width, y: ((1 - y) / 2) * this.viewport.height };
  }

  boxOf(objects: readonly Placed[]): Box3 {
    const box = new Box3();
    for (const object of objects) box.union(this.objects.localBox(object.asset).applyMatrix4(matrixOf(object)));
    return box;
  }

  idAt(point: Point): string | null {
    return this.hitAt(point)?.id ?? null;
  }

  /** The objects whose middles are drawn between two corners, the nearest first. */
  idsWithin(from: Point, to: Point): string[] {
    const found: { id: string; distanceM: number }[] = [];
    const middle = new Vector3();
    for (const object of this.editor.view.objects.values()) {
      this.objects.localBox(object.asset).getCenter(middle).applyMatrix4(matrixOf(object));
      const at = this.screenOf(middle);
      const isInside = at && (at.x - from.x) * (at.x - to.x) <= 0 && (at.y - from.y) * (at.y - to.y) <= 0;
      if (isInside) found.push({ id: object.id, distanceM: middle.distanceTo(this.camera.position) });
    }
    return found.sort((first, second) => first.distanceM - second.distanceM).map(({ id }) => id);
  }

  /** Where `object` would stand if it were put at this point of the screen. Rays pass through `except`. */
  restingPlace(point: Point, object: Placed, except?: ReadonlySet<string>): Vec3 | null {
    const { view, snap } = this.editor;
    const { terrain } = view;
    const surface = this.supportAt(point, except);
    if (!surface || !terrain) return null;
    const size = this.boxOf([object]).getSize(new Vector3()).toArray();
    return restOn(surface, { group: entryOf(object.asset, view.assets).group, size }, snap.peek(), {
      heightAt: (x, z) => groundAt(terrain, x, z),
      neighbours: this.neighboursOf(surface.point, except),
    });
  }

  /** A pad is picked by a box round its vehicle, and whatever rested on that would hang in the air. */
  private supportAt(point: Point, except: ReadonlySet<string> = new Set()): Surface | null {
    const hit = this.hitAt(point, except);
    const object = hit?.id ? this.editor.objectOf(hit.id) : null;
    if (!object || !makesPad(object.asset, this.editor.view.assets)) return hit;
    return this.supportAt(point, new Set([...except, object.id]));
  }

  private hitAt(point: Point, except?: ReadonlySet<string>): (Surface & { id: string | null }) | null {
    const { raycaster, editor } = this;
    const { terrain } = editor.view;
    raycaster.setFromCamera(this.normalized(point), this.camera);
    const groundM = terrain && distanceToGround(terrain, raycaster.ray);
    const hit = this.objects.pick(raycaster, except);
    const object = hit && editor.objectOf(hit.id);
    if (hit && object && (groundM === null || hit.distance <= groundM + GROUND_SLACK_M)) {
      const support = this.asNeighbour(object);
      return { id: hit.id, point: hit.point.toArray(), normal: hit.normal.toArray(), object: support };
    }
    if (groundM === null) return null;
    return { id: null, point: raycaster.ray.at(groundM, new Vector3()).toArray(), normal: [0, 1, 0], object: null };
  }

  private neighboursOf([x, , z]: Vec3, except?: ReadonlySet<string>): Neighbour[] {
    const { objects, assets } = this.editor.view;
    const near: Neighbour[] = [];
    for (const object of objects.values()) {
      const { id, asset, position } = object;
      if (Math.abs(position[0] - x) > NEIGHBOUR_M || Math.abs(position[2] - z) > NEIGHBOUR_M) continue;
      if (!except?.has(id) && isModular(entryOf(asset, assets).group)) near.push(this.asNeighbour(object));
    }
    return near;
  }

  private asNeighbour(object: WorldObject): Neighbour {
    const { group } = entryOf(object.asset, this.editor.view.assets);
    return { group, position: object.position, topY: this.boxOf([object]).max.y };
  }
}
