import { describe, expect, test } from 'vitest';
import { loadPhysics } from '../physics/index.ts';
import { GROUND, piece, sceneMaker, speeds } from './scene.fixture.ts';
import { STEP_HZ, walkerAnimation } from './walker.ts';

const open = sceneMaker(await loadPhysics());
const AHEAD = { forward: 1 };
const highest = (states) => Math.max(...states.map(({ position }) => position[1]));
const clips = (states) => states.map(walkerAnimation).filter((clip, index, all) => clip !== all[index - 1]);

describe('on level ground', () => {
  test.each([
    ['walks', AHEAD, 3, 'walk'],
    ['runs', { ...AHEAD, run: true }, 7, 'run'],
    ['strolls on half a stick', { forward: 0.5 }, 1.5, 'walk'],
    ['gains nothing diagonally', { forward: 1, right: 1 }, 3, 'walk'],
    ['gains nothing from values out of range', { forward: 50, right: -Infinity, look: 1e300 }, 3, 'walk'],
    ['ignores values that are not numbers', { forward: Number.NaN, look: Number.NaN, face: true }, 0, 'idle'],
  ])('%s, at full speed within 0.2 s', (_, controls, speed, clip) => {
    const scene = open();
    scene.hold(0.2, controls);
    for (const actual of speeds(scene.hold(1, controls))) expect(actual).toBeCloseTo(speed, 1);
    expect(walkerAnimation(scene.walker)).toBe(clip);
  });

  test.each([
    [{ forward: 1 }, [0, 1], 0],
    [{ right: 1 }, [-1, 0], -Math.PI / 2],
    [{ forward: 1, look: Math.PI / 2 }, [1, 0], Math.PI / 2],
    [{ right: -1, look: Math.PI / 2 }, [0, -1], Math.PI],
  ])('%j goes along %j, and the body turns smoothly that way', (controls, [x, z], yaw) => {
    const states = open().hold(1, controls);
    const end = states.at(-1);
    expect(end.position[0] / 3).toBeCloseTo(x, 1);
    expect(end.position[2] / 3).toBeCloseTo(z, 1);
    expect(end.yaw).toBeCloseTo(yaw, 4);
    expect(Math.abs(states[0].yaw)).toBeLessThan(0.26);
  });

  test('a standing walker turns toward the look only with `face`', () => {
    const scene = open();
    expect(scene.hold(1, { look: 2 }).at(-1).yaw).toBe(0);
    expect(scene.hold(1, { look: 2, face: true }).at(-1).yaw).toBeCloseTo(2, 3);
  });

  test('a runner stops within 0.2 s, at an exact fixed point', () => {
    const scene = open();
    scene.hold(1, { ...AHEAD, run: true, look: 1 });
    const stopped = scene.hold(0.2).at(-1);
    expect(scene.hold(5).at(-1)).toEqual(stopped);
    expect(stopped.velocity).toEqual([0, 0, 0]);
    expect(stopped.position[1]).toBeCloseTo(GROUND, 2);
  });

  test('a step leaves the state that it was given alone', () => {
    const scene = open();
    const before = scene.step(AHEAD);
    const copy = structuredClone(before);
    scene.hold(1, { ...AHEAD, jump: true });
    expect(before).toEqual(copy);
  });
});

describe.each([
  ['wave', 2],
  ['dance', 8],
  ['cheer', 2],
  ['bow', 2],
])('the emote %s', (emote, seconds) => {
  test(`lasts ${seconds} s`, () => {
    const scene = open();
    const states = [scene.step({ [emote]: true }), ...scene.hold(seconds + 1)];
    expect(states.filter((state) => walkerAnimation(state) === emote)).toHaveLength(seconds * STEP_HZ);
  });

  test('takes over from another, and a jump ends it', () => {
    const scene = open();
    const other = emote === 'dance' ? 'bow' : 'dance';
    const states = [other, emote, 'jump'].map((press) => scene.step({ [press]: true }));
    expect(clips([...states, ...scene.hold(1)])).toEqual([other, emote, 'jump', 'idle']);
  });

  test('ends on walking, and does not start while walking', () => {
    const scene = open();
    const states = [scene.step({ [emote]: true }), ...scene.hold(0.5, { ...AHEAD, [emote]: true }), ...scene.hold(1)];
    expect(clips(states)).toEqual([emote, 'walk', 'idle']);
  });
});

describe('jumping', () => {
  const ledge = { objects: [piece('block', [0, GROUND, 0], [4, 8, 4])], start: [0, GROUND + 8, 0] };

  test('reaches 1.2 m, and a second press in the air adds nothing', () => {
    const scene = open();
    const states = [...scene.hold(0.3, { jump: true }), ...scene.hold(1)];
    expect(highest(states) - GROUND).toBeCloseTo(1.2, 1);
    expect(clips(states)).toEqual(['jump', 'idle']);
  });

  test.each([
    [0.1, true],
    [0.2, false],
  ])('%f s after walking off a ledge, it works: %s', (seconds, works) => {
    const scene = open(ledge);
    scene.holdUntil((walker) => walker.airSteps > 0, AHEAD);
    scene.hold(seconds, AHEAD);
    expect(scene.step({ ...AHEAD, jump: true }).velocity[1] > 0).toBe(works);
  });

  test.each([
    [0.5, true],
    [3, false],
  ])('a press %f m before landing is remembered: %s', (heightM, works) => {
    const scene = open({ start: [0, GROUND + 6, 0] });
    scene.holdUntil((walker) => walker.position[1] < GROUND + heightM);
    scene.step({ jump: true });
    expect(scene.hold(1).some(({ velocity }) => velocity[1] > 0)).toBe(works);
  });

  test('a ceiling ends it at once', () => {
    const scene = open({ objects: [piece('block', [0, GROUND + 2, 0], [4, 1, 4])] });
    scene.step({ jump: true });
    const states = scene.holdUntil((walker) => walker.airSteps === 0);
    expect(highest(states) - GROUND).toBeCloseTo(0.21, 1);
    expect(states.length).toBeLessThan(15);
  });

  test.each([
    [1.1, true],
    [1.8, false],
  ])('from against a %f m block, it gets on top: %s', (heightM, works) => {
    const scene = open({ objects: [piece('block', [0, GROUND, 6], [10, heightM, 10])] });
    scene.hold(1, AHEAD);
    scene.step({ ...AHEAD, jump: true });
    expect(scene.hold(1.5, AHEAD).at(-1).position[1]).toBeCloseTo(works ? GROUND + heightM : GROUND, 1);
  });
});
