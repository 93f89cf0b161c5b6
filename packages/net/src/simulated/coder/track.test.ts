import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitReader, BitWriter, WireError } from '../../wire/bits.ts';
import { Track } from './track.ts';

const levelsOf = (track, lanes) => Int32Array.from(lanes, (_, lane) => track.levelOf(lane));
const velocitiesOf = (track, lanes) => lanes.map((_, lane) => track.velocityOf(lane));

const RUNS = { seed: 7, numRuns: 400 };
const MOST_LEVELS = 2 ** 30;
const POSITION = { levels: 200_000, wraps: false };
const ANGLE = { levels: 360, wraps: true };

const anyLane = fc.record({
  levels: fc.oneof(fc.constantFrom(2, 3, 360, MOST_LEVELS), fc.integer({ min: 2, max: MOST_LEVELS })),
  wraps: fc.boolean(),
});
const anyLanes = fc.array(anyLane, { maxLength: 13, size: 'max' });

/** A lane either changes its velocity, by a little or a lot, or jumps to a share of its range. */
const anyChange = fc.oneof(
  { weight: 6, arbitrary: fc.record({ push: fc.integer({ min: -2, max: 2 }) }) },
  { weight: 3, arbitrary: fc.record({ push: fc.integer({ min: -200, max: 200 }) }) },
  { weight: 1, arbitrary: fc.record({ push: fc.integer({ min: -5000, max: 5000 }) }) },
  { weight: 1, arbitrary: fc.record({ jump: fc.constantFrom(0, 0.5, 1) }) },
);
const anyStory = anyLanes.chain((lanes) => {
  const changes = fc.array(anyChange, { minLength: lanes.length, maxLength: lanes.length });
  const updates = fc.array(fc.record({ changes, flagged: fc.boolean() }), { minLength: 1, maxLength: 40, size: 'max' });
  return fc.record({ lanes: fc.constant(lanes), updates });
});

function nextLevels(track, lanes, changes) {
  return Int32Array.from(lanes, ({ levels, wraps }, index) => {
    const { push, jump } = changes[index];
    if (push === undefined) return Math.floor(jump * (levels - 1));
    const reached = track.levelOf(index) + track.velocityOf(index) + push;
    return wraps ? ((reached % levels) + levels) % levels : Math.max(0, Math.min(levels - 1, reached));
  });
}

/** Puts what `write` makes between other bits, and checks that `read` takes exactly that much. */
function spliced(write, read, neighbours = 0) {
  const out = new BitWriter();
  const offset = neighbours % 8;
  out.bits(0, offset);
  write(out);
  out.bits(neighbours, 24);
  const input = new BitReader(out.finish());
  input.skip(offset);
  const result = read(input);
  expect(input.bits(24)).toBe(neighbours);
  expect(input.bitsLeft).toBeLessThan(8);
  return result;
}

function relay(host, viewer, next, flagged = false, neighbours = 0) {
  return spliced(
    (out) => host.encode(next, flagged, out),
    (input) => viewer.decode(input),
    neighbours,
  );
}

function bitsPerUpdate(lanes, levelsAt) {
  const track = new Track(lanes);
  const out = new BitWriter();
  track.reset(Int32Array.from(levelsAt(0)));
  for (let tick = 1; tick <= 500; tick++) track.encode(Int32Array.from(levelsAt(tick), Math.round), false, out);
  return out.bitLength / 500;
}

test('a viewer follows any motion exactly, whatever bits lie around each update', () => {
  const property = fc.property(anyStory, fc.nat(2 ** 24 - 1), ({ lanes, updates }, neighbours) => {
    const host = new Track(lanes);
    const viewer = new Track(lanes);
    for (const { changes, flagged } of updates) {
      const next = nextLevels(host, lanes, changes);
      expect(relay(host, viewer, next, flagged, neighbours)).toBe(flagged);
      expect(levelsOf(viewer, lanes)).toEqual(next);
      expect(velocitiesOf(viewer, lanes)).toEqual(velocitiesOf(host, lanes));
    }
  });
  fc.assert(property, RUNS);
});

test('a viewer can pick up from the state at any update, even with a track that was in use', () => {
  const property = fc.property(anyStory, fc.nat(), ({ lanes, updates }, joinAt) => {
    const host = new Track(lanes);
    const viewer = new Track(lanes);
    viewer.encode(new Int32Array(lanes.length).fill(1), false, new BitWriter());
    const missed = updates.slice(0, joinAt % updates.length);
    for (const { changes } of missed) host.encode(nextLevels(host, lanes, changes), false, new BitWriter());
    spliced(
      (out) => host.writeState(out),
      (input) => viewer.readState(input),
    );
    for (const { changes } of updates.slice(missed.length)) {
      relay(host, viewer, nextLevels(host, lanes, changes));
      expect(levelsOf(viewer, lanes)).toEqual(levelsOf(host, lanes));
    }
  });
  fc.assert(property, RUNS);
});

test('any bytes decode to levels in range, or throw a WireError', () => {
  const bytes = fc.uint8Array({ maxLength: 200, size: 'max' });
  const property = fc.property(anyLanes, bytes, fc.boolean(), (lanes, garbage, startsWithState) => {
    const track = new Track(lanes);
    track.reset(Int32Array.from(lanes, ({ levels }) => levels >> 1));
    const input = new BitReader(garbage);
    const readAll = () => {
      if (startsWithState) track.readState(input);
      for (;;) track.decode(input);
    };
    expect(readAll).toThrow(WireError);
    expect(lanes.every(({ levels }, index) => track.levelOf(index) >= 0 && track.levelOf(index) < levels)).toBe(true);
  });
  fc.assert(property, { ...RUNS, numRuns: 3000 });
});

test.each([false, true])('the widest lane can be crossed back and forth (wraps: %s)', (wraps) => {
  const lanes = [{ levels: MOST_LEVELS, wraps }];
  const host = new Track(lanes);
  const viewer = new Track(lanes);
  const top = MOST_LEVELS - 1;
  for (const level of [top, 0, top, 0, 0, top, top, MOST_LEVELS / 2, 0, MOST_LEVELS / 2 - 1, 0]) {
    relay(host, viewer, Int32Array.of(level));
    expect(viewer.levelOf(0)).toBe(level);
  }
});

test('an angle moves the short way round', () => {
  const host = new Track([ANGLE]);
  const viewer = new Track([ANGLE]);
  relay(host, viewer, Int32Array.of(357));
  expect(viewer.velocityOf(0)).toBe(-3);
  relay(host, viewer, Int32Array.of(2));
  expect(viewer.velocityOf(0)).toBe(5);
});

test('reset forgets all motion, and ignores entries past the last lane', () => {
  const used = new Track([POSITION]);
  const fresh = new Track([POSITION]);
  for (const level of [40, 90, 300]) used.encode(Int32Array.of(level), false, new BitWriter());
  used.reset(Int32Array.of(7, 99));
  fresh.reset(Int32Array.of(7));
  expect(used).toEqual(fresh);
  expect([used.levelOf(0), used.velocityOf(0)]).toEqual([7, 0]);
});

test('standing, walking and circling each cost a few bits', () => {
  const lanes = [POSITION, POSITION, POSITION, ANGLE];
  const circling = (tick) => [
    5000 + 900 * Math.sin(tick / 30),
    0,
    5000 + 900 * Math.cos(tick / 30),
    (tick * 1.9) % 359,
  ];
  expect(bitsPerUpdate(lanes, () => [500, 20, 500, 90])).toBe(1);
  expect(bitsPerUpdate(lanes, (tick) => [tick * 8.3, 20, tick * 5.6, 56])).toBeLessThan(3);
  expect(bitsPerUpdate(lanes, circling)).toBeLessThan(6);
});

test('the bit format stays as the protocol states it', () => {
  const track = new Track([POSITION, POSITION, POSITION, ANGLE, ANGLE]);
  const out = new BitWriter();
  for (let tick = 0; tick < 12; tick++) {
    track.encode(Int32Array.of(tick * 8.3, 3 * tick * tick, 700, (360 - tick * 5) % 360, 0), tick === 6, out);
  }
  track.writeState(out);
  expect(Buffer.from(out.finish()).toString('hex')).toMatchInlineSnapshot(
    `"c00afaff9aad84f5e4dbc0b04060062ecc4f109e20016c20e9802d607e21060c00af3f3117e00f80"`,
  );
});
