/** What the page says about vehicles: the offer of a seat, the way out of one, and the gauges. */
import type { Scheme } from '../input/intent.ts';
import type { PlayerInput } from '../input/player-input.ts';
import type { Ride } from '../page/ride.ts';
import { Icon } from './icon.tsx';
import { PressButton } from './touch-buttons.tsx';

const KEYS: Partial<Record<Scheme, { door: string; takeWheel: string }>> = {
  keyboard: { door: 'E', takeWheel: 'F' },
  gamepad: { door: 'X', takeWheel: 'A' },
};
const VERBS = { car: 'drive', plane: 'fly' };

interface Props {
  ride: Ride;
  input: PlayerInput;
  scheme: Scheme;
}

export function RideHud(props: Props) {
  const { ride } = props;
  const kind = ride.kind.value;
  return (
    <>
      <Prompt {...props} />
      {kind && <SeatButtons {...props} />}
      {kind && (
        <dl class="gauges">
          <Gauge label="Speed" value={ride.speedKmh} unit="km/h" />
          {kind === 'plane' && <Gauge label="Altitude" value={ride.altitudeM} unit="m" />}
        </dl>
      )}
    </>
  );
}

function Prompt({ ride, scheme }: Props) {
  const kind = ride.offered.value;
  if (ride.refusal.value) {
    return (
      <p class="prompt refusal" role="alert">
        {ride.refusal.value}
      </p>
    );
  }
  if (!kind) return null;
  const key = KEYS[scheme]?.door;
  const isRide = ride.isOfferDriven.value;
  return (
    <p class="prompt" role="status">
      {key && <kbd>{key}</kbd>}
      {key ? ` ${isRide ? 'ride in' : VERBS[kind]} the ${kind}` : `Tap the ${kind} to ${isRide ? 'ride' : VERBS[kind]}`}
    </p>
  );
}

function SeatButtons({ ride, input, scheme }: Props) {
  const keys = KEYS[scheme];
  return (
    <div class="seat-buttons">
      <PressButton class="button pill" label="Exit" onPress={() => input.command('exit')}>
        {keys ? <kbd>{keys.door}</kbd> : <Icon name="exit" />}
        Exit
      </PressButton>
      {ride.canTakeWheel.value && (
        <PressButton class="button pill take-wheel" label="Drive" onPress={() => input.command('takeWheel')}>
          {keys ? <kbd>{keys.takeWheel}</kbd> : <Icon name="wheel" />}
          Drive
        </PressButton>
      )}
    </div>
  );
}

/** The signal goes straight into the text, so a new figure renders nothing else. */
function Gauge({ label, value, unit }: { label: string; value: Ride['speedKmh']; unit: string }) {
  return (
    <div class="gauge">
      <dt>{label}</dt>
      <dd>
        <strong>{value}</strong> {unit}
      </dd>
    </div>
  );
}
