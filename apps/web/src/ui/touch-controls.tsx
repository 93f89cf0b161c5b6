/** The on-screen controls that fit the player's role. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { bindStick } from '../input/bind-touch.ts';
import type { Pedal } from '../input/pedals.ts';
import type { PlayerInput } from '../input/player-input.ts';
import { Icon } from './icon.tsx';
import { PedalButton, PressButton } from './touch-buttons.tsx';

interface Props {
  input: PlayerInput;
}

export function TouchControls({ input, hasStick }: Props & { hasStick: boolean }) {
  const role = input.role.value;
  if (role === 'passenger') return null;
  return (
    <>
      {hasStick && <StickZone input={input} />}
      {role === 'walker' ? <WalkerButtons input={input} /> : <DriverButtons input={input} />}
      {role === 'car' && <CarButtons input={input} />}
    </>
  );
}

function WalkerButtons({ input }: Props) {
  return (
    <>
      <PressButton class="round wave" label="Wave" onPress={() => input.command('wave')}>
        <Icon name="wave" />
      </PressButton>
      <PressButton class="round jump" label="Jump" onPress={() => input.command('jump')}>
        <Icon name="jump" />
      </PressButton>
    </>
  );
}

function DriverButtons({ input }: Props) {
  const { pedals } = input;
  const isOn = pedals.isThrottleOn.value;
  return (
    <>
      <PressButton
        class="round captioned throttle"
        label="Throttle"
        isOn={isOn}
        onPress={() => pedals.toggleThrottle()}
      >
        Throttle
        <strong>{isOn ? 'On' : 'Off'}</strong>
      </PressButton>
      <CaptionedPedal input={input} pedal="brake" label="Brake and reverse" caption="Brake" />
    </>
  );
}

function CarButtons({ input }: Props) {
  return (
    <>
      <CaptionedPedal input={input} pedal="boost" label="Boost" caption="Boost" />
      <CaptionedPedal input={input} pedal="handbrake" label="Handbrake" caption="Slide" />
      <PressButton class="round captioned upright" label="Set upright" onPress={() => input.command('upright')}>
        <Icon name="upright" />
        Upright
      </PressButton>
    </>
  );
}

function CaptionedPedal({ input, pedal, label, caption }: Props & { pedal: Pedal; label: string; caption: string }) {
  return (
    <PedalButton class={`round captioned ${pedal}`} label={label} pedals={input.pedals} pedal={pedal}>
      <Icon name={pedal} />
      {caption}
    </PedalButton>
  );
}

function StickZone({ input }: Props) {
  const zone = useRef<HTMLDivElement>(null);
  const grip = input.stick.grip.value;
  useLayoutEffect(() => {
    const binding = new AbortController();
    if (zone.current) bindStick(input, zone.current, binding.signal);
    return () => {
      binding.abort();
      input.stick.release();
    };
  }, [input]);
  return (
    <div
      ref={zone}
      class="stick-zone"
      role="application"
      aria-label="Movement stick"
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
