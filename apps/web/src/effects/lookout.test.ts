import { describe, expect, test } from 'vitest';
import { RUN, WALK } from '../../../../packages/art/src/motion/gaits.ts';
import { sampleTerrain } from '../../../../packages/game/src/terrain/terrain.ts';
import { worldScene } from '../../../../packages/game/src/world/world.fixture.ts';
import { GROUND, thing, vehiclesOf, yardScene } from '../../../../packages/game/src/world/yard.fixture.ts';
import { Lookout } from './lookout.ts';
import { STRIDE_S } from './walker-track.ts';

/** Gives a player a lookout, as the page's frame loop does. */
function watch(scene, player) {
  const seen = { all: [], motions: [], kinds: () => seen.all.map(({ kind }) => kind) };
  const lookout = new Lookout(player.view, player.view.terrain, {
    notice: (happening) => seen.all.push({ ...happening, position: happening.position.toArray() }),
    follow: ({ skid }) => seen.motions.push({ skid }),
  });
  let lastMs = scene.harness.clock.now();
  player.onFrame = () => {
    const nowMs = scene.harness.clock.now();
    lookout.update(Boolean(player.isBuilding), Math.min(0.5, (nowMs - lastMs) / 1000));
    lastMs = nowMs;
  };
  scene.advance(0.6);
  return seen;
}

/** Ada acts. She and Bo, who stands by, both watch. */
async function pair(scene, options) {
  const ada = await scene.enter('Ada', options);
  const bo = await scene.enter('Bo', options);
  const both = [watch(scene, ada), watch(scene, bo)];
  const act = (seconds, controls) => {
    ada.controls = controls;
    scene.advance(seconds);
  };
  return { scene, ada, bo, both, act, kinds: () => both.map((seen) => seen.kinds()) };
}

/** Grass at the spawn point, then a beach that shelves into deep water toward +Z. */
function shore(objects = []) {
  const terrain = sampleTerrain(65, 4, (_, z) => Math.max(-5, Math.min(GROUND, GROUND - (z - 8) / 4)));
  return worldScene({ data: { terrain, spawn: { position: [0, GROUND, 0], yaw: 0 }, objects } });
}

const twice = (value) => [value, value];
const inOrder = (values) => values.filter((value, index) => value !== values[index - 1]);
const WALL = thing('block', [0, 40], [60, 30, 2]);

describe('on foot', () => {
  test('strides are as long as the clips', () => {
    expect(STRIDE_S).toEqual({ walk: WALK.seconds, run: RUN.seconds });
  });

  test.each([20, 144])('feet fall twice in each stride, at %i frames a second', async (framesPerSecond) => {
    const { act, both } = await pair(await yardScene([]), { framesPerSecond });
    for (const [run, steps] of [
      [false, 10],
      [true, 12],
    ]) {
      act(1, { forward: 1, run });
      for (const seen of both) seen.all.length = 0;
      act(3, { forward: 1, run });
      for (const seen of both) {
        expect(new Set(seen.kinds())).toEqual(new Set(['step']));
        expect(Math.abs(seen.all.length - steps)).toBeLessThanOrEqual(1);
      }
    }
  });

  test('a walk to the sea crosses a road, grass, sand and shallows, and ends in a swim', async () => {
    const { act, both } = await pair(await shore([thing('road', [0, 0])]));
    act(10, { forward: 1 });
    act(2, {});
    for (const { all } of both) {
      const story = inOrder(all.map(({ kind, surface }) => (kind === 'step' ? surface : kind)));
      expect(story).toEqual(['hard', 'grass', 'sand', 'water', 'splash', 'stroke', 'ripple']);
    }
  });

  test('a runway is hard, though nothing collides with it', async () => {
    const runway = { ...thing('runway', [0, 8], [4, 1, 60]), rotation: [0, Math.PI / 2, 0] };
    const { act, both } = await pair(await yardScene([runway]), { framesPerSecond: 20 });
    act(2.5, { forward: 1, run: true });
    expect(inOrder(both[0].all.map(({ surface }) => surface))).toEqual(['grass', 'hard', 'grass']);
  });

  test('a jump lands on what is under it, and a fall lands harder with no jump', async () => {
    const { scene, ada, both, kinds } = await pair(await yardScene([]));
    scene.press(ada, 'jump');
    scene.advance(1.5);
    scene.place(ada, [3, 3], { y: GROUND + 6 });
    scene.advance(2);
    expect(kinds()).toEqual(twice(['jump', 'land', 'land']));
    for (const [, hop, fall] of both.map(({ all }) => all)) {
      expect([hop.surface, fall.surface]).toEqual(twice('grass'));
      expect(fall.position[1]).toBeCloseTo(GROUND, 1);
      expect(fall.strength).toBeGreaterThan(1.5 * hop.strength);
    }
  });

  test('a newcomer is noticed, but not those who were there first', async () => {
    const { scene, kinds } = await pair(await yardScene([]));
    await scene.enter('Cy');
    expect(kinds()).toEqual(twice(['arrive']));
  });
});

describe('vehicles', () => {
  test('a car boosts, skids only on the handbrake, and is left', async () => {
    const { scene, ada, act, both, kinds } = await pair(await yardScene([thing('car', [-4, 2])]));
    const hardestSkids = () => both.map(({ motions }) => Math.max(...motions.splice(0).map(({ skid }) => skid)));
    await scene.board(ada);
    // From here the skid is within 60 m of Bo. Further off, he would see it late.
    scene.carry(ada, [-29, -38]);
    act(5, { forward: 1, right: 1 });
    expect(Math.max(...hardestSkids())).toBeLessThan(0.1);
    act(2, { forward: 1, run: true });
    act(1, { forward: 1, right: 1, handbrake: true });
    expect(Math.min(...hardestSkids())).toBeGreaterThan(0.8);
    act(5, {});
    scene.exit(ada);
    expect(kinds()).toEqual(twice(['board', 'boost', 'leave']));
  });

  test('a car lands from a drop, and bumps a wall once', async () => {
    const { scene, ada, act, kinds } = await pair(await yardScene([thing('car', [-4, 2]), WALL]));
    await scene.board(ada);
    scene.carry(ada, [-4, 10], { y: GROUND + 4, airborne: true });
    act(2, {});
    act(4, { forward: 1 });
    expect(kinds()).toEqual(twice(['board', 'touchDown', 'bump']));
  });

  test('a plane takes off and touches down', async () => {
    const { scene, ada, act, kinds } = await pair(await yardScene([thing('plane', [-6, 2])]));
    await scene.board(ada);
    act(3.5, { forward: 1 });
    act(12, { forward: -1 });
    expect(kinds()).toEqual(twice(['board', 'takeOff', 'touchDown']));
  });

  test("a crash is seen once, in the plane's colour, and by its pilot before the authority's word", async () => {
    const plane = { ...thing('plane', [-6, 2]), tint: '#12ab34' };
    const { scene, ada, act, both, kinds } = await pair(await yardScene([plane, WALL]), { link: 'far' });
    let seenBeforeWord = null;
    ada.view.onWreck(() => (seenBeforeWord = both[0].kinds().at(-1)));
    await scene.board(ada);
    act(4, { forward: 1, climb: -1 });
    act(4, {});
    expect(kinds()).toEqual(twice(['board', 'crash']));
    expect(seenBeforeWord).toBe('crash');
    for (const { paint, position } of both.map(({ all }) => all[1])) {
      expect(paint).toBe('#12ab34');
      expect(Math.abs(position[2] - 36)).toBeLessThan(1.5);
    }
  });

  test('a car that is driven into the sea sinks', async () => {
    const { scene, ada, act, both } = await pair(await shore([thing('car', [-4, 2])]));
    ada.view.board(ada.view.boardable.id);
    scene.advance(0.5);
    act(4, { forward: 0.4 });
    for (const { all } of both) {
      const wrecks = all.filter(({ kind }) => ['sink', 'crash', 'ditch'].includes(kind));
      expect(wrecks.map(({ kind, position }) => [kind, position[1]])).toEqual([['sink', 0]]);
    }
  });
});

describe('nothing false is noticed', () => {
  test('when a car freezes, is moved at once, leaves view or is replaced by its pad', async () => {
    const { scene, ada, bo, act, kinds } = await pair(await yardScene([thing('car', [-4, 2])]), { link: 'far' });
    const first = ada.view.boardable;
    await scene.board(ada);
    act(3, { forward: 1 });
    ada.isBuilding = true;
    scene.advance(2);
    ada.isBuilding = false;
    scene.advance(1);
    scene.carry(ada, [60, 250]);
    scene.advance(7);
    expect(vehiclesOf(bo).map(({ id }) => id === first.id)).toEqual([false]);
    expect(kinds()).toEqual(twice(['board']));
  });

  test.each([
    ['was building', (bo) => (bo.isBuilding = true), (bo) => (bo.isBuilding = false)],
    ['had hidden the tab', (bo) => bo.hide(), (bo) => bo.show()],
  ])('of an arrival, a walk and a crash, by one who %s', async (_, lookAway, lookBack) => {
    const { scene, ada, bo, act, both } = await pair(await yardScene([thing('plane', [-6, 2]), WALL]));
    lookAway(bo);
    both[1].motions.length = 0;
    await scene.enter('Cy');
    act(0.8, { forward: 1 });
    await scene.board(ada);
    act(4, { forward: 1, climb: -1 });
    act(0.1, {});
    expect(both[1].motions).toEqual([]);
    lookBack(bo);
    scene.advance(4);
    expect(inOrder(both[0].kinds())).toEqual(['arrive', 'step', 'board', 'crash']);
    expect(both[1].kinds()).toEqual([]);
  });

  test('when the link comes back to a changed world', async () => {
    const { scene, ada, bo, both } = await pair(await yardScene([thing('car', [-4, 2])]));
    await scene.board(ada);
    both[1].all.length = 0;
    await scene.restart();
    await scene.harness.advanceAsync(5000);
    expect([bo.view.connection, bo.view.players.size]).toEqual(['online', 1]);
    // Ada may come back a little after Bo, and that is an arrival.
    expect(both[1].kinds().filter((kind) => kind !== 'arrive')).toEqual([]);
  });
});
