import { expect, test } from 'vitest';
import { seededRandom } from '../math/random.ts';
import { distanceBetween } from '../math/vector.ts';
import { GROUND, piece, sceneMaker } from '../movement/scene.fixture.ts';
import { vehicleFollowers, walkerFollower } from '../props/followers.ts';
import { prop, stack } from '../world/props.fixture.ts';
import { loadPhysics } from './index.ts';

const physics = await loadPhysics();
const openScene = sceneMaker(physics);
const KINDS = ['crate', 'ball', 'cone', 'barrel'];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const walker = (from, to) => [walkerFollower([0, GROUND, from], [0, GROUND, to])];
const carAt = (z) => ({ kind: 'car', scale: 1, position: [0, GROUND, z], pitch: 0, yaw: 0, roll: 0, teleports: 0 });
const car = (from, to) => vehicleFollowers(carAt(from), carAt(to));

function propScene(objects) {
  const { collision } = openScene({ objects });
  const { props } = collision;
  const scene = { collision, props, mostAwake: 0, at: ({ id }) => props.get(id).read().position };
  props.wakeOnEdits();
  function step(followers) {
    props.step(followers, 1 / 60);
    scene.mostAwake = Math.max(scene.mostAwake, props.awake.size);
  }
  return Object.assign(scene, {
    /** Moves a follower along the Z axis. */
    sweep(follower, from, to, speed) {
      for (let z = from; z < to; z += speed / 60) step(follower(z, Math.min(to, z + speed / 60)));
    },
    wait: (seconds, followers = []) => times(seconds * 60, () => step(followers)),
  });
}

test('a runner kicks a ball ahead with some lift, and it rests within eight seconds', () => {
  const ball = prop('ball', [0, 0, 2]);
  const scene = propScene([ball]);
  scene.sweep(walker, 0, 3, 7);
  expect(scene.at(ball)[1] - GROUND).toBeGreaterThan(0.9);
  expect(scene.at(ball)[2]).toBeGreaterThan(4.5);
  scene.wait(8);
  expect(scene.props.awake.size).toBe(0);
  expect(scene.at(ball)[2]).toBeGreaterThan(15);
});

test('a stack that is woken stands, and bursts when a car drives through', () => {
  const crates = stack(3, 10);
  const scene = propScene(crates);
  const strayed = (crate) => distanceBetween(scene.at(crate), scene.props.get(crate.id).home.position);
  scene.props.wakeSoon(scene.props.get(crates[0].id));
  scene.wait(1);
  expect([scene.mostAwake, scene.props.awake.size]).toEqual([6, 0]);
  expect(Math.max(...crates.map(strayed))).toBeLessThan(0.01);

  scene.sweep(car, 0, 20, 20);
  scene.wait(6);
  const across = crates.map((crate) => scene.at(crate)[0]);
  expect(Math.min(...crates.map(strayed))).toBeGreaterThan(2);
  expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(8);
});

test('a crate that a fast car hits dead ahead is thrown aside, and not carried along', () => {
  const crate = prop('crate', [0, 0, -95]);
  const scene = propScene([crate]);
  scene.sweep(car, -100, 100, 28);
  expect(scene.at(crate)[2]).toBeLessThan(0);
});

test.each([
  ['walker', 7, walker, 9.65],
  ['car', 35, car, 8],
  ['car', 60, car, 8],
])('a %s at %i m/s presses nothing through a thin wall or the ground', (_, speed, follower, stop) => {
  const random = seededRandom(speed);
  for (const kind of KINDS) {
    const squashed = times(3, () => 0.2 + 1.5 * random());
    const row = [prop(kind, [0.1, 0, 9.4]), prop(kind, [0, 0, 7.5], { scale: squashed }), prop(kind, [0.2, 0, 5])];
    const scene = propScene([...row, piece('block', [0, GROUND, 10.05], [200, 60, 0.1])]);
    scene.sweep(follower, 0, stop, speed);
    scene.wait(1, follower(stop, stop));
    expect(scene.mostAwake).toBeGreaterThan(1);
    expect(Math.max(...row.map((each) => scene.at(each)[2]))).toBeLessThan(10);
    expect(Math.min(...row.map((each) => scene.at(each)[1]))).toBeGreaterThan(GROUND);
  }
});

test('a prop slides off a parked car, and so never hangs where one was', () => {
  const crate = prop('crate', [0, 3, 0]);
  const scene = propScene([crate]);
  scene.props.wakeSoon(scene.props.get(crate.id));
  scene.wait(5, car(0, 0));
  expect(scene.at(crate)[1]).toBeCloseTo(GROUND + 0.5, 1);
  expect(Math.abs(scene.at(crate)[0])).toBeGreaterThan(1.4);
});

test('movers and camera sweeps pass through props, but not through a crate too large to be one', () => {
  const path = (objects) => openScene({ objects }).hold(1.5, { forward: 1 });
  expect(path(stack(2, 2))).toEqual(path([]));
  expect(path([prop('crate', [0, 0, 7], { scale: [1, 1, 9] })]).at(-1).position[2]).toBeLessThan(2.5);

  const { collision, props } = propScene([prop('crate', [0, 0, 2]), prop('ball', [0, 0, 4], { collision: 'none' })]);
  expect(collision.sweepBall([0, 2.5, 0], [0, 2.5, 6], 0.2)).toBe(1);
  expect(props.count).toBe(1);
});

test('past the limit a prop stays asleep, and those that should fall take turns', () => {
  const crates = times(12, (index) => prop('crate', [2 * index, 1, 5]));
  const ball = prop('ball', [0, 0, 1]);
  const scene = propScene([...crates, ball]);
  scene.props.maxAwake = 4;
  for (const { id } of crates) scene.props.wakeSoon(scene.props.get(id));
  scene.wait(0.1);
  scene.sweep(walker, 0, 2, 7);
  scene.wait(4);
  expect(scene.mostAwake).toBe(4);
  expect(scene.at(ball)).toEqual([0, GROUND + 0.5, 1]);
  for (const crate of crates) expect(scene.at(crate)[1]).toBeCloseTo(GROUND + 0.5, 1);
});

test.each([5, 1000])('a heap of %i props in one place stays put, and others still move', (count) => {
  const ball = prop('ball', [0, 0, 6]);
  const scene = propScene([ball, ...times(count, (index) => prop(KINDS[index % 2], [0, 0, 2], { id: `${index}` }))]);
  scene.sweep(walker, 0, 6, 7);
  expect([...scene.props.awake].map(({ id }) => id)).toEqual([ball.id]);
  expect(scene.mostAwake).toBe(1);
});

test('a forecast follows a bounce and a knock, and leaves everything as it was', () => {
  const [ball, cone] = [prop('ball', [0, 1, 0]), prop('cone', [0, 0, 3])];
  const { props, at, wait } = propScene([ball, cone]);
  const body = props.get(ball.id);
  const thrown = { ...body.read(), velocity: [0, -3, 8], sleeping: false };
  const ends = props.forecast(new Map([[body, thrown]]), { steps: 30, seconds: 1 / 60, bystanders: [] });
  expect([props.awake.size, at(ball), ends.size]).toEqual([0, [0, GROUND + 1.5, 0], 2]);
  expect(distanceBetween(at(cone), props.get(cone.id).home.position)).toBeLessThan(1e-5);

  body.write(thrown);
  wait(0.5);
  expect(distanceBetween(at(ball), ends.get(body).position)).toBeLessThan(0.02);
});

test('placing, pushing and removing props leaks nothing', () => {
  const scene = propScene([]);
  function churn() {
    for (const [body, kind] of KINDS.entries()) scene.collision.setObject(body, prop(kind, [0, 0, 3 + 1.2 * body]));
    scene.sweep(car, 0, 5, 20);
    scene.collision.removeObject(0);
  }
  times(3, churn);
  const free = physics.freeBytes();
  times(20, churn);
  expect(scene.mostAwake).toBe(4);
  expect(physics.freeBytes()).toBe(free);
});
