/** What a newcomer is taught, in order, and how to tell that they have done it. */
import type { Animation } from '@wingyard/game';
import type { Role, Scheme } from '../../input/intent.ts';

/** What the player is doing at one moment. */
export interface Conduct {
  animation: Animation;
  /** Whether they have moved the camera since the last moment. */
  isLooking: boolean;
  isCarInView: boolean;
  isBesideVehicle: boolean;
  /** The rest are of their vehicle. */
  speedMps: number;
  steer: number;
  isAirborne: boolean;
  /** Nose up is positive. */
  pitchRad: number;
}

export interface Lesson {
  id: string;
  role: Role;
  title: string;
  /** Keys are in [brackets]. */
  how: Record<Scheme, string>;
  isBeingDone?(conduct: Conduct): boolean;
  /** For how long it has to be done. Without it, a moment is enough. */
  practiceS?: number;
  /** It is passed over while this is false. */
  applies?(conduct: Conduct): boolean;
  /** Advice goes by itself once it has been shown for this long. */
  lastsS?: number;
}

/** Steeper than a plane climbs by itself after take-off. */
const CLIMBING_FROM_RAD = 0.25;

const STEERING = { keyboard: '[A] and [D]', finger: 'Drag sideways', stick: 'Stick sideways', gamepad: 'Left stick' };

const isSteering = ({ steer }: Conduct) => Math.abs(steer) > 0.2;
const isFlying = ({ isAirborne }: Conduct) => isAirborne;

export const LESSONS: readonly Lesson[] = [
  {
    id: 'walk',
    role: 'walker',
    title: 'Take a walk',
    how: {
      keyboard: '[W] [A] [S] [D] or the arrows',
      finger: 'Tap to go, tap to stop',
      stick: 'Push the stick',
      gamepad: 'Left stick',
    },
    isBeingDone: ({ animation }) => animation === 'walk' || animation === 'run',
    practiceS: 1,
  },
  {
    id: 'look',
    role: 'walker',
    title: 'Look around',
    how: { keyboard: 'Drag with the mouse', finger: 'Drag sideways', stick: 'Drag the view', gamepad: 'Right stick' },
    isBeingDone: ({ isLooking }) => isLooking,
    lastsS: 30,
  },
  {
    id: 'run',
    role: 'walker',
    title: 'Run',
    how: { keyboard: 'Hold [Shift] as you walk', finger: 'Double tap', stick: 'Push it far', gamepad: 'Hold [RT]' },
    isBeingDone: ({ animation }) => animation === 'run',
    practiceS: 0.5,
  },
  {
    id: 'jump',
    role: 'walker',
    title: 'Jump',
    how: { keyboard: 'Press [Space]', finger: 'Swipe up', stick: 'The red button', gamepad: 'Press [A]' },
    isBeingDone: ({ animation }) => animation === 'jump',
  },
  {
    id: 'find',
    role: 'walker',
    title: 'Find a car',
    how: {
      keyboard: 'Walk up to one and press [E]',
      finger: 'Walk up to one and tap it',
      stick: 'Walk up to one and tap it',
      gamepad: 'Walk up to one and press [X]',
    },
    isBeingDone: ({ isBesideVehicle }) => isBesideVehicle,
    applies: ({ isCarInView }) => isCarInView,
    lastsS: 30,
  },
  {
    id: 'drive',
    role: 'car',
    title: 'Drive',
    how: { keyboard: '[W] to go, [S] to brake', finger: 'Tap to go', stick: 'Push the stick up', gamepad: 'Hold [RT]' },
    isBeingDone: ({ speedMps }) => Math.abs(speedMps) > 3,
    practiceS: 1,
  },
  { id: 'steer', role: 'car', title: 'Steer', how: STEERING, isBeingDone: isSteering, practiceS: 0.4 },
  {
    id: 'boost',
    role: 'car',
    title: 'Go faster',
    how: {
      keyboard: 'Hold [Shift] as you drive',
      finger: 'Hold [Boost] as you drive',
      stick: 'Hold [Boost] as you drive',
      gamepad: 'Hold [A] as you drive',
    },
    isBeingDone: ({ speedMps }) => speedMps > 30,
    lastsS: 10,
  },
  {
    id: 'take-off',
    role: 'plane',
    title: 'Take off',
    how: {
      keyboard: 'Hold [W] until it lifts',
      finger: 'Tap, and it lifts by itself',
      stick: 'Turn [Throttle] on',
      gamepad: 'Hold [RT] until it lifts',
    },
    isBeingDone: isFlying,
    practiceS: 0.5,
  },
  {
    id: 'climb',
    role: 'plane',
    title: 'Climb and dive',
    how: {
      keyboard: '[Space] and [Shift]',
      finger: 'Hold a drag down, or up',
      stick: 'Pull down, push up',
      gamepad: 'Pull the left stick, push it',
    },
    isBeingDone: ({ isAirborne, pitchRad }) => isAirborne && pitchRad > CLIMBING_FROM_RAD,
    practiceS: 0.3,
    applies: isFlying,
  },
  {
    id: 'bank',
    role: 'plane',
    title: 'Turn',
    how: STEERING,
    isBeingDone: (conduct) => conduct.isAirborne && isSteering(conduct),
    practiceS: 0.6,
    applies: isFlying,
  },
  {
    id: 'land',
    role: 'plane',
    title: 'To land',
    how: {
      keyboard: 'Let go of [W] over level ground',
      finger: 'Throttle off over level ground',
      stick: 'Throttle off over level ground',
      gamepad: 'Let go of [RT] over level ground',
    },
    applies: isFlying,
    lastsS: 8,
  },
];
