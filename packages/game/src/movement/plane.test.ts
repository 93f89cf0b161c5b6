import { describe, expect, test } from 'vitest';
import { loadPhysics } from '../physics/index.ts';
import { flatTerrain, halfExtentM } from '../terrain/terrain.ts';
import { MAX_STEER } from './controls.ts';
import { CEILING_M } from './flight.ts';
import { GROUND, piece } from './scene.fixture.ts';
import { changes, groundSpeed, largest, rideMaker } from './vehicle.fixture.ts';
import { forwardSpeed } from './vehicle-state.ts';

const ride = rideMaker(await loadPhysics());
const THROTTLE = { forward: 1 };
const heightOf = ({ position }) => position[1] - GROUND;
const isDown = ({ airborne, fate }) => !airborne || fate !== 'sound';

function flying(heightM, options = {}) {
  return ride('plane', { start: [0, GROUND + heightM, 0], state: { airborne: true, airspeed: 60 }, ...options });
}

describe.each([0.5, 1, 4])('at scale %d', (scale) => {
  test('the throttle alone lifts it off at 25 m/s within 40 m, and it levels out well above the ground', () => {
    const plane = ride('plane', { scale });
    const liftOff = plane.holdUntil(({ airborne }) => airborne, THROTTLE).at(-1);
    expect(groundSpeed(liftOff)).toBeCloseTo(25, 0);
    expect(liftOff.position[2]).toBeLessThan(40);
    const climb = plane.hold(6, THROTTLE);
    expect(climb.filter(isDown)).toEqual([]);
    expect(Math.min(...changes(climb.map(heightOf)))).toBeGreaterThan(-0.005);
    expect(heightOf(climb.at(-1))).toBeGreaterThan(15);
    expect(climb.at(-1)).toMatchObject({ pitch: 0, velocity: [0, 0, 60] });
  });

  test.each([
    ['the throttle cut', {}],
    ['the brake held', { forward: -1 }],
    ['nobody aboard', null],
  ])('with %s it glides down, lands gently and stops', (_, controls) => {
    const plane = flying(40, { scale });
    const glide = plane.holdUntil(isDown, controls);
    expect(glide.length / 60).toBeLessThan(16);
    expect(glide.at(-2).velocity[1]).toBeGreaterThan(-3.5);
    const rollOut = plane.hold(4, controls && {});
    expect(rollOut.filter(({ airborne }) => airborne)).toEqual([]);
    expect(rollOut.at(-1)).toMatchObject({ fate: 'sound', velocity: [0, 0, 0] });
    expect(heightOf(rollOut.at(-1))).toBeCloseTo(0, 2);
  });

  test('a shallow dive at top speed lands, and a full one crashes unless it has slowed', () => {
    const after = (controls) => {
      const plane = flying(90, { scale });
      plane.holdUntil(isDown, controls);
      return plane.hold(1, controls).at(-1);
    };
    expect(after({ forward: 1, climb: -0.5 })).toMatchObject({ fate: 'sound', airborne: false });
    expect(after({ forward: 1, climb: -1 }).fate).toBe('crashed');
    expect(after({ forward: -1, climb: -1 })).toMatchObject({ fate: 'sound', airborne: false });
  });

  test('it lands in a full turn', () => {
    const plane = flying(20, { scale });
    const last = plane.hold(20, { right: MAX_STEER }).at(-1);
    expect(last).toMatchObject({ fate: 'sound', airborne: false });
    expect(last.roll).toBeCloseTo(0, 2);
  });
});

test('it taxis, steers and reverses on the ground, where climbing and stepping do nothing', () => {
  const plane = ride('plane');
  const taxi = plane.hold(2, { forward: 0.15, right: 1, climb: 1, stepUp: true });
  expect(largest(taxi.map(heightOf))).toBe(0);
  expect(taxi.at(-1).yaw).toBeLessThan(-1);
  expect(forwardSpeed(plane.hold(3, { forward: -1 }).at(-1))).toBeCloseTo(-4, 2);
});

test.each([1, -1])('holding climb %i eases the pitch at 3.5 per second to 0.28 rad, where it stays', (climb) => {
  const plane = flying(250);
  const held = plane.hold(8, { forward: 1, climb });
  const pitches = held.map(({ pitch }) => pitch * climb);
  for (const [step, pitch] of pitches.entries()) {
    expect(pitch).toBeCloseTo(0.28 * (1 - Math.exp((-3.5 * (step + 1)) / 60)), 2);
  }
  expect(Math.min(...changes(pitches))).toBe(0);
  expect(new Set(pitches.slice(180)).size).toBe(1);
  for (const { velocity, pitch } of held) {
    expect(velocity[1]).toBeCloseTo(60 * Math.sin(pitch), 2);
    expect(Math.hypot(...velocity)).toBeCloseTo(60, 2);
  }
  expect(plane.hold(2, THROTTLE).at(-1).pitch).toBe(0);
});

test.each([1, -1, MAX_STEER])('a minute of climbing and steering %d banks into the turn, and never flips', (right) => {
  const states = flying(20).hold(60, { forward: 1, climb: 1, right }).slice(120);
  const turns = changes(states.map(({ yaw }) => yaw)).map((turn) => Math.asin(Math.sin(turn)));
  expect(largest(turns.map((turn) => turn * 60 + 0.85 * right))).toBeLessThan(0.01);
  expect(largest(states.map(({ roll }) => roll - 0.45 * right))).toBeLessThan(0.001);
  expect(largest(states.map(({ pitch }) => pitch))).toBeCloseTo(0.28, 3);
  expect(largest(states.map(({ yaw, velocity: [x, , z] }) => Math.sin(Math.atan2(x, z) - yaw)))).toBeLessThan(0.001);
  expect(largest(states.map(({ position }) => position[1]))).toBeCloseTo(CEILING_M, 0);
});

describe('altitude steps', () => {
  const flick = (plane, press) => [plane.step({ ...THROTTLE, [press]: true }), ...plane.hold(17 / 60, THROTTLE)];

  test('one is 1.8 m, flown smoothly in 0.3 s, and quick ones add up', () => {
    const plane = flying(20);
    const heights = [20, 20, ...flick(plane, 'stepUp').map(heightOf), heightOf(plane.step(THROTTLE))];
    expect(heights.at(-2)).toBeCloseTo(21.8, 2);
    expect(largest(changes(changes(heights)))).toBeLessThan(0.035);
    plane.step({ ...THROTTLE, stepDown: true });
    expect(heightOf(flick(plane, 'stepDown').at(-1))).toBeCloseTo(18.2, 2);
  });

  test('they stop 1.5 m over the ground or an object, and under the ceiling', () => {
    const endsAt = (plane, press) => heightOf([1, 2, 3].flatMap(() => flick(plane, press)).at(-1));
    expect(endsAt(flying(4), 'stepDown')).toBeCloseTo(1.5, 2);
    expect(endsAt(flying(1), 'stepDown')).toBe(1);
    expect(endsAt(flying(14, { objects: [piece('block', [0, GROUND, 0], [50, 10, 500])] }), 'stepDown')).toBeCloseTo(
      11.5,
      2,
    );
    expect(endsAt(flying(CEILING_M - 3), 'stepUp')).toBeCloseTo(CEILING_M - GROUND, 2);
  });

  test('they collide with a thin roof', () => {
    const plane = flying(10, { objects: [piece('block', [0, GROUND + 12.6, 0], [50, 0.02, 500])] });
    const last = flick(plane, 'stepUp').at(-1);
    expect(heightOf(last)).toBeCloseTo(10.5, 1);
    expect(last.fate).toBe('sound');
  });
});

test('half a second of neutral controls at any moment of a take-off wrecks nothing', () => {
  for (let seconds = 2; seconds < 7; seconds += 0.25) {
    const plane = ride('plane');
    plane.hold(seconds, THROTTLE);
    plane.hold(0.5);
    const last = plane.hold(5, THROTTLE).at(-1);
    expect(last).toMatchObject({ fate: 'sound', airborne: true });
    expect(heightOf(last)).toBeGreaterThan(8);
  }
});

test('it is turned back before any edge or corner, however it is steered', () => {
  const terrain = flatTerrain({ cellM: 12 });
  for (let eighth = 0; eighth < 8; eighth++) {
    for (const bias of [0, 0.1, -0.1]) {
      const plane = flying(50, { terrain, yaw: (eighth * Math.PI) / 4 });
      const states = Array.from({ length: 900 }, () => {
        const { position, yaw } = plane.vehicle;
        const outward = Math.sin(yaw - Math.atan2(position[0], position[2]) + bias);
        return plane.step({ forward: 1, right: plane.vehicle.position[2] === 0 ? 0 : 5 * outward });
      });
      const furthestM = largest(states.flatMap(({ position: [x, , z] }) => [x, z]));
      expect(furthestM).toBeGreaterThan(halfExtentM(terrain) - 150);
      expect(furthestM).toBeLessThan(halfExtentM(terrain) - 10);
    }
  }
});

test('it cannot taxi off the edge, nor fly out of a world too small to turn in', () => {
  const terrain = flatTerrain({ samples: 17 });
  for (const forward of [0.3, 1]) {
    const states = ride('plane', { terrain }).hold(10, { forward });
    expect(largest(states.flatMap(({ position: [x, , z] }) => [x, z]))).toBeLessThan(32);
    expect(states.at(-1).fate).toBe('sound');
  }
});

test('a slow bump is harmless, the sea sinks it, and rolling off a roof ends in a landing', () => {
  const wall = piece('block', [0, GROUND, 20], [50, 9, 1]);
  expect(
    ride('plane', { objects: [wall] })
      .hold(5, { forward: 0.15 })
      .at(-1).fate,
  ).toBe('sound');
  expect(
    flying(10, { terrain: flatTerrain({ heightM: -14, cellM: 60 }) })
      .hold(15, null)
      .at(-1).fate,
  ).toBe('crashed');
  const plane = ride('plane', { objects: [piece('block', [0, GROUND, 0], [20, 15, 20])], start: [0, GROUND + 15, 0] });
  expect(plane.hold(3, { forward: 0.2 }).at(-1).airborne).toBe(true);
  expect(plane.hold(12).at(-1)).toMatchObject({ fate: 'sound', airborne: false });
});
