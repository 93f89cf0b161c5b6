import { expect, test } from 'vitest';
import { NO_UPLOADS, objectAt } from '../build.fixture.ts';
import { formatDegrees } from './numbers.ts';
import { moved, patchesBetween, resized, turned } from './transform.ts';
import { applyTyped, shownValue } from './typed-values.ts';

const pair = [objectAt('a', [0, 2, 0]), objectAt('b', [4, 5, 0])];
const pad = objectAt('pad', [0, 0, 0], { asset: 'car' });

test('a move is rounded to millimetres, and leaves the other axes exactly as they were', () => {
  const [object] = moved([objectAt('a', [1, 2.015625, 0])], [0.12345, 0, 0]);
  expect(object.position).toEqual([1.123, 2.015625, 0]);
});

test('a group turns about its middle, and four quarter turns bring it back', () => {
  const quarter = (objects) => turned(objects, 1, Math.PI / 2);
  expect(quarter(pair).map(({ position }) => position)).toEqual([
    [2, 2, 2],
    [2, 5, -2],
  ]);
  const round = quarter(quarter(quarter(quarter(pair))));
  expect(round.map(({ position }) => position)).toEqual(pair.map(({ position }) => position));
  expect(round[0].rotation.map(formatDegrees)).toEqual(['0', '0', '0']);
});

test('a tilt is about the world’s axis, and a pad stays level', () => {
  const sideways = objectAt('a', [0, 0, 0], { rotation: [0, Math.PI / 2, 0] });
  const [object, level] = turned([sideways, pad], 0, Math.PI / 6);
  expect(object.rotation.map(formatDegrees)).toEqual(['0', '90', '30']);
  expect(level.rotation).toEqual([0, 0, 0]);
});

test('one object stretches along an axis, but a group grows all round from its base', () => {
  expect(resized([pair[0]], 1, 3, NO_UPLOADS)[0]).toMatchObject({ position: [0, 2, 0], scale: [1, 3, 1] });
  expect(resized(pair, 1, 2, NO_UPLOADS)).toMatchObject([
    { position: [-2, 2, 0], scale: [2, 2, 2] },
    { position: [6, 8, 0], scale: [2, 2, 2] },
  ]);
});

test('a resize stops at the limits, even when dragged through the middle', () => {
  expect(resized([pad], 0, 9, NO_UPLOADS)[0].scale).toEqual([4, 4, 4]);
  expect(resized([pad, pair[0]], null, 0.1, NO_UPLOADS)[1].scale).toEqual([0.5, 0.5, 0.5]);
  expect(resized([pair[0]], 0, -2, NO_UPLOADS)[0].scale).toEqual([0.001, 1, 1]);
});

test('patches carry only what changed', () => {
  const before = [{ ...pair[0], tint: '#ff0000', collision: 'hull' }, pair[1]];
  expect(patchesBetween(before, pair)).toEqual([{ id: 'a', tint: null, collision: 'mesh' }]);
  expect(patchesBetween(pair, moved(pair, [1, 0, 0]))[1]).toEqual({ id: 'b', position: [5, 5, 0] });
});

test('a typed position moves a group as one, and other numbers go to each object', () => {
  const type = (field, text) => applyTyped(pair, field, text, NO_UPLOADS).objects;
  expect(type({ property: 'position', axis: 0 }, '10,5').map(({ position }) => position[0])).toEqual([8.5, 12.5]);
  expect(shownValue(type({ property: 'rotation', axis: 1 }, '450'), { property: 'rotation', axis: 1 })).toBe('90');
  expect(type({ property: 'scale', axis: 2 }, '3')[1].scale).toEqual([1, 1, 3]);
  expect(type({ property: 'scale', axis: 2, keepsProportions: true }, '3')[1].scale).toEqual([3, 3, 3]);
  expect(shownValue([pad, { ...pad, scale: [2, 2, 2] }], { property: 'scale', axis: 0 })).toBe('');
});

test.each([
  [pair, 'position', 'far', '"far" is not a number'],
  [pair, 'position', '5000', 'from -4096 to 4096'],
  [pair, 'scale', '0', 'from 0.001 to 4096'],
  [[pad], 'scale', '5', 'from 0.5 to 4'],
])('a bad number is refused with its cause (%#)', (objects, property, text, cause) => {
  expect(applyTyped(objects, { property, axis: 0 }, text, NO_UPLOADS)).toEqual({
    refusal: expect.stringContaining(cause),
  });
});
