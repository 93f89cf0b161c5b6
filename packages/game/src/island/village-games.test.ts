import { expect, test } from 'vitest';
import { GROUND, sceneMaker } from '../movement/scene.fixture.ts';
import { loadPhysics } from '../physics/index.ts';
import { vehicleFollowers, walkerFollower } from '../props/followers.ts';
import { village } from './village.ts';
import { GREEN } from './village-greenery.ts';

const openScene = sceneMaker(await loadPhysics());
const objects = village([0, GROUND, 0]);
const named = (prefix) => objects.filter(({ id }) => id.startsWith(prefix));
const GOAL_LINE_X = GREEN.x + 10;

/** Moves a follower along the X axis, and waits for all to come to rest. */
function sweep(props, follower, from, to, speed) {
  for (let x = from; x < to; x += speed / 60) props.step(follower(x, x + speed / 60), 1 / 60);
  for (let step = 0; step < 600 && props.awake.size > 0; step++) props.step([], 1 / 60);
}

/** How far past the goal line the ball comes to rest. */
function shoot(rangeM, speed) {
  const x = GOAL_LINE_X - rangeM;
  const ball = { ...named('pitch-').find(({ asset }) => asset === 'ball'), position: [x, GROUND, GREEN.z] };
  const goals = named('pitch-').filter(({ asset }) => asset === 'goal');
  const { props } = openScene({ objects: [...goals, ball] }).collision;
  const walker = (from, to) => [walkerFollower([from, GROUND, GREEN.z], [to, GROUND, GREEN.z])];
  sweep(props, walker, x - 2, x - 0.5, speed);
  return props.get(ball.id).read().position[0] - GOAL_LINE_X;
}

test('most shots come to rest by the goal line, and none too far in for a walker to get behind it', () => {
  const walked = [0, 0.5, 1].map((rangeM) => shoot(rangeM, 3));
  const run = [2, 4, 6, 8, 10].map((rangeM) => shoot(rangeM, 7));
  expect(Math.max(...walked, ...run)).toBeLessThan(0.7);
  expect(run.filter((pastM) => pastM > -1.5).length).toBeGreaterThan(2);
});

test('a car that goes straight from its pad scatters the crates, and takes none along', () => {
  const crates = named('crate-stack-');
  const { props } = openScene({ objects: crates }).collision;
  const [startX, , z] = named('car-2')[0].position;
  const pose = { kind: 'car', scale: 1, pitch: 0, yaw: Math.PI / 2, roll: 0, teleports: 0 };
  const carAt = (x) => ({ ...pose, position: [x, GROUND, z] });
  const endX = startX + 130;
  sweep(props, (from, to) => vehicleFollowers(carAt(from), carAt(to)), startX, endX, 24);
  const thrown = crates.map(({ id, position }) => props.get(id).read().position[0] - position[0]);
  expect(thrown.filter((metres) => metres > 10).length).toBeGreaterThan(3);
  expect(crates[0].position[0] + Math.max(...thrown)).toBeLessThan(endX);
});
