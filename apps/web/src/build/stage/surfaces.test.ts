import { flatTerrain } from '@wingyard/game';
import { Box3, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { objectAt } from '../build.fixture.ts';
import { Editor } from '../editor.ts';
import { Placer } from '../placer.ts';
import { Saver } from '../saver.ts';
import { Surfaces } from './surfaces.ts';

const FLOOR_Y = 500;
const MIDDLE = { x: 50, y: 50 };

/** Every ray meets these assets in turn, each a metre below the last, down to `FLOOR_Y`. */
function pointingAt(...assets) {
  const objects = assets.map((asset, index) => objectAt(asset, [0, FLOOR_Y + assets.length - 1 - index, 0], { asset }));
  const view = {
    objects: new Map(objects.map((object) => [object.id, object])),
    assets: new Map([['biplane', { name: 'Biplane', kind: 'plane' }]]),
    terrain: flatTerrain(),
  };
  const pick = (_, except) => {
    const object = objects.find(({ id }) => !except?.has(id));
    return { id: object.id, distance: 1, point: new Vector3(...object.position), normal: new Vector3(0, 1, 0) };
  };
  const localBox = () => new Box3(new Vector3(-0.5, 0, -0.5), new Vector3(0.5, 0, 0.5));
  const camera = new PerspectiveCamera();
  camera.position.y = 2 * FLOOR_Y;
  camera.updateMatrixWorld();
  const tell = () => {};
  const editor = new Editor(view, new Saver(view, tell), tell);
  const surfaces = new Surfaces(editor, { pick, localBox }, camera, { width: 100, height: 100 });
  return { surfaces, placer: new Placer(editor, surfaces) };
}

test('pads can be selected, but nothing rests on them', () => {
  const { surfaces, placer } = pointingAt('car', 'biplane', 'table');
  expect(surfaces.idAt(MIDDLE)).toBe('car');
  placer.start('barrel');
  expect(placer.ghost()).toMatchObject({ position: [0, FLOOR_Y, 0], scale: [1, 1, 1] });
});

test('a runway is placed at the size that it is drawn for', () => {
  const { placer } = pointingAt('table');
  placer.start('runway');
  expect(placer.ghost().scale).toEqual([24, 1, 280]);
});
