import { expect, test } from 'vitest';
import { arenaScene, move, SPEED } from '../testing/arena.fixture.ts';

test('each step has one first run, and any other is marked as a replay', () => {
  const scene = arenaScene();
  const runs = [];
  const noting = (state, input, step) => {
    runs.push(step);
    return move(state, input);
  };
  const player = scene.playerOf(scene.join('Ada', { link: 'far', move: noting }));
  player.state = { ...player.state, position: [3, 0, 0] };
  scene.advance(1);

  const isRepeat = ({ number }, index) => runs.findIndex((run) => run.number === number) < index;
  expect(runs.map(({ isReplay }) => isReplay)).toEqual(runs.map(isRepeat));
  expect(runs.filter(isRepeat).length).toBeGreaterThan(10);
});

test("a client's time names the steps that its own state, its snapshots and what it draws are from", () => {
  const scene = arenaScene();
  const ada = scene.join('Ada', { link: 'far', framesPerSecond: 144 });
  ada.input = { push: 1 };
  scene.advance(3);
  const zeroStep = scene.room.step - (scene.playerOf(ada).state.position[0] * 60) / SPEED;
  const stepAt = ({ position }) => expect.closeTo(zeroStep + (position[0] * 60) / SPEED, 3);
  const { client } = ada;
  const [dot] = client.entities.dot.values();
  const silences = [];
  ada.onFrame = () => {
    const { sinceSnapshotMs, ...steps } = client.time;
    silences.push(sinceSnapshotMs);
    expect(steps).toEqual({
      predictedStep: stepAt(client.state),
      snapshotStep: stepAt(dot.latest),
      interpolatedStep: stepAt(dot.state),
    });
  };
  scene.advance(1);
  expect(silences.length).toBeGreaterThan(140);
  expect(Math.min(...silences)).toBeLessThan(7);
  expect(Math.max(...silences)).toBeGreaterThan(40);
});
