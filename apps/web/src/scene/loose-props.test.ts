import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { object, placesIn, sceneWith } from './static-objects.fixture.ts';
import { boxAt, modelOf } from './uploads.fixture.ts';

const CUBE = modelOf(boxAt([1, 1, 1], [0, 0.5, 0]));
const EVERYWHERE = new Box3(new Vector3(-99, -99, -99), new Vector3(99, 99, 99));
const crate = (id, position) => object(id, position, { asset: 'crate' });

function yard(crates = [crate('crate', [1, 0, -10])]) {
  const scene = sceneWith({ block: CUBE, crate: CUBE }, [object('wall', [0, 0, -12]), ...crates]);
  const push = (id, position) => {
    const prop = scene.view.props.get(id) ?? { id, rotation: [0, 0, 0, 1] };
    scene.view.props.set(id, Object.assign(prop, { position, moved: true }));
    return prop;
  };
  /** How often each batch has been sent to the GPU. */
  const uploads = () => {
    const versions = [];
    scene.objects.root.traverseVisible((part) => part.isInstancedMesh && versions.push(part.instanceMatrix.version));
    return versions;
  };
  scene.frame();
  return { ...scene, push, uploads };
}

test('a prop is drawn once, with its shadow, where it has been pushed, and then in its place again', () => {
  const { view, objects, frame, shadowCalls, push } = yard();
  for (const z of [-9, -8]) {
    push('crate', [2, 0, z]);
    expect(placesIn(frame())).toEqual(['0,0,-12', `2,0,${z}`]);
    expect(placesIn(shadowCalls())).toEqual(['0,0,-12', `2,0,${z}`]);
  }
  expect(objects.loose.describe()).toEqual([{ id: 'crate', position: [2, 0, -8] }]);
  view.props.clear();
  expect(placesIn(frame())).toEqual(['0,0,-12', '1,0,-10']);
});

test('a prop that rolls into sight is drawn, though its place is out of sight', () => {
  const { frame, push } = yard([crate('crate', [0, 0, 60])]);
  push('crate', [0, 0, 59]);
  expect(placesIn(frame())).toEqual(['0,0,-12']);
  push('crate', [0, 0, -20]);
  expect(placesIn(frame())).toEqual(['0,0,-12', '0,0,-20']);
});

test('moving sends only the moving batches again, and resting sends nothing', () => {
  const { frame, push, uploads } = yard();
  push('crate', [2, 0, -9]);
  frame();
  const before = uploads();
  const prop = push('crate', [2, 0, -8]);
  frame();
  const moving = uploads();
  expect(moving.map((version, at) => version - before[at])).toEqual([0, 0, 1, 1]);
  prop.moved = false;
  frame();
  expect(uploads()).toEqual(moving);
});

test('forty moving props share one call', () => {
  const crates = Array.from({ length: 40 }, (_, at) => crate(`c${at}`, [0, 0, -10 - at]));
  const { frame, push } = yard(crates);
  for (const { id, position } of crates) push(id, position.with(0, 1));
  expect(frame().map(({ instances }) => instances.length)).toEqual([1, 40]);
});

test('a prop that is deleted while away is gone', () => {
  const { frame, push, edit } = yard();
  push('crate', [2, 0, -9]);
  frame();
  edit('crate');
  expect(placesIn(frame())).toEqual(['0,0,-12']);
});

test('props leave no mark on the ground, and a blob finds each where it is drawn', () => {
  const { objects, frame, push, edit } = yard([crate('home', [1, 0, -10]), crate('away', [3, 0, -10])]);
  objects.bounds.takeChanges();
  edit('home', crate('home', [-1, 0, -10]));
  push('away', [7, 0, -10]);
  frame();
  expect(objects.bounds.takeChanges()).toEqual([]);
  expect(objects.bounds.within(EVERYWHERE).map(({ object }) => object.id)).toEqual(['wall']);
  const middles = [];
  objects.forEachPropIn(EVERYWHERE, (box) => middles.push(box.getCenter(new Vector3()).x));
  expect(middles).toEqual([7, -1]);
});
