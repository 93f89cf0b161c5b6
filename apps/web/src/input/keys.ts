import type { Driving } from './driving.ts';
import type { Command, Heading } from './intent.ts';

/** Keys go by `KeyboardEvent.code`, their position, so that every layout works. */
const HELD_KEYS = {
  ahead: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  shift: ['ShiftLeft', 'ShiftRight'],
  space: ['Space'],
};

const COMMAND_KEYS = new Map<string, Command>([
  ['Space', 'jump'],
  ['KeyG', 'wave'],
  ['KeyE', 'door'],
  ['KeyF', 'takeWheel'],
  ['KeyR', 'upright'],
]);

const GAME_KEYS = new Set([...Object.values(HELD_KEYS).flat(), ...COMMAND_KEYS.keys()]);

export function isGameKey(code: string): boolean {
  return GAME_KEYS.has(code);
}

export function commandOfKey(code: string): Command | undefined {
  return COMMAND_KEYS.get(code);
}

function level(held: ReadonlySet<string>, key: keyof typeof HELD_KEYS): number {
  return HELD_KEYS[key].some((code) => held.has(code)) ? 1 : 0;
}

export function headingOfKeys(held: ReadonlySet<string>): Heading {
  return {
    forward: level(held, 'ahead') - level(held, 'back'),
    right: level(held, 'right') - level(held, 'left'),
    run: level(held, 'shift') === 1,
  };
}

export function drivingOfKeys(held: ReadonlySet<string>): Driving {
  const { forward, right, run } = headingOfKeys(held);
  const space = level(held, 'space');
  return { throttle: forward, steer: right, climb: space - Number(run), boost: run, handbrake: space === 1 };
}
