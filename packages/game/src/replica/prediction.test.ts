import { describe, expect, test } from 'vitest';
import { createTour } from '../movement/tour.fixture.ts';
import { distance, island, worldScene } from '../world/world.fixture.ts';

/** An outage can put the walker off the tour's path. One who is stuck for five seconds begins it again. */
function startTour(player) {
  let tour = createTour(island.spawn);
  let steps = 0;
  let checkpoint = [0, 0, 0];
  player.steer = () => {
    const { position } = player.view.me;
    if (++steps % 300 === 0) {
      if (distance(position, checkpoint) < 1) tour = createTour(island.spawn);
      checkpoint = [...position];
    }
    return tour(position);
  };
}

/** The fastest that a figure is drawn to move over the ground, teleports and `isExcused` frames aside. */
function watchSpeed(player, figureOf, isExcused = () => false) {
  const watched = { fastest: 0, travelledM: 0 };
  let last = null;
  const earlier = player.onFrame;
  player.onFrame = () => {
    earlier();
    const figure = figureOf();
    const now = figure?.inView ? { position: [...figure.position], teleports: figure.teleports } : null;
    if (now && last && now.teleports === last.teleports && !isExcused()) {
      const movedM = Math.hypot(now.position[0] - last.position[0], now.position[2] - last.position[2]);
      watched.fastest = Math.max(watched.fastest, movedM * 60);
      watched.travelledM += movedM;
    }
    last = now;
  };
  return watched;
}

test.each([1, 2])('five minutes of slopes, steps and walls on `far` need no correction (seed %i)', async (seed) => {
  const scene = await worldScene({ seed });
  const walker = await scene.enter('Ada', { link: 'far' });
  const heights = [];
  const animations = new Set();
  walker.onFrame = () => {
    heights.push(walker.view.me.position[1]);
    animations.add(walker.view.me.animation);
  };
  startTour(walker);
  scene.advance(300);

  expect(walker.view.stats.corrections).toBe(0);
  expect(Math.max(...heights)).toBeGreaterThan(island.spawn.position[1] + 15);
  expect(Math.min(...heights)).toBeLessThan(0);
  expect([...animations].sort()).toEqual(['bow', 'cheer', 'dance', 'death', 'idle', 'jump', 'run', 'walk', 'wave']);
});

test('the same walk is corrected when the authority has a wall that the client has not', async () => {
  const scene = await worldScene();
  const walker = await scene.enter('Ada', { link: 'far' });
  for (const [id] of scene.room.collections.objects) scene.room.collections.objects.delete(id);
  startTour(walker);
  scene.advance(20);
  expect(walker.view.objects.size).toBe(0);
  expect(walker.view.stats.corrections).toBeGreaterThan(0);
});

describe.each(['mobile', 'tunnel'])('on `%s`', (link) => {
  test.each([1, 3])('the client converges, and nothing drawn jumps (seed %i)', async (seed) => {
    const scene = await worldScene({ seed });
    const walker = await scene.enter('Ada', { link });
    const watcher = await scene.enter('Bo', { link });
    const { clock } = scene.harness;
    let excusedUntilMs = 0;
    const isAfterOutage = () => {
      if (walker.view.stalled || watcher.view.stalled) excusedUntilMs = clock.now() + 1000;
      return clock.now() < excusedUntilMs;
    };
    const own = watchSpeed(walker, () => walker.view.me, isAfterOutage);
    const seen = watchSpeed(watcher, () => watcher.view.players.get(walker.view.me.id), isAfterOutage);
    startTour(walker);
    scene.advance(185);
    walker.steer = () => ({});
    scene.advance(6);

    expect(own.travelledM).toBeGreaterThan(400);
    expect(seen.travelledM).toBeGreaterThan(300);
    // A run is 7 m/s. An error of a metre that was not eased would show as 60.
    expect(own.fastest).toBeLessThan(15);
    expect(seen.fastest).toBeLessThan(25);
    expect(walker.view.stats.corrections).toBeGreaterThan(0);
    expect(distance(walker.view.me.position, scene.authorityOf(walker).position)).toBeLessThan(0.001);
  });
});

test('the same input gives the same trajectory at 30, 60 and 165 frames a second', async () => {
  const script = (step) => ({ forward: 1, look: Math.sin(step / 90), run: step % 400 > 150, jump: step % 170 === 0 });
  async function trajectoryAt(framesPerSecond) {
    const scene = await worldScene();
    const walker = await scene.enter('Ada', { link: 'far', framesPerSecond });
    let step = 0;
    walker.steer = () => (++step <= 1200 ? script(step) : {});
    // Snapshots fall on every third step, so read the authority's state as each step sets it.
    const trajectory = [];
    const player = scene.room.players.get(walker.view.me.id);
    const runStep = player.runStep.bind(player);
    let { position } = player.state.walker;
    player.runStep = (...given) => {
      runStep(...given);
      const next = player.state.walker.position;
      if (distance(next, position) > 0) trajectory.push(next);
      position = next;
    };
    scene.advance(23);
    expect(walker.view.stats.corrections).toBe(0);
    expect(distance(walker.view.me.position, position)).toBeLessThan(1e-6);
    return trajectory;
  }

  const at60 = await trajectoryAt(60);
  expect(at60.length).toBeGreaterThan(1000);
  expect(await trajectoryAt(30)).toEqual(at60);
  expect(await trajectoryAt(165)).toEqual(at60);
});

test.each([30, 60, 165])('a steady run is drawn evenly at %i frames a second', async (framesPerSecond) => {
  const scene = await worldScene();
  const runner = await scene.enter('Ada', { framesPerSecond });
  const watcher = await scene.enter('Bo', { framesPerSecond });
  scene.advance(3);
  runner.controls = { forward: 1, run: true };
  scene.advance(1);
  const speeds = [];
  for (const [player, figure] of [
    [runner, runner.view.me],
    [watcher, watcher.view.players.get(runner.view.me.id)],
  ]) {
    let lastZ = figure.position[2];
    player.onFrame = () => {
      speeds.push((figure.position[2] - lastZ) * framesPerSecond);
      lastZ = figure.position[2];
    };
  }
  scene.advance(3);
  expect(Math.min(...speeds)).toBeGreaterThan(6.5);
  expect(Math.max(...speeds)).toBeLessThan(7.5);
});
