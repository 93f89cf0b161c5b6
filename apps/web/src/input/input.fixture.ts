import { vi } from 'vitest';
import { PlayerInput } from './player-input.ts';

/** An input in the given role, with no vehicle under any tap until `boarding.boardAt` is told otherwise. */
export function newInput(role = 'walker') {
  const input = new PlayerInput({ boardAt: vi.fn(() => false), boardNearest: vi.fn(), takeWheel: vi.fn() });
  input.setRole(role);
  return input;
}

/** Plays rows of `[event, timeMs, x, y, finger]` or `['frame', timeMs]`, and gives what the next step would read. */
export function play(input, rows) {
  for (const [event, timeMs, x, y, id = 1] of rows) {
    if (event === 'frame') input.advance(timeMs);
    else input.touch(event, { id, x, y, timeMs });
  }
  return input.read();
}

export const tapAt = (timeMs, x = 100, y = 300) => [
  ['down', timeMs, x - 2, y - 1],
  ['up', timeMs + 60, x, y],
];

export const doubleTapAt = (timeMs, x, y) => [...tapAt(timeMs, x, y), ...tapAt(timeMs + 180, x, y)];

export function pad({ axes = [0, 0, 0, 0], down = [], value = 1 }) {
  const button = (_, index) => (down.includes(index) ? { pressed: true, value } : { pressed: false, value: 0 });
  return { axes, buttons: Array.from({ length: 17 }, button) };
}

export const finger = (x, y, id = 1) => ({ id, x, y, timeMs: 0 });
