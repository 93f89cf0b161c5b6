import { padKind, type Vec3, type VehicleKind, type WorldObject, type WorldView } from '@wingyard/game';
import { type Footprint, footprintOf } from './footprint.ts';
import { distanceM } from './frame.ts';

export type Scenery = Pick<WorldView, 'objects' | 'objectsRevision' | 'objectsChangedSince' | 'assets'>;

/** A world's objects as a map needs them. It follows edits one object at a time. */
export class Features {
  readonly footprints = new Map<string, Footprint>();
  readonly pads: Record<VehicleKind, Map<string, WorldObject>> = { car: new Map(), plane: new Map() };
  private revision: number | null = null;

  /** Tells `onChange` of each footprint that came or went, or gives it null when any may have. */
  follow(scenery: Scenery, onChange: (footprint: Footprint | null) => void): void {
    if (this.revision === scenery.objectsRevision) return;
    const changed = this.revision === null ? null : scenery.objectsChangedSince(this.revision);
    this.revision = scenery.objectsRevision;
    if (!changed) {
      this.readAll(scenery);
      onChange(null);
      return;
    }
    for (const id of changed) {
      const before = this.footprints.get(id);
      const after = this.read(scenery, id);
      if (before) onChange(before);
      if (after) onChange(after);
    }
  }

  nearestPad(kind: VehicleKind, from: Readonly<Vec3>): WorldObject | null {
    let nearest: WorldObject | null = null;
    for (const pad of this.pads[kind].values()) {
      if (!nearest || distanceM(from, pad.position) < distanceM(from, nearest.position)) nearest = pad;
    }
    return nearest;
  }

  private readAll(scenery: Scenery): void {
    this.footprints.clear();
    this.pads.car.clear();
    this.pads.plane.clear();
    for (const id of scenery.objects.keys()) this.read(scenery, id);
  }

  private read(scenery: Scenery, id: string): Footprint | null {
    this.footprints.delete(id);
    this.pads.car.delete(id);
    this.pads.plane.delete(id);
    const object = scenery.objects.get(id);
    if (!object) return null;
    const kind = padKind(object.asset);
    if (kind) {
      this.pads[kind].set(id, object);
      return null;
    }
    const footprint = footprintOf(object, scenery.assets.get(object.asset)?.size);
    if (footprint) this.footprints.set(id, footprint);
    return footprint;
  }
}
