import { NEUTRAL_CONTROLS as NOTHING } from '@wingyard/game';
import { describe, expect, test } from 'vitest';
import { doubleTapAt, finger, newInput, pad, play, tapAt } from './input.fixture.ts';

const dragTo = (rightPx, downPx, timeMs = 1100) => [
  ['down', 1000, 200, 300],
  ['move', timeMs, 200 + rightPx, 300 + downPx],
];
const stroke = (rightPx, downPx, lastsMs) => [
  ...dragTo(rightPx, downPx, 1020),
  ['up', 1000 + lastsMs, 200 + rightPx, 300 + downPx],
];

describe.each(['car', 'plane'])('one finger in a %s', (role) => {
  test('a tap toggles the throttle, and a second tap is ignored', () => {
    const input = newInput(role);
    expect(play(input, doubleTapAt(0))).toEqual({ ...NOTHING, forward: 1 });
    expect(play(input, doubleTapAt(1000))).toEqual(NOTHING);
    expect(input.boarding.boardAt).not.toHaveBeenCalled();
  });

  test.each([
    [12, 0],
    [13, 13 / 90],
    [-45, -0.5],
    [90, 1],
    [300, 1.2],
    [-300, -1.2],
  ])('a drag of %i px steers by %f, keeps the throttle and turns no walker', (rightPx, right) => {
    expect(play(newInput(role), [...tapAt(0), ...dragTo(rightPx, 3)])).toEqual({ ...NOTHING, forward: 1, right });
  });

  test('steering holds while the finger rests, and ends when it lifts', () => {
    const input = newInput(role);
    expect(play(input, [...tapAt(0), ...dragTo(45, 0), ['frame', 9000]]).right).toBe(0.5);
    expect(play(input, [['up', 9000, 245, 300]])).toEqual({ ...NOTHING, forward: 1 });
  });

  test('the brake shuts the throttle and reverses while it is held', () => {
    const input = newInput(role);
    play(input, tapAt(0));
    input.pedals.down('brake');
    expect(play(input, dragTo(45, 0))).toMatchObject({ forward: -1, right: 0.5 });
    input.pedals.up('brake');
    expect(input.read().forward).toBe(0);
  });

  test('a release lets go of the throttle, the pedals and the steering', () => {
    const input = newInput(role);
    input.pedals.down('handbrake');
    play(input, [...tapAt(0), ...dragTo(90, 60), ['frame', 2000]]);
    input.release();
    expect(input.read()).toEqual(NOTHING);
  });
});

describe('climbing and diving', () => {
  test.each([
    [35, 0],
    [36, 1],
    [-36, -1],
    [200, 1],
  ])('a drag held %i px down gives a climb of %i, from 300 ms on and at every step', (downPx, climb) => {
    const input = newInput('plane');
    expect(play(input, [...dragTo(5, downPx), ['frame', 1299]])).toEqual(NOTHING);
    for (let timeMs = 1300; timeMs < 6000; timeMs += 17) {
      expect(play(input, [['frame', timeMs]])).toEqual({ ...NOTHING, climb });
    }
    expect(play(input, [['up', 6000, 205, 300 + downPx]])).toEqual(NOTHING);
  });

  test.each([
    ['down, then aside', dragTo(0, 80)],
    ['aside, then down', dragTo(45, 0)],
  ])('one drag climbs and steers: %s', (_, start) => {
    const controls = play(newInput('plane'), [...tapAt(0), ...start, ['move', 1400, 245, 380]]);
    expect(controls).toEqual({ ...NOTHING, forward: 1, right: 0.5, climb: 1 });
  });

  test.each([
    [41, 299, { stepUp: true }],
    [-41, 100, { stepDown: true }],
    [40, 100, {}],
    [90, 300, {}],
  ])('a stroke %i px down in %i ms gives %o, once', (downPx, lastsMs, presses) => {
    const input = newInput('plane');
    expect(play(input, [...tapAt(0), ...stroke(4, downPx, lastsMs)])).toEqual({ ...NOTHING, forward: 1, ...presses });
    expect(input.read()).toEqual({ ...NOTHING, forward: 1 });
  });

  test('a slanted flick never steers, and a quick sideways drag is no flick', () => {
    const input = newInput('plane');
    expect(play(input, dragTo(30, 70))).toEqual(NOTHING);
    expect(play(input, [['up', 1150, 235, 380]])).toEqual({ ...NOTHING, stepUp: true });
    expect(play(newInput('plane'), stroke(90, 60, 100))).toEqual(NOTHING);
  });

  test('a car does neither, nor does it jump', () => {
    expect(play(newInput('car'), stroke(0, -80, 100))).toEqual(NOTHING);
    expect(play(newInput('car'), [...dragTo(0, 80), ['frame', 2000]])).toEqual(NOTHING);
  });
});

describe('changing seats', () => {
  test.each(['walker', 'car'])('a double tap on a vehicle only boards, if the role is %s by the second', (role) => {
    const input = newInput();
    input.boarding.boardAt.mockReturnValue(true);
    play(input, tapAt(0, 50, 60));
    input.setRole(role);
    expect(play(input, tapAt(180, 50, 60))).toEqual(NOTHING);
    expect(input.boarding.boardAt.mock.calls).toEqual([[50, 60]]);
  });

  test('boarding ends a run, and leaving ends the throttle at once', () => {
    const input = newInput();
    play(input, doubleTapAt(0));
    input.setRole('car');
    expect(input.read()).toEqual(NOTHING);
    expect(play(input, tapAt(1000)).forward).toBe(1);
    input.command('exit');
    expect(input.read()).toEqual({ ...NOTHING, exit: true });
  });

  test('a crash ends the throttle, and the finger that was steering does not turn the walker', () => {
    const input = newInput('plane');
    play(input, [...tapAt(0), ...dragTo(60, 0)]);
    input.setRole('walker');
    expect(play(input, [['move', 1200, 320, 300]])).toEqual(NOTHING);
  });

  test('a passenger only looks round, leaves and asks for the wheel', () => {
    const input = newInput('passenger');
    for (const code of ['KeyW', 'Space', 'KeyR', 'KeyF', 'KeyE']) input.keyDown(code, false);
    expect(play(input, [...tapAt(0), ...dragTo(50, 0)])).toEqual({ ...NOTHING, look: -0.6, exit: true });
    expect(input.boarding.takeWheel).toHaveBeenCalledOnce();
  });

  test('on foot, E asks for the nearest seat', () => {
    const input = newInput();
    input.keyDown('KeyE', false);
    input.keyDown('KeyE', true);
    expect(input.read()).toEqual(NOTHING);
    expect(input.boarding.boardNearest).toHaveBeenCalledOnce();
  });
});

describe('other devices', () => {
  test.each([
    ['car', ['KeyW', 'KeyD', 'ShiftLeft'], { forward: 1, right: 1, run: true }],
    ['car', ['KeyS', 'KeyA', 'Space', 'KeyR'], { forward: -1, right: -1, handbrake: true, upright: true }],
    ['plane', ['KeyW', 'KeyD', 'Space'], { forward: 1, right: 1, climb: 1 }],
    ['plane', ['ShiftRight', 'KeyG', 'KeyR', 'KeyE'], { climb: -1, exit: true }],
  ])('keys in a %s: %o', (role, codes, expected) => {
    const input = newInput(role);
    for (const code of codes) input.keyDown(code, false);
    expect(input.read()).toEqual({ ...NOTHING, ...expected });
  });

  test.each([
    ['car', [28, -40], { forward: 1, right: 0.5 }],
    ['car', [0, 40], { forward: -1 }],
    ['plane', [-28, 40], { right: -0.5, climb: 1 }],
    ['plane', [28, -10], { right: 0.5 }],
  ])('the stick in a %s, pushed to %o', (role, [x, y], expected) => {
    const input = newInput(role);
    input.stick.down(finger(100, 500));
    input.stick.move(finger(100 + x, 500 + y));
    expect(input.read()).toEqual({ ...NOTHING, ...expected });
  });

  test.each([
    ['car', { axes: [1, 0], down: [7], value: 0.5 }, { forward: 0.5, right: 1 }],
    ['car', { down: [6, 0, 1, 3] }, { forward: -1, run: true, handbrake: true, upright: true }],
    ['plane', { axes: [0, 1], down: [7, 2] }, { forward: 1, climb: 1, exit: true }],
    ['plane', { axes: [0, -0.3] }, {}],
  ])('a gamepad in a %s: %o', (role, state, expected) => {
    const input = newInput(role);
    input.applyPad(pad(state), 0.016);
    expect(input.read()).toEqual({ ...NOTHING, ...expected });
  });
});
