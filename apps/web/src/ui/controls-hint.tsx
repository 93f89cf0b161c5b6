import type { Device, Role, TouchStyle } from '../input/intent.ts';

export type Scheme = Exclude<Device, 'touch'> | TouchStyle;

const HINTS: Record<Role, Record<Scheme, Record<string, string>>> = {
  walker: {
    keyboard: {
      WASD: 'walk',
      Shift: 'run',
      Space: 'jump',
      E: 'get in',
      G: 'wave',
      T: 'chat',
      Mouse: 'look',
      Esc: 'menu',
    },
    finger: { Tap: 'walk or stop', 'Double tap': 'run', Drag: 'turn', 'Swipe up': 'jump' },
    stick: { Stick: 'walk', 'Push far': 'run', Drag: 'look' },
    gamepad: { 'Left stick': 'walk', 'Right stick': 'look', RT: 'run', A: 'jump', X: 'get in', Y: 'wave' },
  },
  car: {
    keyboard: { W: 'drive', S: 'brake', 'A D': 'steer', Shift: 'boost', Space: 'handbrake', R: 'upright' },
    finger: { Tap: 'throttle', Drag: 'steer' },
    stick: { Stick: 'drive', Drag: 'look' },
    gamepad: { RT: 'drive', LT: 'brake', 'Left stick': 'steer', A: 'boost', B: 'handbrake', Y: 'upright', X: 'exit' },
  },
  plane: {
    keyboard: { W: 'throttle', S: 'brake', 'A D': 'steer', Space: 'climb', Shift: 'dive', E: 'exit' },
    finger: { Tap: 'throttle', Drag: 'steer', 'Drag down': 'climb', 'Drag up': 'dive', Flick: 'small step' },
    stick: { Stick: 'steer', 'Pull down': 'climb', 'Push up': 'dive', Drag: 'look' },
    gamepad: { RT: 'throttle', LT: 'brake', 'Left stick': 'steer', 'Pull back': 'climb', Push: 'dive', X: 'exit' },
  },
  passenger: {
    keyboard: { Mouse: 'look', T: 'chat', E: 'exit' },
    finger: { Drag: 'look' },
    stick: { Drag: 'look' },
    gamepad: { 'Right stick': 'look', X: 'exit' },
  },
};

interface Props {
  scheme: Scheme;
  playerRole: Role;
}

export function ControlsHint({ scheme, playerRole }: Props) {
  return (
    <ul class="hints" aria-label="Controls">
      {Object.entries(HINTS[playerRole][scheme]).map(([control, action]) => (
        <li key={control}>
          <kbd>{control}</kbd> {action}
        </li>
      ))}
    </ul>
  );
}

/** Shown on arrival, and on a change of device or seat. Its style fades it out. */
export function FirstHint(props: Props) {
  return (
    <div class="first-hint">
      <ControlsHint {...props} />
    </div>
  );
}
