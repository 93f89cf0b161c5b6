/** Every control, for the device in hand or any other. */
import { useSignal } from '@preact/signals';
import type { Role, Scheme } from '../input/intent.ts';
import { Segments } from './setting-fields.tsx';
import { WithKeys } from './with-keys.tsx';

/** What can be done, and with what. A control written in [brackets] is shown as a key. */
type Controls = Record<string, Partial<Record<Scheme, string>>>;

const SCHEME_LABELS: Record<Scheme, string> = { keyboard: 'Keys', finger: 'Finger', stick: 'Stick', gamepad: 'Pad' };

const onScreen = (text: string) => ({ finger: text, stick: text });

const GET_OUT = { keyboard: '[E]', ...onScreen('[Exit]'), gamepad: '[X]' };
const STEER = { keyboard: '[A] [D]', finger: 'Drag sideways', stick: 'Stick sideways', gamepad: 'Left stick' };

const ON_FOOT: Controls = {
  Walk: { keyboard: '[WASD] or arrows', finger: 'Tap to start or stop', stick: 'The stick', gamepad: 'Left stick' },
  Look: { keyboard: 'Drag, or click first', finger: 'Drag sideways', stick: 'Drag elsewhere', gamepad: 'Right stick' },
  Zoom: { keyboard: 'Mouse wheel' },
  Run: { keyboard: '[Shift]', finger: 'Double tap', stick: 'Push the stick far', gamepad: '[RT]' },
  Jump: { keyboard: '[Space]', finger: 'Swipe up, or red button', stick: 'Red button', gamepad: '[A]' },
  Wave: { keyboard: '[G]', ...onScreen('Hand button'), gamepad: '[Y]' },
  'Get in': { keyboard: '[E]', ...onScreen('Tap the vehicle'), gamepad: '[X]' },
};

const IN_A_CAR: Controls = {
  Drive: { keyboard: '[W]', finger: 'Tap for on or off', stick: 'Push up, or [Throttle]', gamepad: '[RT]' },
  'Brake, reverse': { keyboard: '[S]', finger: '[Brake]', stick: 'Pull down, or [Brake]', gamepad: '[LT]' },
  Steer: STEER,
  Boost: { keyboard: '[Shift]', ...onScreen('[Boost]'), gamepad: '[A]' },
  Handbrake: { keyboard: '[Space]', ...onScreen('[Slide]'), gamepad: '[B]' },
  'Set upright': { keyboard: '[R]', ...onScreen('[Upright]'), gamepad: '[Y]' },
  'Get out': GET_OUT,
};

const IN_A_PLANE: Controls = {
  Throttle: { keyboard: '[W]', finger: 'Tap for on or off', stick: '[Throttle]', gamepad: '[RT]' },
  Brake: { keyboard: '[S]', ...onScreen('[Brake]'), gamepad: '[LT]' },
  Steer: STEER,
  Climb: { keyboard: '[Space]', finger: 'Drag down and hold', stick: 'Pull down', gamepad: 'Pull left stick back' },
  Dive: { keyboard: '[Shift]', finger: 'Drag up and hold', stick: 'Push up', gamepad: 'Push left stick' },
  'Step up, down': { finger: 'Flick down, up' },
  'Get out': GET_OUT,
};

const ANYWHERE: Controls = {
  'Take the wheel': { keyboard: '[F]', ...onScreen('[Drive]'), gamepad: '[A]' },
  Chat: { keyboard: '[T]', ...onScreen('Bubble button') },
  Talk: { keyboard: 'Hold [V]', ...onScreen('Hold the microphone') },
  Map: { keyboard: '[M]', ...onScreen('Tap the minimap') },
  'Mute sounds': { keyboard: '[N]' },
  'Build, if you may': { keyboard: '[B]', ...onScreen('[Build]') },
  Help: { keyboard: '[H]' },
};

const GROUPS: { title: string; role: Role; controls: Controls }[] = [
  { title: 'On foot', role: 'walker', controls: ON_FOOT },
  { title: 'In a car', role: 'car', controls: IN_A_CAR },
  { title: 'In a plane', role: 'plane', controls: IN_A_PLANE },
  { title: 'More', role: 'passenger', controls: ANYWHERE },
];

interface Props {
  scheme: Scheme;
  playerRole: Role;
  replayHints(): void;
}

export function HelpPanel({ scheme, playerRole, replayHints }: Props) {
  const shown = useSignal(scheme);
  const groups = [...GROUPS].sort((a, b) => Number(b.role === playerRole) - Number(a.role === playerRole));
  return (
    <>
      <Segments label="Controls for" options={SCHEME_LABELS} value={shown} />
      {groups.map(({ title, controls }) => (
        <section key={title} class="help">
          <h2>{title}</h2>
          <ControlList controls={controls} scheme={shown.value} />
        </section>
      ))}
      <button type="button" class="button small" onClick={replayHints}>
        Show the hints again
      </button>
    </>
  );
}

function ControlList({ controls, scheme }: { controls: Controls; scheme: Scheme }) {
  return (
    <dl>
      {Object.entries(controls).map(
        ([action, { [scheme]: control }]) =>
          control && (
            <div key={action}>
              <dt>{action}</dt>
              <dd>
                <WithKeys text={control} />
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
