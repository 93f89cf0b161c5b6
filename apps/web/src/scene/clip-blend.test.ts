import { ANIMATIONS } from '@wingyard/game';
import { expect, test } from 'vitest';
import { ClipBlend } from './clip-blend.ts';

test('the first clip counts fully at once', () => {
  const blend = new ClipBlend();
  blend.advance('run', 7, 0.001);
  expect([blend.weightOf('run'), blend.weightOf('idle')]).toEqual([1, 0]);
});

test('weights add up to 1 through changes that interrupt each other, and end on the last', () => {
  const blend = new ClipBlend();
  for (const animation of ['idle', 'walk', 'run', 'jump', 'run', 'idle']) {
    blend.advance(animation, 3, 0.04);
    expect(ANIMATIONS.reduce((sum, name) => sum + blend.weightOf(name), 0)).toBeCloseTo(1);
  }
  expect(blend.weightOf('jump')).toBeGreaterThan(0);
  blend.advance('idle', 0, 0.16);
  expect(ANIMATIONS.filter((name) => blend.weightOf(name) > 0)).toEqual(['idle']);
});

test('strides follow the speed, and loop', () => {
  const blend = new ClipBlend();
  blend.advance('walk', 1.5, 1);
  expect(blend.timeOf('walk', 0.8)).toBeCloseTo(0.5);
  blend.advance('walk', 3, 0.5);
  expect(blend.timeOf('walk', 0.8)).toBeCloseTo(0.2);
});

test('a creep does not skate', () => {
  const blend = new ClipBlend();
  blend.advance('walk', 0.6, 1);
  expect(blend.timeOf('walk', 0.8)).toBeCloseTo(0.2);
});

test('death holds its last pose, and a second jump starts from the beginning', () => {
  const blend = new ClipBlend();
  blend.advance('death', 0, 2.5);
  expect(blend.timeOf('death', 1)).toBe(1);
  blend.advance('jump', 0, 0.6);
  blend.advance('idle', 0, 0.02);
  blend.advance('jump', 0, 0.02);
  expect(blend.timeOf('jump', 0.5)).toBeCloseTo(0.02);
});
