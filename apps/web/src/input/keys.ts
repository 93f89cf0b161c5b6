import type { Heading, Press } from './intent.ts';

/** Keys go by `KeyboardEvent.code`, their position, so that every layout works. */
const HELD_KEYS = {
  ahead: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  run: ['ShiftLeft', 'ShiftRight'],
};

const PRESS_KEYS = new Map<string, Press>([
  ['Space', 'jump'],
  ['KeyG', 'wave'],
]);

const GAME_KEYS = new Set([...Object.values(HELD_KEYS).flat(), ...PRESS_KEYS.keys()]);

export function isGameKey(code: string): boolean {
  return GAME_KEYS.has(code);
}

export function pressOfKey(code: string): Press | undefined {
  return PRESS_KEYS.get(code);
}

export function headingOfKeys(held: ReadonlySet<string>): Heading {
  const level = (codes: string[]) => (codes.some((code) => held.has(code)) ? 1 : 0);
  return {
    forward: level(HELD_KEYS.ahead) - level(HELD_KEYS.back),
    right: level(HELD_KEYS.right) - level(HELD_KEYS.left),
    run: level(HELD_KEYS.run) === 1,
  };
}
