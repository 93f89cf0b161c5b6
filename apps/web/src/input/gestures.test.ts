import { describe, expect, test } from 'vitest';
import { doubleTapAt, newInput, play, tapAt } from './input.fixture.ts';

const STANDING = { forward: 0, run: false };
const WALKING = { forward: 1, run: false };
const RUNNING = { forward: 1, run: true };

describe('taps', () => {
  test('a tap starts walking at once, and a later one stops', () => {
    const input = newInput();
    expect(play(input, tapAt(0))).toMatchObject({ ...WALKING, look: 0, face: false });
    expect(play(input, tapAt(1000))).toMatchObject(STANDING);
  });

  test.each([
    ['standing', [], RUNNING],
    ['walking', tapAt(0), RUNNING],
    ['running', doubleTapAt(0), WALKING],
  ])('a double tap while %s walks and toggles running', (_, before, after) => {
    expect(play(newInput(), [...before, ...doubleTapAt(2000)])).toMatchObject(after);
  });

  test('stopping ends the run', () => {
    expect(play(newInput(), [...doubleTapAt(0), ...tapAt(1000), ...tapAt(2000)])).toMatchObject(WALKING);
  });

  test('a third quick tap is a first tap again', () => {
    expect(play(newInput(), [...doubleTapAt(0), ...tapAt(360)])).toMatchObject(STANDING);
  });

  test.each([
    [300, RUNNING],
    [301, STANDING],
  ])('a tap %i ms after another', (gapMs, expected) => {
    expect(play(newInput(), [...tapAt(0), ...tapAt(60 + gapMs)])).toMatchObject(expected);
  });

  test.each([
    [299, 11, WALKING],
    [300, 0, STANDING],
    [50, 12, STANDING],
  ])('a touch of %i ms that moves %i px', (timeMs, movedPx, expected) => {
    const touch = [
      ['down', 0, 100, 300],
      ['up', timeMs, 100, 300 + movedPx],
    ];
    expect(play(newInput(), touch)).toMatchObject(expected);
  });

  test('a finger that wanders off and comes back is no tap', () => {
    const touch = [
      ['down', 0, 100, 300],
      ['move', 40, 100, 325],
      ['up', 90, 100, 300],
    ];
    expect(play(newInput(), touch)).toMatchObject(STANDING);
  });
});

describe('drags and swipes', () => {
  test('dragging right turns right by 0.012 rad a pixel, and the walk goes on', () => {
    const drag = [
      ['down', 1000, 100, 300],
      ['move', 1016, 105, 301],
      ['move', 1032, 140, 290],
      ['move', 1048, 190, 230],
      ['up', 1064, 200, 230],
    ];
    const controls = play(newInput(), [...tapAt(0), ...drag]);
    expect(controls.look).toBeCloseTo(-1.2);
    expect(controls).toMatchObject({ ...WALKING, face: true, jump: false });
  });

  test('a slanted swipe up jumps once and never steers', () => {
    const input = newInput();
    const swipe = [
      ['down', 0, 100, 300],
      ['move', 30, 114, 275],
      ['move', 60, 125, 250],
    ];
    expect(play(input, swipe)).toMatchObject({ jump: true, look: 0 });
    const rest = [
      ['move', 90, 260, 200],
      ['up', 120, 260, 200],
    ];
    expect(play(input, rest)).toMatchObject({ ...STANDING, jump: false, look: 0 });
  });

  test('a swipe down does nothing on foot', () => {
    const swipe = [
      ['down', 0, 100, 300],
      ['up', 80, 100, 380],
    ];
    expect(play(newInput(), swipe)).toMatchObject({ ...STANDING, jump: false });
  });

  test('a second finger neither taps nor steers', () => {
    const touches = [
      ['down', 0, 100, 300],
      ['down', 10, 250, 300, 2],
      ['up', 50, 250, 300, 2],
      ['down', 60, 250, 300, 3],
      ['move', 70, 350, 300, 3],
      ['move', 80, 50, 300],
    ];
    const controls = play(newInput(), touches);
    expect(controls).toMatchObject(STANDING);
    expect(controls.look).toBeCloseTo(0.6);
  });

  test('a release stops the run, and the finger that was down then does nothing', () => {
    const input = newInput();
    expect(play(input, [...doubleTapAt(0), ['down', 1000, 100, 300]])).toMatchObject(RUNNING);
    input.release();
    expect(play(input, [['up', 1050, 100, 300]])).toMatchObject(STANDING);
  });
});
