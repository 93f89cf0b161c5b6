import type { PropView, Vec3, WorldView } from '@wingyard/game';
import { Box3, type Color, Matrix4, Quaternion, Vector3 } from 'three';
import type { PieceInstance } from './pieces/piece-layer.ts';
import type { Pieces } from './pieces/pieces.ts';
import type { Placement } from './placement.ts';
import type { Sight } from './sight.ts';

const position = new Vector3();
const rotation = new Quaternion();
const scale = new Vector3();

/** A placed object, at another pose. */
class LooseProp implements PieceInstance {
  readonly view: PropView;
  readonly home: Placement;
  readonly color: Color;
  readonly scale: number;
  readonly matrix = new Matrix4();
  readonly box = new Box3();

  constructor(view: PropView, home: Placement) {
    this.view = view;
    this.home = home;
    this.color = home.color;
    this.scale = home.scale;
    this.follow();
  }

  follow(): void {
    const { view, home } = this;
    position.fromArray(view.position);
    this.matrix.compose(position, rotation.fromArray(view.rotation), scale.fromArray(home.object.scale));
    this.box.copy(home.family.shape.box).applyMatrix4(this.matrix);
  }
}

/** The props that are away from their placed poses. They have batches of their own, so moving leaves all others alone. */
export class LooseProps {
  /** Rises whenever one has come, gone or moved. */
  revision = 0;
  private readonly pieces: Pieces;
  private readonly homes: ReadonlyMap<string, Placement>;
  private readonly props = new Map<string, LooseProp>();
  private views: WorldView['props'] = new Map();
  private hasOthers = false;
  private drawnRevision = 0;

  constructor(pieces: Pieces, homes: ReadonlyMap<string, Placement>) {
    this.pieces = pieces;
    this.homes = homes;
  }

  has(id: string): boolean {
    return this.props.has(id);
  }

  /** True if one has left its place or gone back to it. */
  follow(views: WorldView['props']): boolean {
    this.views = views;
    this.hasOthers = false;
    this.props.forEach(this.moveOrDrop);
    if (views.size > this.props.size) views.forEach(this.take);
    if (this.hasOthers) this.revision++;
    return this.hasOthers;
  }

  /** Chooses again what to draw, if a prop has moved or `isStale` says that all must be. */
  cull(sight: Sight, isStale: boolean): void {
    if (!isStale && this.revision === this.drawnRevision) return;
    this.drawnRevision = this.revision;
    for (const prop of this.props.values()) {
      const { entry } = prop.home.family;
      if (entry && sight.lookAt(prop.box)) this.pieces.offer(prop, entry, sight);
    }
    this.pieces.choose();
  }

  forEachBox(visit: (box: Box3, home: Placement) => void): void {
    for (const { box, home } of this.props.values()) visit(box, home);
  }

  describe(): { id: string; position: Vec3 }[] {
    return [...this.props].map(([id, { matrix }]) => ({
      id,
      position: position.setFromMatrixPosition(matrix).toArray(),
    }));
  }

  clear(): void {
    this.follow(new Map());
    this.pieces.clear();
  }

  private readonly moveOrDrop = (prop: LooseProp, id: string): void => {
    if (this.views.get(id) !== prop.view || this.homes.get(id) !== prop.home) {
      this.props.delete(id);
      this.hasOthers = true;
    } else if (prop.view.moved) {
      prop.follow();
      this.revision++;
    }
  };

  private readonly take = (view: PropView, id: string): void => {
    const home = this.homes.get(id);
    if (!home?.family.entry || this.props.has(id)) return;
    this.props.set(id, new LooseProp(view, home));
    this.hasOthers = true;
  };
}
