import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Fleet } from './fleet.ts';
import { newLibrary } from './models.fixture.ts';

function vehicle(id, kind, changes = {}) {
  const parked = { scale: 1, position: [0, 0, 0], rotation: [0, 0, 0], speed: 0, steer: 0, airborne: false };
  return { id, kind, driver: null, frozen: false, model: null, tint: null, ...parked, ...changes };
}

function scene(library = newLibrary()) {
  const fleet = new Fleet(library);
  const frame = (dt, ...vehicles) => fleet.update(new Map(vehicles.map((each) => [each.id, each])), dt, new Map());
  const part = (id, name) => fleet.figures.get(id).root.getObjectByName(name);
  return { fleet, frame, part };
}

function materialsOf(root) {
  const materials = [];
  root.traverse((part) => part.material && materials.push(part.material));
  return materials;
}

test('every wheel rolls without slipping, and the front ones point into the turn', () => {
  const { frame, part } = scene();
  frame(0.1, vehicle(1, 'car', { speed: 4.2, steer: 1, scale: 2 }));
  for (const wheel of [0, 1, 2, 3].map((index) => part(1, `wheel-${index}`))) {
    expect(wheel.rotation.x).toBeCloseTo(0.5);
    const axle = new Vector3(1, 0, 0).applyEuler(wheel.rotation);
    // A right turn is toward -X, which swings the axle's +X end forward.
    expect(axle.toArray()).toEqual([
      expect.any(Number),
      expect.closeTo(0),
      expect.closeTo(wheel.position.z > 0 ? 0.435 : 0),
    ]);
  }
});

test('a propeller turns only with a driver, faster with speed, and not while frozen', () => {
  const turnOf = (changes) => {
    const { frame, part } = scene();
    frame(0.1, vehicle(1, 'plane', changes));
    return part(1, 'propeller').rotation.z;
  };
  expect(turnOf({ speed: 40 })).toBe(0);
  expect(turnOf({ driver: 7 })).toBeGreaterThan(0);
  expect(turnOf({ driver: 7, speed: 40 })).toBeGreaterThan(2 * turnOf({ driver: 7 }));
  expect(turnOf({ driver: 7, frozen: true })).toBe(0);
});

test('each vehicle has its own paint, which it gets back after being frozen', () => {
  const { fleet, frame } = scene();
  const paintOf = (id) =>
    materialsOf(fleet.figures.get(id).root)
      .find(({ name }) => name === 'paint')
      ?.color.getHex();
  frame(0.1, vehicle(1, 'car'), vehicle(2, 'car'));
  const before = [paintOf(1), paintOf(2)];
  expect(new Set([...before, 0xffffff]).size).toBe(3);

  frame(0.1, vehicle(1, 'car', { frozen: true }), vehicle(2, 'car'));
  expect(materialsOf(fleet.figures.get(1).root).every(({ transparent }) => transparent)).toBe(true);
  expect(paintOf(2)).toBe(before[1]);
  frame(0.1, vehicle(1, 'car'), vehicle(2, 'car'));
  expect([paintOf(1), paintOf(2)]).toEqual(before);
});

test.each(['car', 'plane'])(
  'a stand-in %s is about the size of its model, and a vehicle that has gone is not drawn',
  (kind) => {
    const library = newLibrary({ isLoading: true });
    const { fleet, frame } = scene(library);
    const length = () => new Box3().setFromObject(fleet.root).getSize(new Vector3()).z;
    frame(0.1, vehicle(1, kind), vehicle(2, kind));
    const standInLength = length();
    expect(fleet.figures.get(1).isStandIn).toBe(true);

    library.isLoading = false;
    frame(0.1, vehicle(1, kind));
    expect(fleet.root.children.map(({ children }) => children.length)).toEqual([1]);
    expect(fleet.figures.get(1).isStandIn).toBe(false);
    expect(Math.abs(length() / standInLength - 1)).toBeLessThan(0.15);
  },
);
