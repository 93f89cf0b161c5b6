import type { Terrain } from '@wingyard/game';
import { type Box3, Group, type Vector3 } from 'three';
import { GroundCover } from './ground-cover.ts';
import type { GroundLight } from './ground-light.ts';
import { createGroundMap } from './ground-map.ts';
import { GroundShade } from './ground-shade.ts';
import { createNoiseTexture } from './noise.ts';
import type { Obstacles } from './obstacles.ts';
import { SUN_DIRECTION } from './palette.ts';
import type { Quality } from './quality.ts';
import { Sea } from './sea.ts';
import { TerrainMesh } from './terrain-mesh.ts';

const SHADE_MAP_PX = { fine: 2048, coarse: 1024 };

/** All that is drawn from one terrain: the ground, what grows on it, and the sea around it. */
export class Landscape {
  readonly root = new Group();
  readonly terrain: Terrain;
  private readonly light: GroundLight;
  private readonly shade: GroundShade;
  private readonly ground: TerrainMesh;
  private readonly cover: GroundCover;
  private readonly sea: Sea;

  constructor(terrain: Terrain, quality: Quality, toSun = SUN_DIRECTION) {
    const hasShadowMap = quality.shadowMapPx > 0;
    this.terrain = terrain;
    this.shade = new GroundShade(terrain, hasShadowMap ? SHADE_MAP_PX.fine : SHADE_MAP_PX.coarse, toSun);
    if (hasShadowMap) this.shade.useMipmaps();
    this.light = {
      terrain,
      toSun,
      hasShadowMap,
      groundMap: createGroundMap(terrain, toSun),
      shadeMap: this.shade.texture,
      noiseMap: createNoiseTexture(quality.anisotropy),
      time: { value: 0 },
    };
    this.ground = new TerrainMesh(this.light, quality.patchCells);
    this.cover = new GroundCover(this.light, quality.coverRadiusM);
    this.sea = new Sea(this.light);
    this.root.add(this.ground.root, this.cover.root, this.sea.root);
  }

  /** Detail is greatest around `focus`. */
  update(focus: Vector3, timeS: number, obstacles?: Obstacles): void {
    this.light.time.value = timeS;
    obstacles?.takeChanges().forEach(this.noteChange);
    if (obstacles) this.shade.update(focus, obstacles);
    this.ground.update(focus);
    this.cover.update(focus, obstacles);
  }

  dispose(): void {
    const { groundMap, noiseMap } = this.light;
    this.root.removeFromParent();
    for (const part of [this.ground, this.cover, this.sea, this.shade, groundMap, noiseMap]) part.dispose();
  }

  private readonly noteChange = (box: Box3): void => {
    this.shade.noteChange(box);
    this.cover.noteChange(box);
  };
}
