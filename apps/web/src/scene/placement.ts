/** Objects as the scene holds them, and those of one shape together. */
import { type Asset, isProp, padKind, type WorldObject } from '@wingyard/game';
import { type Box3, Color, type Matrix4, Object3D } from 'three';
import { type Instance, InstanceBatch } from './instance-batch.ts';
import type { ModelLibrary } from './model-library.ts';
import { ObjectShape, vehicleBox } from './object-shape.ts';
import type { AtlasEntry } from './pieces/piece-atlas.ts';
import type { PieceInstance } from './pieces/piece-layer.ts';
import type { Showing } from './sight.ts';

const pose = new Object3D();

/** One object. It is replaced whenever the object, or its shape, changes. */
export class Placement implements Instance, PieceInstance {
  readonly object: WorldObject;
  readonly family: Family;
  readonly isProp: boolean;
  readonly matrix: Matrix4;
  readonly color: Color;
  readonly scale: number;
  /** In the world. A pad's holds its vehicle too. */
  readonly box: Box3;
  showing: Showing = 'none';
  slot = 0;
  /** The last round of culling that found it in sight. */
  seenIn = 0;

  constructor(object: WorldObject, family: Family) {
    pose.position.set(...object.position);
    pose.rotation.set(...object.rotation, 'YXZ');
    pose.scale.set(...object.scale);
    pose.updateMatrix();
    this.object = object;
    this.family = family;
    this.isProp = isProp(object);
    this.matrix = pose.matrix.clone();
    this.color = object.tint ? new Color(object.tint) : family.shape.ownColor;
    this.scale = Math.max(...object.scale);
    this.box = family.shape.box.clone();
    const kind = padKind(object.asset);
    if (kind) this.box.union(vehicleBox(kind));
    this.box.applyMatrix4(this.matrix);
  }

  show(showing: Showing): void {
    this.family.batch.show(this, showing);
  }
}

/** All objects that are drawn as one piece or upload. */
export class Family {
  readonly id: string;
  /** Draws an upload, a marking or a stand-in. A solid piece is drawn from its `entry`. */
  readonly batch: InstanceBatch<Placement>;
  entry: AtlasEntry | null = null;
  /** Stored objects, and not previews. */
  readonly members = new Set<Placement>();
  upload: Asset | undefined;
  shape: ObjectShape;
  /** The nearest that any of them has been drawn. */
  nearestM = Number.POSITIVE_INFINITY;

  constructor(id: string, upload: Asset | undefined) {
    this.id = id;
    this.upload = upload;
    this.shape = new ObjectShape(id, null, upload);
    this.batch = new InstanceBatch(this.shape);
  }

  /** Takes its model once that has loaded. An upload is not asked for until it is in sight. */
  awaitModel(library: ModelLibrary): void {
    const { id, upload } = this;
    if (this.shape.model || (upload && this.batch.shown.length === 0)) return;
    const model = upload ? library.upload(upload, this.nearestM) : library.piece(id);
    if (model) this.reshape(new ObjectShape(id, model, upload));
  }

  /** Follows an upload that has come, gone or been turned. */
  follow(upload: Asset | undefined, library: ModelLibrary): void {
    const isSame = upload?.fit.yaw === this.upload?.fit.yaw;
    this.upload = upload;
    if (isSame) return;
    this.reshape(new ObjectShape(this.id, null, upload));
    this.awaitModel(library);
  }

  dispose(): void {
    this.batch.dispose();
    this.shape.dispose();
  }

  private reshape(shape: ObjectShape): void {
    this.batch.drawAs(shape);
    this.shape.dispose();
    this.shape = shape;
  }
}
