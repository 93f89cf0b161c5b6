import { heightAt, SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import { Group, Matrix4, Mesh, type Object3D } from 'three';
import { BoxGrid } from './box-grid.ts';
import type { ModelLibrary } from './model-library.ts';
import { ObjectShape } from './object-shape.ts';
import { type Obstacle, Obstacles } from './obstacles.ts';

interface Prop {
  piece: string;
  x: number;
  z: number;
  yaw: number;
  scale: number;
  /** For what floats: its height over the sea. All else stands on the ground. */
  floatsM?: number;
}

/** The middle is left clear for the title and the avatars. */
const PROPS: readonly Prop[] = [
  { piece: 'tree-palm', x: -8.6, z: -5, yaw: 0.2, scale: 0.8 },
  { piece: 'tree-palm', x: -13.5, z: -10.5, yaw: 2.6, scale: 0.7 },
  { piece: 'tree-palm', x: 9.4, z: -4.6, yaw: 3.3, scale: 0.85 },
  { piece: 'parasol', x: 9.5, z: -14, yaw: 0.4, scale: 0.8 },
  { piece: 'rock-round', x: -9.5, z: -14, yaw: 1, scale: 0.7 },
  { piece: 'bush', x: -7.2, z: -2.6, yaw: 0.3, scale: 0.7 },
  { piece: 'bush', x: 7.4, z: -2.4, yaw: 2.8, scale: 0.6 },
  { piece: 'flowers', x: -4.6, z: 1.6, yaw: 0, scale: 0.7 },
  { piece: 'flowers', x: 4.9, z: 1.2, yaw: 2, scale: 0.7 },
  { piece: 'boat', x: 9, z: -66, yaw: 1.1, scale: 0.8, floatsM: -0.25 },
  { piece: 'lighthouse', x: 40, z: -98, yaw: -0.4, scale: 0.6 },
  { piece: 'cottage', x: 47, z: -98, yaw: -0.7, scale: 0.6 },
  { piece: 'cottage', x: -39, z: -94, yaw: 0.7, scale: 0.65 },
  { piece: 'windmill', x: -47, z: -94, yaw: 0.5, scale: 0.65 },
  { piece: 'grove-round', x: -58, z: -96, yaw: 0, scale: 0.6 },
  { piece: 'grove-pine', x: -78, z: -100, yaw: 1, scale: 0.65 },
  { piece: 'grove-round', x: 72, z: -100, yaw: 2, scale: 0.6 },
  { piece: 'balloon', x: -27, z: -170, yaw: 0, scale: 0.5, floatsM: 12 },
];
const BOB = { heightM: 0.08, rollRad: 0.035, radPerS: 1.1 };

/** Pieces of the kit that dress the welcome screen. Each appears once it has loaded. */
export class IsletScenery {
  readonly root = new Group();
  private readonly grid = new BoxGrid<Obstacle>();
  readonly obstacles = new Obstacles(this.grid);
  private readonly library: ModelLibrary;
  private readonly islet: Terrain;
  /** By the index of each prop. */
  private readonly placed: Object3D[] = [];

  constructor(library: ModelLibrary, islet: Terrain) {
    this.library = library;
    this.islet = islet;
  }

  update(timeS: number): void {
    for (let index = 0; index < PROPS.length; index++) {
      const { floatsM } = PROPS[index] as Prop;
      const object = this.placed[index] ?? this.place(index);
      if (!object || floatsM === undefined) continue;
      object.position.y = SEA_LEVEL_M + floatsM + BOB.heightM * Math.sin(timeS * BOB.radPerS);
      object.rotation.z = BOB.rollRad * Math.cos(timeS * BOB.radPerS);
    }
  }

  private place(index: number): Object3D | null {
    const { piece, x, z, yaw, scale } = PROPS[index] as Prop;
    const model = this.library.piece(piece);
    if (!model) return null;
    const object = model.scene.clone();
    object.position.set(x, heightAt(this.islet, x, z), z);
    object.rotation.y = yaw;
    object.scale.setScalar(scale);
    object.updateMatrix();
    object.traverse((part) => {
      part.receiveShadow = part instanceof Mesh;
    });
    this.placed[index] = object;
    this.root.add(object);

    const shape = new ObjectShape(piece, model, undefined);
    const matrix = new Matrix4().copy(object.matrix);
    const box = shape.box.clone().applyMatrix4(matrix);
    this.grid.add({ box, matrix, family: { shape } });
    this.obstacles.noteChange(box);
    return object;
  }
}
