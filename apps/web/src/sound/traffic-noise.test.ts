import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { sampleTerrain } from '../../../../packages/game/src/terrain/terrain.ts';
import { Ear } from './ear.ts';
import { findShore, windAt } from './outdoors.ts';
import { MAX_ENGINES, TrafficNoise } from './traffic-noise.ts';

function car(x, changes = {}, velocity = new Vector3()) {
  const vehicle = { kind: 'car', position: [x, 0, 0], rotation: [0, 0, 0], speed: 0, scale: 1, driver: 1, ...changes };
  return { vehicle, velocity, surface: 'hard', skid: 0, isBoosting: false };
}

/** Gives a function that plays a second of these vehicles, and gives the engines that are connected, loudest first. */
function street() {
  const engines = Array.from({ length: MAX_ENGINES }, () => {
    const engine = {
      output: { connect: () => (engine.isConnected = true), disconnect: () => (engine.isConnected = false) },
      play: ({ hz }, gain, pan) => Object.assign(engine, { hz, gain, pan }),
      fade: () => (engine.gain = 0),
    };
    return engine;
  });
  const traffic = new TrafficNoise(null, new Ear(), engines);
  return (...motions) => {
    for (let frame = 0; frame < 60; frame++) {
      for (const motion of motions) traffic.follow(motion);
      traffic.update(1 / 60, true, new Vector3());
    }
    return engines.filter(({ isConnected }) => isConnected).sort((a, b) => b.gain - a.gain);
  };
}

test('the nearest four are heard, a nearer one takes over, and an empty street costs nothing', () => {
  const hear = street();
  const cars = [90, -60, 40, 80, -10, 25].map((x) => car(x));
  const sides = (engines) => engines.map(({ pan }) => Math.sign(pan));
  expect(sides(hear(...cars))).toEqual([-1, 1, 1, -1]);
  expect(sides(hear(...cars, car(5)))).toEqual([1, -1, 1, 1]);
  expect(hear(car(5, { driver: null }), car(5, { frozen: true }), car(120))).toEqual([]);
});

test.each(['car', 'plane'])('a %s rises in pitch with speed, and as it comes nearer', (kind) => {
  const pitchOf = (speed, closing = 0) => street()(car(20, { kind, speed }, new Vector3(-closing, 0, 0)))[0].hz;
  expect(pitchOf(8)).toBeGreaterThan(1.3 * pitchOf(0));
  expect(pitchOf(35)).toBeGreaterThan(1.15 * pitchOf(8));
  expect(pitchOf(35, 35) / pitchOf(35)).toBeCloseTo(1.05, 2);
});

test('wind grows with speed and with height', () => {
  expect(windAt(10, 60)).toBeGreaterThan(5 * windAt(10, 0));
  expect(windAt(300, 0)).toBeGreaterThan(3 * windAt(10, 0));
});

test('surf comes from the nearest shore, by land or by sea, and not from far inland', () => {
  const terrain = sampleTerrain(65, 8, (_, z) => (50 - z) / 8);
  const shore = new Vector3();
  const shoreFrom = (z) =>
    findShore(terrain, new Vector3(0, 5, z), shore) && shore.toArray().map((at) => Math.round(at) + 0);
  expect([20, 90, -100].map(shoreFrom)).toEqual([[0, 0, 50], [0, 0, 50], false]);
});
