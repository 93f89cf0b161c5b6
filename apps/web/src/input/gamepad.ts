import type { Driving } from './driving.ts';
import type { Command, Heading } from './intent.ts';

const DEAD_ZONE = 0.18;
/** How far the stick is pulled or pushed before a plane climbs or dives, so that steering alone does neither. */
const CLIMB_FROM = 0.4;
const TURN_RAD_PER_S = 3;
const TILT_RAD_PER_S = 1.6;

/** Indices in the standard gamepad layout. */
const BUTTONS = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftTrigger: 6,
  rightTrigger: 7,
  leftStick: 10,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** No role has more than one of a button's commands. */
const COMMANDS: readonly [Command, number][] = [
  ['jump', BUTTONS.south],
  ['takeWheel', BUTTONS.south],
  ['door', BUTTONS.west],
  ['wave', BUTTONS.north],
  ['upright', BUTTONS.north],
];

/** The part of a `Gamepad` that is read. */
export interface PadState {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean; readonly value: number }[];
}

export interface PadReading {
  heading: Heading;
  driving: Driving;
  turnRadPerS: number;
  tiltRadPerS: number;
  held: Command[];
  /** False when nothing on the pad is being touched. */
  active: boolean;
}

/** Rescales a stick so that it starts from 0 at the dead zone's edge and ends at 1. */
function readStick(x = 0, y = 0): [number, number] {
  const length = Math.hypot(x, y);
  if (!(length > DEAD_ZONE)) return [0, 0];
  const strength = (Math.min(1, length) - DEAD_ZONE) / (1 - DEAD_ZONE);
  return [(x / length) * strength, (y / length) * strength];
}

export function readPad(pad: PadState): PadReading {
  const isDown = (index: number) => pad.buttons[index]?.pressed === true;
  const [moveX, moveY] = readStick(pad.axes[0], pad.axes[1]);
  const [lookX, lookY] = readStick(pad.axes[2], pad.axes[3]);
  const heading = {
    forward: Number(isDown(BUTTONS.up)) - Number(isDown(BUTTONS.down)) - moveY,
    right: Number(isDown(BUTTONS.right)) - Number(isDown(BUTTONS.left)) + moveX,
    run: isDown(BUTTONS.rightTrigger) || isDown(BUTTONS.leftStick),
  };
  const pull = (index: number) => (isDown(index) ? (pad.buttons[index]?.value ?? 1) : 0);
  const driving = {
    throttle: pull(BUTTONS.rightTrigger) - pull(BUTTONS.leftTrigger),
    steer: heading.right,
    climb: Math.abs(heading.forward) > CLIMB_FROM ? -Math.sign(heading.forward) : 0,
    boost: isDown(BUTTONS.south),
    handbrake: isDown(BUTTONS.east),
  };
  const held = COMMANDS.filter(([, button]) => isDown(button)).map(([command]) => command);

  const moved = [moveX, moveY, lookX, lookY].some((axis) => axis !== 0);
  return {
    heading,
    driving,
    turnRadPerS: lookX * TURN_RAD_PER_S,
    tiltRadPerS: lookY * TILT_RAD_PER_S,
    held,
    active: moved || Object.values(BUTTONS).some(isDown),
  };
}
