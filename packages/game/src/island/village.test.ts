import { describe, expect, test } from 'vitest';
import { KIT } from '../../../art/src/catalog.ts';
import { PIECES } from '../kit/pieces.ts';
import { isPropKind, PROP_KINDS } from '../kit/prop-kinds.ts';
import { NEUTRAL_CONTROLS } from '../movement/controls.ts';
import { groundSpeed, rideMaker } from '../movement/vehicle.fixture.ts';
import { STEP_HZ, spawnWalker, stepWalker } from '../movement/walker.ts';
import { loadPhysics } from '../physics/index.ts';
import { flatTerrain, heightAt } from '../terrain/terrain.ts';
import { airfield } from './airfield.ts';
import { generateIsland } from './island.ts';
import { village } from './village.ts';
import { GREEN } from './village-greenery.ts';
import { TERRACE } from './village-play.ts';

/** Anything thinner is ground to walk on. */
const FLAT_M = 0.06;
const physics = await loadPhysics();
const ride = rideMaker(physics);
const island = generateIsland();
const origin = island.spawn.position;
const objects = [...village(origin), ...airfield(origin)];
const byId = (id) => objects.find((object) => object.id === id);
const pads = objects.filter(({ asset }) => asset === 'car' || asset === 'plane');
const pieces = objects.filter((object) => !pads.includes(object));
const sizeOf = ({ asset, scale }) => KIT.find(({ id }) => id === asset).size.map((side, axis) => side * scale[axis]);
const flats = pieces.filter((object) => sizeOf(object)[1] < FLAT_M);
const standing = pieces.filter((object) => !flats.includes(object));
const at = (x, y, z) => [origin[0] + x, origin[1] + y, origin[2] + z];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[2] - b[2]);
const steps = (from, to, by) => Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, n) => from + n * by);

/** What stands in the village and on the airfield, with no ground under it. */
const solids = physics.createCollision(flatTerrain({ heightM: -100 }));
for (const [body, object] of standing.entries()) solids.setObject(body, object);
const isClear = (from, to, radiusM) => solids.sweepBall(from, to, radiusM) === 1;

function toWorld({ position, rotation: [, yaw] }, x, z) {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  return [position[0] + x * cos + z * sin, position[1], position[2] - x * sin + z * cos];
}

/** The corners of a piece's drawn base, pulled in by a centimetre. */
function footprint(object) {
  const [width, , depth] = sizeOf(object).map((side) => side / 2 - 0.01);
  return [-width, width].flatMap((x) => [-depth, depth].map((z) => toWorld(object, x, z)));
}

function overlap(first, second) {
  const axes = [first, second].flatMap(({ rotation: [, yaw] }) => [yaw, yaw + Math.PI / 2]);
  return axes.every((angle) => {
    const spread = (object) => footprint(object).map(([x, , z]) => x * Math.sin(angle) + z * Math.cos(angle));
    const [a, b] = [spread(first), spread(second)];
    return Math.max(...a) > Math.min(...b) && Math.max(...b) > Math.min(...a);
  });
}

function overlappingPairs(list) {
  const reach = (object) => Math.hypot(sizeOf(object)[0], sizeOf(object)[2]) / 2;
  const reaches = new Map(list.map((object) => [object, reach(object)]));
  const areNear = (a, b) => distance(a.position, b.position) < reaches.get(a) + reaches.get(b);
  return list.flatMap((a, index) =>
    list.slice(index + 1).flatMap((b) => (areNear(a, b) && overlap(a, b) ? [`${a.id} ${b.id}`] : [])),
  );
}

function walk(from, stops) {
  const collision = physics.createCollision(island.terrain);
  for (const [body, object] of objects.entries()) collision.setObject(body, object);
  const spawn = { position: from, yaw: 0 };
  let walker = spawnWalker(spawn);
  for (const { to, jump = false, seconds } of stops) {
    for (let step = 0; step < seconds * STEP_HZ; step++) {
      const look = Math.atan2(to[0] - walker.position[0], to[2] - walker.position[2]);
      const forward = Number(distance(to, walker.position) > 0.3);
      const controls = { ...NEUTRAL_CONTROLS, look, forward, jump: jump && step === 10 };
      walker = stepWalker(walker, controls, { collision, spawn });
    }
  }
  collision.dispose();
  return walker.position;
}

describe('the layout', () => {
  test('has at most 500 objects, each with an id of its own', () => {
    expect(objects.length).toBeLessThanOrEqual(500);
    expect(new Set(objects.map(({ id }) => id)).size).toBe(objects.length);
  });

  test('has nothing that floats or is buried', () => {
    const isLevel = ([x, y, z]) => Math.abs(heightAt(island.terrain, x, z) - y) < 0.01;
    const baseOf = (object) => {
      const hulls = object.collision === 'none' ? [] : PIECES[object.asset].hulls;
      const feet = hulls.flat().filter(([, y]) => y <= 0);
      const [wide, , deep] = object.scale;
      return feet.length > 0 ? feet.map(([x, , z]) => toWorld(object, x * wide, z * deep)) : footprint(object);
    };
    const restsOn = (object, under) =>
      Math.abs(under.position[1] + sizeOf(under)[1] - object.position[1]) < 0.01 && overlap(object, under);
    const supports = pieces.filter(({ asset }) => PIECES[asset].hulls.length > 0);
    const loose = pieces.filter((each) => !baseOf(each).every(isLevel) && !supports.some((it) => restsOn(each, it)));
    // The footbridge is held by its ends.
    expect(loose.map(({ position }) => position)).toEqual([at(TERRACE.nearX - 6, 1.75, TERRACE.z)]);
  });

  test('has no flat piece over another, where the two would flicker', () => {
    expect(flats.length).toBeGreaterThan(50);
    expect(overlappingPairs(flats)).toEqual([]);
  });

  test('has no building in another', () => {
    const buildings = pieces.filter(({ asset }) => KIT.find(({ id }) => id === asset).group === 'Buildings');
    expect(overlappingPairs(buildings)).toEqual([]);
  });

  test('leaves 9 m round the spawn point bare, and 2 m on each side of the 40 m ahead', () => {
    const ring = steps(0, 6.28, 0.05).map((angle) => at(8.9 * Math.sin(angle), 0.3, 8.9 * Math.cos(angle)));
    expect(ring.filter((point) => !isClear(at(0, 0.3, 0), point, 0.25))).toEqual([]);
    const underfoot = flats.filter((flat) => PIECES[flat.asset].hulls.length > 0).flatMap(footprint);
    expect(underfoot.filter((corner) => distance(corner, origin) < 9)).toEqual([]);
    expect(steps(0, 8, 2).filter((y) => !isClear(at(0, y, 0), at(0, y, 40), 2))).toEqual([]);
    expect(isClear(at(10, 1, 0), at(10, 1, 40), 0.25)).toBe(false);
    expect(Math.abs(byId('car-1').position[0] - origin[0])).toBeGreaterThan(3);
  });

  test('has nothing but the ball and its surrounds on the pitch, which fills the green', () => {
    const pitch = byId('pitch-1');
    expect([pitch.position, sizeOf(pitch)]).toEqual([at(GREEN.x, 0, GREEN.z), [GREEN.depthM, 0.03, GREEN.widthM]]);
    expect(pieces.filter((object) => overlap(pitch, object) && !object.id.startsWith('pitch-'))).toEqual([]);
  });

  test('has no gap round the pitch that a rolling ball fits through, and a goal at each end', () => {
    const spot = at(GREEN.x + 1.5, 0.5, GREEN.z);
    const toward = (angle) => [spot[0] + 20 * Math.sin(angle), spot[1], spot[2] + 20 * Math.cos(angle)];
    expect(steps(0, 6.28, 0.02).filter((angle) => isClear(spot, toward(angle), 0.3))).toEqual([]);
    const intoGoal = (end, depthM) =>
      isClear(at(GREEN.x + 2 * end, 0.75, GREEN.z), at(GREEN.x + depthM * end, 0.75, GREEN.z), 0.5);
    expect([-1, 1].map((end) => [intoGoal(end, 12), intoGoal(end, 13)])).toEqual([
      [true, false],
      [true, false],
    ]);
  });
});

describe("the island's props", () => {
  const props = island.objects.filter(({ asset }) => isPropKind(asset));
  const fixed = physics.createCollision(island.terrain);
  for (const [body, object] of island.objects.entries()) if (!props.includes(object)) fixed.setObject(body, object);
  const topOf = (object) => object.position[1] + sizeOf(object)[1];
  const bases = (prop) => (prop.asset === 'ball' ? [prop.position] : footprint(prop));

  test('each rest within 5 mm of the ground, a fixed object or other props', () => {
    const probeM = 0.02;
    const gapUnder = ([x, y, z]) => fixed.sweepBall([x, y + 0.25, z], [x, y - 0.75, z], probeM) - 0.25 + probeM;
    const isStacked = (prop) =>
      props.some((under) => Math.abs(topOf(under) - prop.position[1]) < 0.005 && overlap(prop, under));
    const unsettled = props.filter(
      (prop) => !isStacked(prop) && bases(prop).some((at) => Math.abs(gapUnder(at)) > 0.005),
    );
    expect(new Set(props.map(({ asset }) => asset))).toEqual(new Set(PROP_KINDS));
    expect(unsettled.map((prop) => [prop.id, bases(prop).map(gapUnder)])).toEqual([]);
  });

  test('are in nothing else', () => {
    const sharesHeight = (a, b) => a.position[1] < topOf(b) - 0.005 && b.position[1] < topOf(a) - 0.005;
    const isInProp = (prop) =>
      props.some((other) => other !== prop && sharesHeight(prop, other) && overlap(prop, other));
    const isInFixed = (prop) => {
      const waist = ([x, y, z]) => [x, y + sizeOf(prop)[1] / 2, z];
      return footprint(prop).some((corner) => fixed.sweepBall(waist(prop.position), waist(corner), 0.05) < 1);
    };
    expect(props.filter((prop) => isInProp(prop) || isInFixed(prop)).map(({ id }) => id)).toEqual([]);
  });
});

describe('a walker', () => {
  test('has a straight way 4 m wide to the nearest plane, within 80 m', () => {
    const [x, y, z] = byId('plane-1').position;
    const planes = pads.filter(({ asset }) => asset === 'plane').map(({ position }) => distance(position, origin));
    expect(Math.min(...planes)).toBe(planes[0]);
    expect(planes[0]).toBeLessThan(80);
    expect(isClear(at(0, 0.5, 0), [x, y + 0.5, z], 2)).toBe(true);
  });

  test('crosses the pitch by its ramps', () => {
    const to = at(GREEN.x + 1.25, 0, GREEN.z - 10);
    expect(distance(walk(at(GREEN.x + 1.25, 0, GREEN.z + 10), [{ to, seconds: 7.5 }]), to)).toBeLessThan(0.5);
  });

  test('jumps from post to post up to the terrace', () => {
    const posts = objects.filter(({ asset }) => asset === 'cylinder').map(({ position }) => position);
    const stops = [...posts, at(TERRACE.nearX, 0, TERRACE.z - 2)].map((to) => ({ to, jump: true, seconds: 1.5 }));
    const [x, y, z] = posts[0];
    const end = walk([x + 2.5, y, z], stops);
    expect(end[1] - origin[1]).toBeCloseTo(2, 1);
    expect(distance(end, stops.at(-1).to)).toBeLessThan(0.5);
  });
});

describe('the vehicles', () => {
  const rideFrom = ({ asset, position, rotation }) => ride(asset, { ...island, start: position, yaw: rotation[1] });

  test('differ in colour, and the two cars stand 10 to 20 m from the spawn point and over 14 m apart', () => {
    const cars = pads.filter(({ asset }) => asset === 'car').map(({ position }) => position);
    expect(cars.map((car) => Math.abs(distance(car, origin) - 15) <= 5)).toEqual([true, true]);
    expect(distance(...cars)).toBeGreaterThan(14);
    const colors = new Set(pads.map(({ asset, tint }) => `${asset} ${tint}`));
    expect(colors.size).toBe(5);
  });

  test('the throttle alone takes the first car up the main street and out of the village', () => {
    const states = rideFrom(byId('car-1')).holdUntil(({ position }) => position[2] > origin[2] + 76, { forward: 1 });
    expect(states.length).toBeLessThan(4 * STEP_HZ);
    expect(Math.min(...states.slice(150).map(groundSpeed))).toBeGreaterThan(24);
  });

  test('the throttle alone takes the second car over the jump, and it lands on the apron at speed', () => {
    const states = rideFrom(byId('car-2')).hold(5, { forward: 1 });
    expect(states.filter(({ airborne }) => airborne).length).toBeGreaterThan(30);
    expect(states.at(-1).airborne).toBe(false);
    expect(Math.min(...states.slice(150).map(groundSpeed))).toBeGreaterThan(24);
  });

  test('a car crosses the pitch by its ramps', () => {
    const car = ride('car', { ...island, start: at(GREEN.x, 0, GREEN.z + 12), yaw: Math.PI });
    expect(car.hold(3, { forward: 0.5 }).at(-1).position[2]).toBeLessThan(origin[2] + GREEN.z - 11);
  });

  test('a car comes back along the east road without touching anything', () => {
    expect(isClear(at(-56, 0.5, 32), at(0, 0.5, 32), 3.9)).toBe(true);
  });

  test.each(['plane-1', 'plane-2', 'plane-3'])('the throttle alone flies %s out to sea', (id) => {
    const states = rideFrom(byId(id)).hold(14, { forward: 1 });
    const heights = states.slice(300).map(({ position: [x, y, z] }) => y - heightAt(island.terrain, x, z));
    expect(states.at(-1).fate).toBe('sound');
    expect(Math.min(...heights)).toBeGreaterThan(5);
  });

  test('the first plane is lined up on the runway, whose width is clear on a glide of 1 in 6 from either end', () => {
    const [plane, runway] = [byId('plane-1'), byId('runway-1')];
    const [x, y, z] = runway.position;
    expect([plane.rotation, plane.position[2]]).toEqual([runway.rotation, z]);
    expect(distance(plane.position, runway.position)).toBeLessThan(runway.scale[2] / 2);
    const glides = [-1, 1].flatMap((end) => steps(-10, 10, 4).map((aside) => [end, aside]));
    // The runway's aiming marks are 80 m from its middle.
    const blocked = glides.filter(
      ([end, aside]) => !isClear([x + end * 380, y + 52, z + aside], [x + end * 80, y + 2, z + aside], 2),
    );
    expect(blocked).toEqual([]);
  });

  test.each([0, 4])('a plane goes through the hangar %i m above its floor', (heightM) => {
    const [x, y, z] = objects.find(({ asset }) => asset === 'hangar').position;
    const state = heightM > 0 ? { airspeed: 50, airborne: true } : {};
    const plane = ride('plane', { ...island, start: [x, y + heightM, z - 10], state });
    const states = plane.holdUntil(({ position, fate }) => position[2] > z + 14 || fate !== 'sound', { forward: 1 });
    expect(states.at(-1).fate).toBe('sound');
    expect(states.at(-1).position[1] - y).toBeGreaterThan(heightM - 1);
  });
});
