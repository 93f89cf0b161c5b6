/** On-screen controls. They act on pointer events, because a second finger gets no click. */
import { touchPointOf } from '../input/bind-touch.ts';
import type { Press } from '../input/intent.ts';
import type { PlayerInput } from '../input/player-input.ts';
import type { Stick } from '../input/stick.ts';
import { Icon } from './icon.tsx';

export function TouchControls({ input, hasStick }: { input: PlayerInput; hasStick: boolean }) {
  return (
    <>
      {hasStick && <StickZone stick={input.stick} />}
      <PressButton input={input} press="wave" label="Wave" />
      <PressButton input={input} press="jump" label="Jump" />
    </>
  );
}

function PressButton({ input, press, label }: { input: PlayerInput; press: Press; label: string }) {
  // A click with no pointer behind it comes from a keyboard or a screen reader.
  const onClick = (event: MouseEvent) => {
    if (event.detail === 0) input.press(press);
  };
  return (
    <button
      type="button"
      class={`round press ${press}`}
      aria-label={label}
      onPointerDown={() => input.press(press)}
      onClick={onClick}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name={press} />
    </button>
  );
}

function StickZone({ stick }: { stick: Stick }) {
  const grip = stick.grip.value;
  const onPointerDown = (event: PointerEvent) => {
    if (event.pointerType !== 'mouse') stick.down(touchPointOf(event));
  };
  return (
    <div
      class="stick-zone"
      role="application"
      aria-label="Movement stick"
      onPointerDown={onPointerDown}
      onPointerMove={(event) => stick.move(touchPointOf(event))}
      onPointerUp={(event) => stick.up(event.pointerId)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <div
        class={grip ? 'stick-base held' : 'stick-base'}
        style={grip ? { left: `${grip.x}px`, top: `${grip.y}px` } : {}}
      >
        <div
          class={grip?.atRim ? 'knob running' : 'knob'}
          style={{ translate: `${grip?.knobX ?? 0}px ${grip?.knobY ?? 0}px` }}
        />
      </div>
    </div>
  );
}
