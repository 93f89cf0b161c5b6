import { expect, test } from 'vitest';
import { record } from '../../wire/compound-fields.ts';
import { number } from '../../wire/continuous-fields.ts';
import { Timeline } from './timeline.ts';

test('a state from before all that it had replaces them, and holds', () => {
  const timeline = new Timeline(record({ x: number({ min: 0, max: 9 }) }));
  timeline.add(1000).x = 1;
  timeline.add(1050).x = 2;
  timeline.add(50).x = 7;
  expect(timeline.sample(1100, 250, {})).toEqual({ x: 7 });
});
