import { flatTerrain } from '@wingyard/game';
import { expect, test, vi } from 'vitest';
import { Atlas, MAX_TILES } from './atlas.ts';
import { MAP_COLORS, touches } from './footprint.ts';

/** Four of the finest tiles. */
const FRAME = { east: 0, south: 0, spanM: 120, sizePx: 240 };

function mapScene() {
  const changes = [];
  const world = {
    terrain: flatTerrain(),
    objects: new Map(),
    assets: new Map([['statue', { size: [3, 9, 3] }]]),
    objectsRevision: 0,
    objectsChangedSince: (revision) => changes.slice(revision),
  };
  const painted = [];
  const canvases = new Set();
  const atlas = new Atlas(world, (patch, _terrain, footprints, canvas = {}) => {
    painted.push([...footprints].filter((footprint) => touches(footprint, patch)).map(({ object }) => object.id));
    canvases.add(canvas);
    return canvas;
  });
  const context = { resetTransform() {}, drawImage: vi.fn() };
  return {
    world,
    atlas,
    canvases,
    context,
    /** Without an asset, removes the object. */
    edit(id, asset, [x, z] = [0, 0]) {
      if (asset) world.objects.set(id, { id, asset, position: [x, 2, z], rotation: [0, 0, 0], scale: [1, 1, 1] });
      else world.objects.delete(id);
      world.objectsRevision = changes.push(id);
    },
    /** Gives the ids on each tile that had to be painted. */
    draw(frame = FRAME, allowance = 9) {
      atlas.draw(context, frame, allowance);
      return painted.splice(0);
    },
  };
}

test('tiles are painted within the allowance, shown only when all are there, and then kept', () => {
  const { draw, context } = mapScene();
  expect(draw(FRAME, 3)).toHaveLength(3);
  expect(context.drawImage).not.toHaveBeenCalled();
  expect(draw(FRAME, 3)).toHaveLength(1);
  expect(context.drawImage).toHaveBeenCalledTimes(4);
  expect(draw()).toEqual([]);
});

test('an edit paints only the tiles that the object left and came to', () => {
  const { draw, edit } = mapScene();
  draw();
  edit('a', 'road', [30, 30]);
  expect(draw()).toEqual([['a']]);
  edit('a', 'road', [-30, 30]);
  expect(draw()).toEqual([[], ['a']]);
  edit('a');
  expect(draw()).toEqual([[]]);
  edit('speck', 'bench', [30, 30]);
  expect(draw()).toEqual([]);
});

test('new ground, or more edits than the world remembers, paints everything again', () => {
  const { draw, edit, world } = mapScene();
  draw();
  world.terrain = flatTerrain({ heightM: 9 });
  expect(draw()).toHaveLength(4);
  edit('a', 'road', [30, 30]);
  world.objectsChangedSince = () => null;
  expect(draw()).toEqual([['a'], [], [], []]);
});

test('a long journey uses the same canvases again, and keeps the latest tiles', () => {
  const { draw, canvases } = mapScene();
  for (let east = 0; east <= 10_240; east += 64) draw({ ...FRAME, east });
  expect(canvases.size).toBe(MAX_TILES);
  expect(draw({ ...FRAME, east: 10_000 })).toEqual([]);
});

test('objects are told apart, and the nearest pad follows edits', () => {
  const { draw, edit, atlas } = mapScene();
  const { features } = atlas;
  for (const asset of ['road-curve', 'cottage', 'grove-pine', 'statue', 'unknown']) edit(asset, asset);
  edit('near', 'car', [10, 0]);
  edit('far', 'abc-car', [90, 0]);
  draw();
  expect([...features.footprints.values()].map(({ shape, color }) => [shape, color])).toEqual([
    ['bend', MAP_COLORS.road],
    ['box', MAP_COLORS.building],
    ['grove', MAP_COLORS.tree],
    ['box', MAP_COLORS.other],
  ]);
  expect(features.nearestPad('car', [0, 0, 0]).id).toBe('near');
  expect(features.nearestPad('plane', [0, 0, 0])).toBeNull();
  edit('near');
  draw();
  expect(features.nearestPad('car', [0, 0, 0]).id).toBe('far');
});
