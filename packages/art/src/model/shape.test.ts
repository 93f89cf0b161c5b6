import { expect, test } from 'vitest';
import { plate } from './reliefs.ts';
import { box } from './solids.ts';

const crate = box(0xffffff, 1, 1, 1, 0.1).move(0, 0, 2);
const label = plate(0, 0.2, 0.2).scale(1, 1, 0);
const depths = (shape) => shape.faces.flatMap(({ corners }) => corners.map(({ z }) => z));

test('a relief lands on the front or the back of a surface', () => {
  expect(depths(label.onto(crate))).toEqual(Array(4).fill(expect.closeTo(2.5)));
  expect(depths(label.ontoBack(crate))).toEqual(Array(4).fill(expect.closeTo(1.5)));
});

test('a relief that misses its surface says where', () => {
  expect(() => label.move(3, 0, 0).onto(crate)).toThrow('misses its surface at x=3.100, y=-0.100');
});
