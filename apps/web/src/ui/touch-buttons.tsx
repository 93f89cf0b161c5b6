/** Buttons for the game. They act on pointer events, because a second finger gets no click. */
import type { ComponentChildren } from 'preact';
import type { Pedal, Pedals } from '../input/pedals.ts';

interface ButtonProps {
  class: string;
  label: string;
  children: ComponentChildren;
}

const keepMenuShut = (event: Event) => event.preventDefault();

/** Acts as soon as it is touched. */
export function PressButton(props: ButtonProps & { isOn?: boolean; onPress(): void }) {
  // A click with no pointer behind it comes from a keyboard or a screen reader.
  const onClick = (event: MouseEvent) => {
    if (event.detail === 0) props.onPress();
  };
  return (
    <button
      type="button"
      class={`press ${props.class}`}
      aria-label={props.label}
      aria-pressed={props.isOn}
      onPointerDown={() => props.onPress()}
      onClick={onClick}
      onContextMenu={keepMenuShut}
    >
      {props.children}
    </button>
  );
}

/** Acts for as long as it is held, even if the finger slides off it. */
export function PedalButton({ pedals, pedal, ...props }: ButtonProps & { pedals: Pedals; pedal: Pedal }) {
  return (
    <button
      type="button"
      class={`press ${props.class}`}
      aria-label={props.label}
      aria-pressed={pedals.held.value.includes(pedal)}
      onPointerDown={() => pedals.down(pedal)}
      onPointerUp={() => pedals.up(pedal)}
      onPointerLeave={() => pedals.up(pedal)}
      onContextMenu={keepMenuShut}
    >
      {props.children}
    </button>
  );
}
