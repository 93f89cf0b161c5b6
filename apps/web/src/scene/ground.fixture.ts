import type { Terrain } from '@wingyard/game';
import { Box3, BoxGeometry, Euler, Matrix4, Mesh } from 'three';
import { BoxGrid } from './box-grid.ts';
import { type Obstacle, Obstacles } from './obstacles.ts';

type Triple = [number, number, number];

/** 256 m across, in cells of 4 m. */
export function terrainOf(height: (x: number, z: number) => number): Terrain {
  const metresOf = (sample: number) => 4 * sample - 128;
  const heights = new Float32Array(65 * 65).map((_, at) => height(metresOf(at % 65), metresOf(Math.floor(at / 65))));
  return { samples: 65, cellM: 4, heights };
}

/** An object made of boxes, each given as its size and the middle of its base. */
export function objectOf(boxes: [size: Triple, base: Triple][], place: Triple, yaw = 0): Obstacle {
  const geometries = boxes.map(([size, [x, y, z]]) => new BoxGeometry(...size).translate(x, y + size[1] / 2, z));
  const parts = geometries.map((geometry) => ({ drawable: new Mesh(geometry) }));
  const ownBox = parts.reduce((all, { drawable }) => all.expandByObject(drawable), new Box3());
  const matrix = new Matrix4().makeRotationFromEuler(new Euler(0, yaw, 0)).setPosition(...place);
  return { box: ownBox.clone().applyMatrix4(matrix), matrix, family: { shape: { box: ownBox, parts } } };
}

/** A trunk under a crown that is 6 m wide, from 3 to 6 m up. */
export function treeAt(place: Triple): Obstacle {
  const trunk: [Triple, Triple] = [
    [0.5, 3, 0.5],
    [0, 0, 0],
  ];
  const crown: [Triple, Triple] = [
    [6, 3, 6],
    [0, 3, 0],
  ];
  return objectOf([trunk, crown], place);
}

export function yardOf(...objects: Obstacle[]) {
  const grid = new BoxGrid<Obstacle>();
  for (const object of objects) grid.add(object);
  return { grid, obstacles: new Obstacles(grid) };
}
