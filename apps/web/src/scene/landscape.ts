import type { Terrain } from '@wingyard/game';
import { Group, type Texture, type Vector3 } from 'three';
import { GroundCover } from './ground-cover.ts';
import { createNoiseTexture } from './noise.ts';
import type { Obstacles } from './obstacles.ts';
import type { Quality } from './quality.ts';
import { Sea } from './sea.ts';
import { TerrainMesh } from './terrain-mesh.ts';

/** All that is drawn from one terrain: the ground, what grows on it, and the sea around it. */
export class Landscape {
  readonly root = new Group();
  readonly terrain: Terrain;
  private readonly noiseMap: Texture;
  private readonly ground: TerrainMesh;
  private readonly cover: GroundCover;
  private readonly sea: Sea;

  constructor(terrain: Terrain, quality: Quality) {
    this.terrain = terrain;
    this.noiseMap = createNoiseTexture(quality.anisotropy);
    this.ground = new TerrainMesh(terrain, quality, this.noiseMap);
    this.cover = new GroundCover(terrain, quality.coverRadiusM);
    this.sea = new Sea(terrain, this.noiseMap);
    this.root.add(this.ground.root, this.cover.root, this.sea.root);
  }

  /** Detail is greatest around `focus`. */
  update(focus: Vector3, timeS: number, obstacles?: Obstacles): void {
    this.ground.update(focus);
    this.cover.update(focus, timeS, obstacles);
    this.sea.update(timeS);
  }

  dispose(): void {
    this.root.removeFromParent();
    for (const part of [this.ground, this.cover, this.sea, this.noiseMap]) part.dispose();
  }
}
