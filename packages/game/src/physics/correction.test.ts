/** The library's correction, acting on real Jolt bodies and on the Jolt character. */
import { DEFAULT_CORRECTION_TUNING, MoverCorrection, RigidBodyCorrection } from '@wingyard/net';
import { describe, expect, test } from 'vitest';
import { offset } from '../math/vector.ts';
import { piece } from '../movement/scene.fixture.ts';
import { flatTerrain } from '../terrain/terrain.ts';
import { Arena, loadJolt } from './jolt.ts';
import { createBodyTools, JoltBody } from './jolt-body.ts';
import { JoltCollision } from './jolt-collision.ts';
import { LAYER, Space } from './space.ts';

const DEGREE = Math.PI / 180;
const STILL = [0, 0, 0];
const jolt = await loadJolt({});
const arena = new Arena(jolt);
const space = new Space(arena);
const tools = createBodyTools(arena, space.bodies);
const cube = arena.hold(new jolt.BoxShape(arena.vector(0.5, 0.5, 0.5)));
const collision = new JoltCollision(jolt, flatTerrain());
const MOTIONS = {
  dynamic: jolt.EMotionType_Dynamic,
  kinematic: jolt.EMotionType_Kinematic,
  static: jolt.EMotionType_Static,
};
space.system.SetGravity(arena.vector());
collision.setObject(0, piece('block', [-2, 2, 0], [1, 4, 8]));

const yawed = (radians) => [0, Math.sin(radians / 2), 0, Math.cos(radians / 2)];
const yawOf = ({ rotation }) => 2 * Math.atan2(rotation[1], rotation[3]);
const near = (values) => values.map((value) => expect.closeTo(value, 4));

function stateAt(x, more = {}) {
  return { position: [x, 2, 0], rotation: yawed(0), velocity: STILL, angularVelocity: STILL, sleeping: false, ...more };
}

/** One at a time, awake at `stateAt(0)`, with no gravity. */
function bodyReplica(motion) {
  if (space.system.GetNumBodies() > 0) space.removeBody(0);
  const upright = jolt.Quat.prototype.sIdentity();
  const settings = new jolt.BodyCreationSettings(cube, arena.point(0, 2, 0), upright, MOTIONS[motion], LAYER.props);
  const body = new JoltBody(tools, space.createBody(0, arena.own(settings)));
  body.setSleeping(false);
  return { body, read: () => body.read(), correction: new RigidBodyCorrection(body), step: (s) => space.step(s) };
}

function moverReplica() {
  const { sleeping: _, ...start } = stateAt(0);
  let state = start;
  let nudge = STILL;
  const correction = new MoverCorrection({
    read: () => structuredClone(state),
    place: (placed) => (state = placed),
    nudge: (by) => (nudge = by),
    setRotation: (rotation) => (state.rotation = rotation),
  });
  function step(seconds) {
    const velocity = offset(state.velocity, nudge, 1 / seconds);
    const move = { position: state.position, velocity, seconds, hugGround: true, climbSteps: true };
    state.position = collision.moveCharacter(move).position;
    nudge = STILL;
  }
  return { read: () => structuredClone(state), correction, step };
}

const replicaOf = (kind) => (kind === 'mover' ? moverReplica() : bodyReplica(kind));

function apply({ correction }, target, { tuning, ...more } = {}) {
  const context = { ageMs: 0, dt: 1000 / 60, snap: false, ...more };
  return correction.applyNetworkState(target, { ...context, tuning: { ...DEFAULT_CORRECTION_TUNING, ...tuning } });
}

function follow(replica, target, seconds, stepHz = 60) {
  for (let step = 0; step < seconds * stepHz; step++) {
    apply(replica, target, { dt: 1000 / stepHz });
    replica.step(1 / stepHz);
  }
  return replica.read();
}

const moving = stateAt(1, { velocity: [2, 0, 0] });
const asleep = (x) => stateAt(x, { sleeping: true });

describe.each(['dynamic', 'kinematic', 'static', 'mover'])('a %s replica', (kind) => {
  const coast = (otherwise) => (kind === 'kinematic' ? otherwise : 'coast');
  const cases = [
    ['just inside the deadzone', stateAt(0.0199), {}, 'none'],
    ['just outside it', stateAt(0.0201), {}, 'blend'],
    ['turned by just under a degree', stateAt(0, { rotation: yawed(0.99 * DEGREE) }), {}, 'none'],
    ['turned by just over', stateAt(0, { rotation: yawed(1.01 * DEGREE) }), {}, 'blend'],
    ['at the snap distance', stateAt(2), {}, 'blend'],
    ['just past it', stateAt(2.001), {}, 'snap'],
    ['with a snap demanded', stateAt(0), { snap: true }, 'snap'],
    ['carried for 250 ms at most', stateAt(-1, { velocity: [4, 0, 0] }), { ageMs: 900 }, 'none'],
    ['on a slow but steady link', moving, { ageMs: 900, sinceReceivedMs: 250 }, 'blend'],
    ['just stalled', moving, { sinceReceivedMs: 251 }, coast('blend')],
    ['at the end of the coast window', moving, { sinceReceivedMs: 1000 }, coast('blend')],
    ['just past the window', moving, { sinceReceivedMs: 1001 }, 'blend'],
    ['stalled and far off', { ...moving, position: [9, 2, 0] }, { sinceReceivedMs: 500 }, coast('snap')],
    ['stalled, with a snap demanded', moving, { sinceReceivedMs: 500, snap: true }, 'snap'],
    ['stalled, with a target that stands still', stateAt(1), { sinceReceivedMs: 500 }, 'blend'],
    ['stalled, with coasting off', moving, { sinceReceivedMs: 500, tuning: { coastMaxMs: 0 } }, 'blend'],
    ['just inside the deadzone of a sleeper', asleep(0.0199), {}, kind === 'dynamic' ? 'sleep' : 'none'],
    ['just outside that', asleep(0.0201), {}, 'blend'],
  ];

  test.each(cases)('%s', (_, target, context, outcome) => {
    const replica = replicaOf(kind);
    const before = replica.read();
    const expected = kind === 'static' ? 'none' : outcome;
    expect(apply(replica, target, context)).toBe(expected);
    if (expected === 'coast' || kind === 'static') expect(replica.read()).toEqual(before);
    if (expected === 'none') expect(replica.read().position).toEqual(before.position);
  });
});

describe.each(['dynamic', 'kinematic', 'mover'])('a %s replica that is corrected', (kind) => {
  test('takes the pose and velocities in a snap', () => {
    const replica = replicaOf(kind);
    apply(replica, stateAt(5, { rotation: yawed(1), velocity: [1, 0, 3], angularVelocity: [0, 2, 0] }));
    expect(replica.read()).toMatchObject({
      position: [5, 2, 0],
      rotation: near(yawed(1)),
      velocity: [1, 0, 3],
      angularVelocity: [0, 2, 0],
    });
  });

  test('converges alike at 30, 60 and 240 steps a second', () => {
    const target = stateAt(1.5, { rotation: yawed(1) });
    for (const seconds of [0.2, 0.5]) {
      const [slow, usual, fast] = [30, 60, 240].map((stepHz) => follow(replicaOf(kind), target, seconds, stepHz));
      expect(usual.position[0]).toBeGreaterThan(0.4);
      for (const other of [slow, fast]) {
        expect(Math.abs(other.position[0] - usual.position[0])).toBeLessThan(0.05 * 1.5);
        expect(Math.abs(yawOf(other) - yawOf(usual))).toBeLessThan(0.05);
      }
    }
    const replica = replicaOf(kind);
    follow(replica, target, 3);
    expect(apply(replica, target)).toBe('none');
  });
});

test('a dynamic body blends through its velocity, and a kinematic one through its pose', () => {
  const [dynamic, kinematic] = ['dynamic', 'kinematic'].map((motion) => {
    const replica = bodyReplica(motion);
    apply(replica, stateAt(1));
    return replica.read();
  });
  expect(dynamic.position[0]).toBe(0);
  expect(dynamic.velocity[0]).toBeGreaterThan(0.3);
  expect(kinematic.position[0]).toBeCloseTo(1 - Math.exp(-6 / 60), 5);
  expect(kinematic.velocity).toEqual(STILL);
});

test('a dynamic body glides to a sleeping target, sleeps in the engine, and wakes when the target moves', () => {
  const replica = bodyReplica('dynamic');
  replica.body.setVelocity([0, 0, 1], [1, 0, 0]);
  expect(follow(replica, asleep(0.1), 0.4)).toMatchObject({ sleeping: true, velocity: STILL, angularVelocity: STILL });
  expect(apply(replica, asleep(0.1))).toBe('none');
  expect(apply(replica, moving)).toBe('blend');
  expect(replica.body.body.IsActive()).toBe(true);
  expect(apply(replica, asleep(9))).toBe('snap');
  expect(replica.body.body.IsActive()).toBe(false);
});

test.each(['dynamic', 'mover'])('a %s replica coasts through a stall, and is then corrected once', (kind) => {
  const replica = replicaOf(kind);
  const last = stateAt(0, { velocity: [10, 0, 0] });
  const outcomes = [];
  apply(replica, last, { snap: true });
  for (let step = 1; step <= 120; step++) {
    replica.step(1 / 60);
    const silenceMs = (step * 1000) / 60;
    if (silenceMs > 250) outcomes.push(apply(replica, last, { ageMs: silenceMs, sinceReceivedMs: silenceMs }));
  }
  expect(outcomes).toEqual([...Array(45).fill('coast'), 'snap', ...Array(59).fill('none')]);
});

test('a blend does not take a mover through a wall', () => {
  expect(follow(moverReplica(), stateAt(-1.9), 1).position[0]).toBeCloseTo(-1.13, 1);
});
