import type { Device, TouchStyle } from '../input/intent.ts';

export type Scheme = Exclude<Device, 'touch'> | TouchStyle;

const HINTS: Record<Scheme, Record<string, string>> = {
  keyboard: { WASD: 'walk', Shift: 'run', Space: 'jump', G: 'wave', Mouse: 'look', Esc: 'menu' },
  finger: { Tap: 'walk or stop', 'Double tap': 'run', Drag: 'turn', 'Swipe up': 'jump' },
  stick: { Stick: 'walk', 'Push far': 'run', Drag: 'look' },
  gamepad: { 'Left stick': 'walk', 'Right stick': 'look', RT: 'run', A: 'jump', Y: 'wave' },
};

export function ControlsHint({ scheme }: { scheme: Scheme }) {
  return (
    <ul class="hints" aria-label="Controls">
      {Object.entries(HINTS[scheme]).map(([control, action]) => (
        <li key={control}>
          <kbd>{control}</kbd> {action}
        </li>
      ))}
    </ul>
  );
}

/** Shown on arrival and on a change of device. Its style fades it out. */
export function FirstHint({ scheme }: { scheme: Scheme }) {
  return (
    <div class="first-hint">
      <ControlsHint scheme={scheme} />
    </div>
  );
}
