import { expect, test } from 'vitest';
import { parseTrace, readTrace } from './trace-file.ts';

const FRAME = [-1.5, 0, 2, 0.3, 0, 0, 1];
const TRACE = { n: 1, size: 10, radius: null, warm: 1, frames: [FRAME, FRAME] };

test('a trace may open with a byte-order mark', () => {
  const trace = parseTrace('walk', `\uFEFF${JSON.stringify(TRACE)}`);
  const frame = Float64Array.from(FRAME);
  expect(trace).toEqual({ name: 'walk', entityCount: 1, radius: null, warm: 1, frames: [frame, frame] });
});

test.each([
  [{ n: 0 }, '"n" must be'],
  [{ size: '10' }, '"size" must be'],
  [{ radius: undefined }, '"radius" must be'],
  [{ frames: [] }, '"frames" must be'],
  [{ warm: 2 }, '"warm" must be a whole number from 0 to 1'],
  [{ frames: [FRAME, [1, 2]] }, 'frame 1 must be an array of 7 numbers'],
  [{ frames: [FRAME, FRAME.with(2, null)] }, 'value 2 of frame 1 is not a finite number'],
  [{ frames: [FRAME.with(6, 0.5), FRAME] }, 'value 6 of frame 0 is an animation'],
])('a trace with %j is refused by name', (fault, message) => {
  expect(() => parseTrace('bad', JSON.stringify({ ...TRACE, ...fault }))).toThrow(message);
});

test('other text, and a missing file, are refused', () => {
  expect(() => parseTrace('bad', '{"n": 1')).toThrow('it is not JSON');
  expect(() => parseTrace('bad', 'null')).toThrow('it must be an object');
  expect(() => readTrace('no-such-trace.json')).toThrow(/Cannot use the trace no-such-trace.json: ENOENT/);
});
