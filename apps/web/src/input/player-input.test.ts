import { NEUTRAL_CONTROLS as NOTHING } from '@wingyard/game';
import { describe, expect, test } from 'vitest';
import { finger, newInput, pad, play, tapAt } from './input.fixture.ts';

describe('an emote from a menu', () => {
  test('is read once, and stops a walk by tap that would end it', () => {
    const input = newInput();
    expect(play(input, tapAt(0)).forward).toBe(1);
    input.emote('dance');
    expect(input.read()).toEqual({ ...NOTHING, dance: true });
    expect(input.read()).toEqual(NOTHING);
  });

  test('does nothing in a seat', () => {
    const input = newInput('car');
    input.emote('bow');
    expect(input.read()).toEqual(NOTHING);
  });
});

describe('keys', () => {
  test('a diagonal is no faster, and opposite keys cancel', () => {
    const input = newInput();
    input.keyDown('KeyW', false);
    input.keyDown('ArrowRight', false);
    expect(input.read().forward).toBeCloseTo(Math.SQRT1_2);
    input.keyDown('KeyS', false);
    expect(input.read()).toMatchObject({ forward: 0, right: 1 });
  });

  test('a press that ends between two steps happens once, and auto-repeat adds none', () => {
    const input = newInput();
    input.keyDown('Space', false);
    input.keyUp('Space');
    expect(input.read().jump).toBe(true);
    input.keyDown('Space', true);
    expect(input.read().jump).toBe(false);
  });

  test('a key takes over from walking by tap', () => {
    const input = newInput();
    expect(play(input, tapAt(0)).forward).toBe(1);
    input.keyDown('KeyA', false);
    input.keyUp('KeyA');
    expect(input.read()).toEqual(NOTHING);
  });
});

describe('the stick', () => {
  test('rests in its dead zone, walks part way and runs at its rim', () => {
    const input = newInput();
    input.stick.down(finger(100, 500));
    input.stick.move(finger(103, 496));
    expect(input.read()).toEqual(NOTHING);
    input.stick.move(finger(100, 460));
    expect(input.read()).toMatchObject({ forward: 1, run: false });
    input.stick.move(finger(300, 500));
    expect(input.read()).toMatchObject({ right: 1, run: true });
  });

  test('belongs to the finger that took it', () => {
    const input = newInput();
    input.stick.down(finger(100, 500));
    input.stick.move(finger(100, 460));
    input.stick.down(finger(20, 500, 2));
    input.stick.move(finger(20, 600, 2));
    input.stick.up(2);
    expect(input.read().forward).toBe(1);
    input.stick.up(1);
    expect(input.read()).toEqual(NOTHING);
  });
});

describe('a gamepad', () => {
  test('that drifts does nothing and is not taken for the device in hand', () => {
    const input = newInput();
    input.applyPad(pad({ axes: [0.1, -0.1, 0.12, 0] }), 1);
    expect(input.read()).toEqual(NOTHING);
    expect(input.device.value).toBe('keyboard');
  });

  test('walks in proportion, runs on the trigger, and stops when unplugged', () => {
    const input = newInput();
    input.applyPad(pad({ axes: [0, -0.59, 0, 0] }), 0.016);
    expect(input.read().forward).toBeCloseTo(0.5);
    input.applyPad(pad({ down: [7, 14] }), 0.016);
    expect(input.read()).toMatchObject({ right: -1, run: true });
    expect(input.device.value).toBe('gamepad');
    input.applyPad(null, 0.016);
    expect(input.read()).toEqual(NOTHING);
  });

  test('jumps and waves once for each press', () => {
    const input = newInput();
    const presses = [[0], [0, 3], [3], [0]].map((down) => {
      input.applyPad(pad({ down }), 0.016);
      const { jump, wave } = input.read();
      return [jump, wave];
    });
    expect(presses).toEqual([
      [true, false],
      [false, true],
      [false, false],
      [true, false],
    ]);
  });

  test.each([30, 165])('turns right at the same pace at %i frames a second', (rate) => {
    const input = newInput();
    for (let frame = 0; frame < rate; frame++) input.applyPad(pad({ axes: [0, 0, 1, 0] }), 1 / rate);
    expect(input.read().look).toBeCloseTo(-3);
  });
});

test('a release lets go of every device at once', () => {
  const input = newInput();
  for (const code of ['KeyD', 'ShiftLeft', 'Space', 'KeyG']) input.keyDown(code, false);
  input.applyPad(pad({ axes: [1, 0, 0, 0] }), 0.016);
  for (const [event, timeMs, x, y] of tapAt(0)) input.touch(event, { id: 1, x, y, timeMs });
  input.stick.down(finger(100, 500));
  input.stick.move(finger(100, 400));
  input.release();
  expect(input.read()).toEqual(NOTHING);
});

test('the look stays within one turn however far it is spun', () => {
  const input = newInput();
  input.look.turn(20 * Math.PI + 1);
  expect(input.read().look).toBeCloseTo(-1);
});
