import { describe, expect, test } from 'vitest';
import { changes, groundSpeed, largest, rideMaker } from '../movement/vehicle.fixture.ts';
import { loadPhysics } from '../physics/index.ts';
import { heightAt, sampleTerrain } from '../terrain/terrain.ts';
import { island, objectsNamed, placeOn, steerToward } from './countryside.fixture.ts';
import { beside } from './placing.ts';
import { distanceFromLeg, roadRoute } from './route.ts';

const ride = rideMaker(await loadPhysics());
const route = roadRoute();
const tiles = objectsNamed('loop');
const TILE_TOP_M = 0.05;
/** From the middle of the road: to the middle of a jump, and to a line that just clears one. */
const LANES_M = { over: 2.1, past: -1.5 };
const mapDistance = (from, to) => Math.hypot(from[0] - to[0], from[2] - to[2]);
const jumps = objectsNamed('leap');

/** The lane in which the nearest jump ahead lies: 1 for the left. */
function jumpLane(leg) {
  const isAhead = ({ position }) =>
    route.slice(Math.max(0, leg - 3), leg + 40).some((at) => mapDistance(at, position) < 5);
  const jump = jumps.find(isAhead);
  if (!jump) return 0;
  const [left, right] = [1, -1].map((side) => beside(jump.position, jump.rotation[1], 0, side * LANES_M.over));
  const offRoute = (place) => Math.min(...route.map((at) => mapDistance(at, place)));
  return offRoute(left) > offRoute(right) ? 1 : -1;
}

/** At full throttle from gate to gate. */
function lap(laneM) {
  const line = route.map((at, leg) => beside(at, (tiles[leg] ?? tiles.at(-1)).rotation[1], 0, jumpLane(leg) * laneM));
  const car = ride('car', { ...island, start: [route[0][0], route[0][1] + TILE_TOP_M, route[0][2]] });
  const states = [];
  for (let next = 1; next < line.length && states.length < 60 * 60; ) {
    states.push(car.step({ forward: 1, right: steerToward(car.vehicle, line[next], 3) }));
    if (mapDistance(car.vehicle.position, line[next]) < 12) next++;
  }
  return states;
}

function furthestFromMiddle(states) {
  const fromMiddle = ([x, , z]) => Math.min(...route.slice(1).map((to, leg) => distanceFromLeg(route[leg], to, x, z)));
  return largest(states.filter((_, step) => step % 5 === 0).map(({ position }) => fromMiddle(position)));
}

test('the loop runs for 1 to 1.5 km, from one gate of the village to the other', () => {
  const lengthM = route.slice(1).reduce((sum, to, leg) => sum + mapDistance(route[leg], to), 0);
  expect(Math.abs(lengthM - 1250)).toBeLessThan(250);
  const [first, last] = [placeOn(tiles[0], [0, TILE_TOP_M, -4]), placeOn(tiles.at(-1), [0, TILE_TOP_M, 4])];
  expect(first).toEqual([0, 12.05, -492].map((value) => expect.closeTo(value, 1)));
  expect(last).toEqual([-56, 12.05, -536].map((value) => expect.closeTo(value, 1)));
});

describe('at full throttle', () => {
  test('a car passes the jumps, and neither leaves the road, slows nor bumps', () => {
    const states = lap(LANES_M.past);
    expect(mapDistance(states.at(-1).position, route.at(-1))).toBeLessThan(12);
    expect(furthestFromMiddle(states)).toBeLessThan(3);
    expect(Math.min(...states.slice(240).map(groundSpeed))).toBeGreaterThan(27);
    expect(states.filter(({ airborne }) => airborne).length).toBe(0);
    expect(60 * largest(changes(states.map(({ velocity }) => velocity[1])))).toBeLessThan(9);
  });

  test('a car takes every jump, and lands on the road at speed', () => {
    const states = lap(LANES_M.over);
    const landings = states.filter(
      (state, step) => !state.airborne && states[step - 1]?.airborne && states[step - 25].airborne,
    );
    expect(mapDistance(states.at(-1).position, route.at(-1))).toBeLessThan(12);
    expect(landings).toHaveLength(4);
    expect(furthestFromMiddle(states)).toBeLessThan(3.5);
    expect(Math.min(...states.slice(240).map(groundSpeed))).toBeGreaterThan(25);
  });
});

test('each tile reaches the next along both kerbs', () => {
  for (const [index, tile] of tiles.slice(0, -1).entries()) {
    for (const side of [-4, 4]) {
      const [end, start] = [placeOn(tile, [side, TILE_TOP_M, 4]), placeOn(tiles[index + 1], [side, TILE_TOP_M, -4])];
      const yaw = tile.rotation[1];
      expect((end[0] - start[0]) * Math.sin(yaw) + (end[2] - start[2]) * Math.cos(yaw)).toBeGreaterThan(0);
      expect(Math.abs(end[1] - start[1])).toBeLessThan(0.06);
    }
  }
});

const SURFACE = [-4, -2, 0, 2, 4].flatMap((x) => [-4, -2, 0, 2, 4].map((z) => [x, z]));

function heightsOver(terrain, tileY) {
  const points = tiles.flatMap((tile) => SURFACE.map(([x, z]) => placeOn(tile, [x, tileY, z])));
  return points.map(([x, y, z]) => y - heightAt(terrain, x, z));
}

test('no light shows under a tile', () => {
  expect(Math.max(...heightsOver(island.terrain, 0))).toBeLessThan(0);
});

test.each([4, 8, 16])('ground drawn with cells of %i m stays under the road', (cellM) => {
  const drawn = sampleTerrain(1792 / cellM + 1, cellM, (x, z) => heightAt(island.terrain, x, z));
  expect(Math.min(...heightsOver(drawn, TILE_TOP_M))).toBeGreaterThan(0.02);
});
