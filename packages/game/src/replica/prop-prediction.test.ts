import { expect, test, vi } from 'vitest';
import { JoltProps } from '../physics/jolt-props.ts';
import { drawn, prop, stack } from '../world/props.fixture.ts';
import { distance } from '../world/world.fixture.ts';
import { thing, yardScene } from '../world/yard.fixture.ts';

/** From a walker's middle to that of a crate that they touch. */
const CONTACT_M = 0.85;
const poseOf = ({ view }, { id }) => [view.props.get(id).position, view.props.get(id).rotation];

/** Gives a list that fills with the player's place and the prop's, frame by frame. */
function record(player, object) {
  const frames = [];
  player.onFrame = () => frames.push({ me: [...player.view.me.position], prop: drawn(player, object) });
  return frames;
}

const enterFar = (scene, names) => Promise.all(names.map((name) => scene.enter(name, { link: 'far' })));
const strides = (frames) => frames.slice(1).map(({ prop }, index) => distance(prop, frames[index].prop));

test('two players push one crate on `far`: it moves for each at once, and rests in one place for all', async () => {
  const crate = prop('crate', [0, 0, 2]);
  const scene = await yardScene([crate]);
  const players = await enterFar(scene, ['Ann', 'Bob']);
  const [ann, bob] = players;
  scene.place(ann, [0, 0]);
  scene.place(bob, [-2, 2]);
  scene.advance(1);
  const corrections = players.map(({ view }) => view.stats.corrections);
  const [annSees, bobSees] = players.map((player) => record(player, crate));
  ann.controls = { forward: 1 };
  bob.controls = { forward: 1, look: Math.PI / 2 };
  scene.advance(1.2);
  ann.controls = {};
  bob.controls = {};
  scene.advance(3);

  for (const [frames, axis] of [
    [annSees, 2],
    [bobSees, 0],
  ]) {
    const start = frames[0].prop[axis];
    const contact = frames.findIndex(({ me }) => start - me[axis] <= CONTACT_M);
    const moved = frames.findIndex(({ prop }) => prop[axis] - start > 0.005);
    expect(contact).toBeGreaterThan(10);
    expect(Math.abs(moved - contact)).toBeLessThanOrEqual(2);
    expect(Math.max(...strides(frames))).toBeLessThan(0.2);
  }
  const late = await scene.enter('Late', { predicts: false });
  expect(distance(drawn(ann, crate), annSees[0].prop)).toBeGreaterThan(1);
  expect([poseOf(bob, crate), poseOf(late, crate)]).toEqual([poseOf(ann, crate), poseOf(ann, crate)]);
  expect(players.map(({ view }) => view.stats.corrections)).toEqual(corrections);
});

test('a long push is left uncorrected and is smooth at 144 frames a second, and a replay pushes nothing', async () => {
  const crate = prop('crate', [0, 0, 1.5]);
  const scene = await yardScene([crate]);
  const ann = await scene.enter('Ann', { link: 'far', framesPerSecond: 144 });
  scene.place(ann, [0, 0]);
  scene.advance(0.5);
  ann.controls = { forward: 1 };
  scene.advance(0.6);

  const frames = record(ann, crate);
  const steps = vi.spyOn(JoltProps.prototype, 'step');
  const { corrections } = ann.view.stats;
  const player = scene.room.players.get(ann.view.me.id);
  player.state = { ...player.state, walker: { ...player.state.walker, emote: 'bow' } };
  scene.advance(1);
  const pushes = steps.mock.calls.filter(([followers]) => followers.length > 0).length;
  steps.mockRestore();

  expect(ann.view.stats.corrections).toBeGreaterThan(corrections);
  // One in each step on the authority, and one in the client.
  expect(Math.abs(pushes - 120)).toBeLessThanOrEqual(3);
  expect(ann.view.outcomes.props).toEqual({ none: 0, blend: 0, sleep: 0, coast: 0, snap: 0 });
  for (const stride of strides(frames)) expect(stride * 144).toBeCloseTo(3, 0);
  for (const { me, prop } of frames) expect(prop[2] - me[2]).toBeCloseTo(CONTACT_M, 1);
});

test('a kicked ball never jumps or turns back, for the kicker, a bystander, or a kicker who starts building', async () => {
  const ball = prop('ball', [0, 0, 3]);
  const scene = await yardScene([ball]);
  const [ann, bob] = await enterFar(scene, ['Ann', 'Bob']);
  scene.place(ann, [0, 0]);
  scene.place(bob, [3, 5]);
  scene.advance(0.5);
  const seen = [record(ann, ball), record(bob, ball)];
  ann.controls = { forward: 1, run: true };
  scene.advance(0.6);
  ann.controls = {};
  scene.advance(1);
  ann.isBuilding = true;
  scene.advance(6);

  for (const frames of seen) {
    const advances = frames.slice(1).map(({ prop }, index) => prop[2] - frames[index].prop[2]);
    expect(Math.min(...advances)).toBeGreaterThan(-0.01);
    expect(Math.max(...advances)).toBeLessThan(0.4);
    expect(frames.at(-1).prop[2]).toBeGreaterThan(15);
  }
  expect(bob.view.outcomes.props.blend).toBeGreaterThan(0);
  expect(poseOf(bob, ball)).toEqual(poseOf(ann, ball));
});

test('a stack bursts as the car reaches it, for its driver, its passenger and one who watches', async () => {
  const crates = stack(2, 24);
  const scene = await yardScene([...crates, thing('car', [0, 4])]);
  const [ann, bob, cat] = await enterFar(scene, ['Ann', 'Bob', 'Cat']);
  scene.place(ann, [2, 4]);
  scene.place(bob, [14, 20]);
  scene.place(cat, [-2, 4]);
  scene.advance(0.3);
  await scene.board(ann);
  await scene.board(cat);
  const carWhenHit = new Map();
  for (const player of [ann, bob, cat]) {
    player.onFrame = () => {
      if (carWhenHit.has(player) || drawn(player, crates[0])[2] < 24.05) return;
      carWhenHit.set(player, player.view.vehicles.get(ann.view.me.vehicle).position[2]);
    };
  }
  ann.controls = { forward: 1 };
  scene.advance(2.2);
  ann.controls = { handbrake: true };
  scene.advance(0.5);
  cat.hide();
  scene.advance(6.5);

  // Its nose is 2 m ahead of its middle, and a crate's face half a metre before the crate's.
  for (const player of [ann, bob, cat]) expect(Math.abs(carWhenHit.get(player) - 21.5)).toBeLessThan(0.8);
  for (const crate of crates) expect(poseOf(bob, crate)).toEqual(poseOf(ann, crate));
});

test('a push that the authority does not have is given up, though it goes on', async () => {
  const crate = prop('crate', [0, 0, 1.5]);
  const scene = await yardScene([crate]);
  const ann = await scene.enter('Ann', { link: 'far' });
  scene.place(ann, [0, 0]);
  scene.advance(0.5);
  const steps = vi.spyOn(JoltProps.prototype, 'step');
  scene.advance(0.1);
  const authority = steps.mock.contexts.find(({ maxAwake }) => maxAwake === 300);
  steps.mockRestore();
  authority.get(crate.id).isPushable = false;

  const frames = record(ann, crate);
  ann.controls = { forward: 1 };
  scene.advance(2.5);
  expect(Math.max(...frames.map(({ prop }) => prop[2]))).toBeCloseTo(3.5, 0);
  expect(ann.view.props.size).toBe(0);
});
