import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Views } from './views.ts';

test('the grid finds exactly those within the radius', () => {
  const metres = fc.integer({ min: -300, max: 300 });
  const anyPlaces = fc.array(fc.tuple(metres, metres), { minLength: 1, maxLength: 40, size: 'max' });
  const property = fc.property(anyPlaces, fc.constantFrom(null, 0.5, 25, 100, 5000), (places, radius) => {
    const frame = Float64Array.from(places.flatMap(([x, z]) => [x, 0, z, 0, 0, 0, 0]));
    const views = new Views({ name: 'scatter', entityCount: places.length, radius, warm: 0, frames: [frame] });
    const seen = new Int32Array(places.length);
    views.update(frame);
    for (const [viewer, [x, z]] of places.entries()) {
      const isNear = (entity) => (places[entity][0] - x) ** 2 + (places[entity][1] - z) ** 2 <= (radius ?? 1e9) ** 2;
      const found = seen.slice(0, views.collect(viewer, seen)).sort();
      expect([...found]).toEqual([...places.keys()].filter(isNear));
    }
  });
  fc.assert(property, { seed: 5 });
});
