import { describe, expect, test } from 'vitest';
import { DEFAULT_CORRECTION_TUNING, isNetworkInputDriven, isNetworkSyncable } from '../index.ts';
import { plainReplica, stateOf, yawed, yawOf } from './plain.fixture.ts';

const DEGREE = Math.PI / 180;
const at = (x) => ({ position: [x, 0, 0] });
const MOVING = { velocity: [4, 0, 0] };
const share = (gain) => 1 - Math.exp(-gain / 60);

test('the defaults are as documented, and frozen', () => {
  expect(DEFAULT_CORRECTION_TUNING).toEqual({
    deadzone: 0.02,
    rotationDeadzone: DEGREE,
    snapDistance: 2,
    positionGain: 6,
    velocityGain: 4,
    rotationGain: 8,
    extrapolateMaxMs: 250,
    coastMaxMs: 1000,
  });
  expect(Object.isFrozen(DEFAULT_CORRECTION_TUNING)).toBe(true);
});

test('the guards ask for both methods, and take anything', () => {
  const syncable = plainReplica('dynamic').correction;
  const driven = { captureLocalInput() {}, applyRemoteInput() {} };
  const halves = [{ captureNetworkState() {} }, { applyRemoteInput() {}, captureLocalInput: true }];
  const entities = [syncable, driven, ...halves, null, undefined, 7, 'text'];
  expect(entities.filter(isNetworkSyncable)).toEqual([syncable]);
  expect(entities.filter(isNetworkInputDriven)).toEqual([driven]);
});

describe.each(['dynamic', 'kinematic', 'mover'])('a %s replica', (kind) => {
  test.each([
    ['at the deadzone', 'none', at(0.02)],
    ['just past it', 'blend', at(0.0201)],
    ['turned just under a degree', 'none', { rotation: yawed(0.999 * DEGREE) }],
    ['turned just over', 'blend', { rotation: yawed(1.001 * DEGREE) }],
    ['turned a full circle, which negates the quaternion', 'none', { rotation: [0, 0, 0, -1] }],
    ['turned right round, but in place', 'blend', { rotation: yawed(3) }],
    ['at the snap distance', 'blend', at(2)],
    ['just past it', 'snap', at(2.001)],
  ])('%s gives %s', (_, outcome, target) => {
    const replica = plainReplica(kind);
    expect(replica.apply(target)).toBe(outcome);
    expect(replica.written.size > 0).toBe(outcome !== 'none');
  });

  test('a demanded snap sets everything, even inside the deadzone and in a stall', () => {
    const replica = plainReplica(kind);
    const target = { ...at(0.01), rotation: yawed(0.01), velocity: [1, 2, 3], angularVelocity: [0, 1, 0] };
    expect(replica.apply(target, { snap: true })).toBe('snap');
    expect(replica.state).toEqual(stateOf(target));
    expect(replica.apply(target, { snap: true, sinceReceivedMs: 500 })).toBe('snap');
  });

  test.each([
    [-40, 0],
    [100, 0.1],
    [250, 0.25],
    [5000, 0.25],
  ])('a snapshot %d ms old is carried forward by %d s', (ageMs, seconds) => {
    const replica = plainReplica(kind);
    replica.apply({ ...MOVING, angularVelocity: [0, 2, 0] }, { ageMs, snap: true });
    expect(replica.state.position[0]).toBeCloseTo(4 * seconds, 9);
    expect(yawOf(replica.state.rotation)).toBeCloseTo(2 * seconds, 9);
    expect(replica.state.velocity).toEqual(MOVING.velocity);
  });

  test('tuning moves the boundaries', () => {
    expect(plainReplica(kind).apply(at(5), { tuning: { snapDistance: 5 } })).toBe('blend');
    expect(plainReplica(kind).apply(at(0.5), { tuning: { deadzone: 0.5 } })).toBe('none');
  });

  test('one whose simulation has blown up is set right, and drawn there', () => {
    const replica = plainReplica(kind);
    replica.correction.smooth(replica.state, 0);
    replica.state.position = [Number.NaN, 0, 0];
    expect(replica.apply(at(1))).toBe('snap');
    expect(replica.correction.smooth(replica.state, 16).position).toEqual([1, 0, 0]);
  });

  test('a snap is eased in what is drawn, unless it was never drawn or is cut', () => {
    const replica = plainReplica(kind);
    const drawAfter = (ms) => replica.correction.smooth(replica.state, ms);
    replica.apply(at(10));
    expect(drawAfter(16).position[0]).toBe(10);

    replica.apply({ ...at(15), rotation: yawed(1) });
    replica.apply({ ...at(20), rotation: yawed(2) });
    expect(drawAfter(0).position[0]).toBeCloseTo(10, 9);
    expect(yawOf(drawAfter(0).rotation)).toBeCloseTo(0, 9);
    expect(drawAfter(100).position[0]).toBeCloseTo(20 - 10 / Math.E, 9);
    expect(yawOf(drawAfter(0).rotation)).toBeCloseTo(2 - 2 / Math.E, 9);
    replica.correction.cut();
    expect(drawAfter(0).position[0]).toBe(20);
  });

  test('it keeps no array of the snapshot, which the next step is given again', () => {
    const replica = plainReplica(kind);
    const target = stateOf({ ...at(9), ...MOVING });
    replica.apply(target);
    for (const name of ['position', 'rotation', 'velocity', 'angularVelocity']) replica.state[name][0] = 77;
    expect(target).toEqual(stateOf({ ...at(9), velocity: [4, 0, 0] }));
  });
});

describe.each(['dynamic', 'mover'])('a %s replica in a silence', (kind) => {
  test.each([
    [{ sinceReceivedMs: 250 }, 'snap'],
    [{ sinceReceivedMs: 250.1 }, 'coast'],
    [{ sinceReceivedMs: 1000 }, 'coast'],
    [{ sinceReceivedMs: 1000.1 }, 'snap'],
    [{ sinceReceivedMs: 30, ageMs: 600 }, 'snap'],
    [{ ageMs: 600 }, 'snap'],
    [{ sinceReceivedMs: 500, tuning: { coastMaxMs: 0 } }, 'snap'],
    [{ sinceReceivedMs: 500, tuning: { extrapolateMaxMs: 500 } }, 'snap'],
  ])('with %j, far from a moving target, gives %s', (context, outcome) => {
    const replica = plainReplica(kind, at(-50));
    expect(replica.apply(MOVING, context)).toBe(outcome);
    expect(replica.written.size > 0).toBe(outcome !== 'coast');
  });

  test('coasts after a target that only spins, and not after one at rest', () => {
    expect(plainReplica(kind).apply({ angularVelocity: [0, 1, 0] }, { sinceReceivedMs: 500 })).toBe('coast');
    expect(plainReplica(kind).apply(at(1), { sinceReceivedMs: 500 })).toBe('blend');
  });

  test('is stopped by a snap past the coast window', () => {
    const replica = plainReplica(kind, { ...at(50), ...MOVING });
    replica.apply(MOVING, { ageMs: 1100, sinceReceivedMs: 1100 });
    expect(replica.state).toMatchObject({ position: [1, 0, 0], velocity: [0, 0, 0] });
  });
});

describe('a dynamic body', () => {
  test('blends through its velocity, and is woken for it', () => {
    const replica = plainReplica('dynamic', { sleeping: true });
    replica.apply({ ...at(1), ...MOVING, rotation: yawed(1), angularVelocity: [0, 2, 0] });
    expect(replica.state).toMatchObject({ position: [0, 0, 0], sleeping: false });
    expect(replica.state.velocity[0]).toBeCloseTo((4 + share(4) * 60) * share(6), 9);
    expect(yawOf(replica.state.rotation)).toBeCloseTo(share(8), 9);
    expect(replica.state.angularVelocity[1]).toBeCloseTo(2 * share(8), 9);
  });

  test.each([
    [false, 0.02, 'sleep'],
    [false, 0.0201, 'blend'],
    [true, 0.02, 'none'],
    [true, 0.0201, 'blend'],
  ])('sleeping %s, %d from a sleeping target, gives %s', (sleeping, error, outcome) => {
    const replica = plainReplica('dynamic', { sleeping, velocity: [sleeping ? 0 : 0.1, 0, 0] });
    expect(replica.apply({ ...at(error), sleeping: true })).toBe(outcome);
    expect(replica.state).toMatchObject({ velocity: [0, 0, 0], sleeping: sleeping || outcome === 'sleep' });
  });

  test('glides to a sleeping target, sleeps once, and is then left alone', () => {
    const replica = plainReplica('dynamic', MOVING);
    const outcomes = Array.from({ length: 90 }, () => {
      replica.step();
      return replica.apply({ ...at(1), ...MOVING, sleeping: true }, { ageMs: 400, sinceReceivedMs: 400 });
    });
    expect(outcomes.join()).toMatch(/^(blend,)+sleep(,none)+$/);
    expect(Math.abs(replica.state.position[0] - 1)).toBeLessThanOrEqual(0.02);
  });

  test('glides to where a silent owner left it, however much friction there is', () => {
    const replica = plainReplica('dynamic');
    const outcomes = Array.from({ length: 60 }, () => replica.apply(at(1), { sinceReceivedMs: 2000 }));
    expect(outcomes.join()).toMatch(/^(blend,)+none(,none)+$/);
  });

  test.each([true, false])('takes the sleep state %s in a snap', (sleeping) => {
    const replica = plainReplica('dynamic', { sleeping: !sleeping });
    replica.apply({ ...at(3), sleeping });
    expect(replica.state.sleeping).toBe(sleeping);
  });
});

describe('a kinematic body', () => {
  test('has its pose eased', () => {
    const replica = plainReplica('kinematic');
    replica.apply({ ...at(1), ...MOVING, rotation: yawed(1) });
    expect(replica.state.position[0]).toBeCloseTo(share(6), 9);
    expect(yawOf(replica.state.rotation)).toBeCloseTo(share(8), 9);
  });

  test('comes to rest at a target that has stopped', () => {
    const replica = plainReplica('kinematic', MOVING);
    for (let step = 0; step < 60; step++) {
      replica.apply(at(1));
      replica.step();
    }
    expect(replica.apply(at(1))).toBe('none');
  });

  test('neither coasts nor is put to sleep', () => {
    const replica = plainReplica('kinematic');
    expect(replica.apply({ sleeping: true })).toBe('none');
    expect(replica.apply({ ...at(5), ...MOVING }, { sinceReceivedMs: 500 })).toBe('snap');
    expect(replica.state.velocity).toEqual([0, 0, 0]);
  });
});

test("a mover's share of the error joins its next move, which a wall stops", () => {
  const [free, walled] = [plainReplica('mover'), plainReplica('mover', {}, 0.05)];
  for (const replica of [free, walled]) {
    replica.apply(at(1));
    expect(replica.state.position).toEqual([0, 0, 0]);
    replica.step();
  }
  expect(free.state.position[0]).toBeCloseTo(share(6), 9);
  expect(walled.state.position[0]).toBe(0.05);
});

test.each([{}, { snap: true }, { sinceReceivedMs: 500 }])('a static body is never touched, even with %j', (context) => {
  const replica = plainReplica('static');
  for (const target of [at(1), { ...at(9), ...MOVING }, { sleeping: true }]) {
    expect(replica.apply(target, context)).toBe('none');
  }
  expect(replica.written.size).toBe(0);
});
