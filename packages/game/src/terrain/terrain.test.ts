import { expect, test } from 'vitest';
import { heightAt, sampleTerrain } from './terrain.ts';

test('a plane is reproduced between samples, and held level beyond the edges', () => {
  const terrain = sampleTerrain(5, 4, (x, z) => x / 2 - z / 4);
  expect(heightAt(terrain, 1, -6.5)).toBe(2.125);
  expect(heightAt(terrain, 8, 8)).toBe(2);
  expect(heightAt(terrain, 100, -100)).toBe(6);
});

test('cells fold along the diagonal on which x and z both rise', () => {
  const spike = sampleTerrain(5, 4, (x, z) => (x === 0 && z === 0 ? 8 : 0));
  expect([heightAt(spike, 2, 2), heightAt(spike, -2, -2)]).toEqual([4, 4]);
  expect([heightAt(spike, 2, -2), heightAt(spike, -2, 2)]).toEqual([0, 0]);
});
