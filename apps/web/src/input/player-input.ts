/** Gathers every device into the one record that a step reads. `bind-devices.ts` feeds it from the DOM. */
import { signal } from '@preact/signals';
import type { Controls } from '@wingyard/game';
import { type PadState, readPad } from './gamepad.ts';
import { type Gesture, GestureRecognizer } from './gestures.ts';
import { type Device, type Heading, type Press, STILL } from './intent.ts';
import { headingOfKeys, pressOfKey } from './keys.ts';
import { Look } from './look.ts';
import { Stick } from './stick.ts';
import { TapWalk } from './tap-walk.ts';

const DRAG_TURN_RAD_PER_PX = 0.012;

export class PlayerInput {
  readonly look = new Look();
  readonly stick = new Stick();
  readonly gestures = new GestureRecognizer();
  /** The device last used, for hints and on-screen buttons. */
  readonly device = signal<Device>('keyboard');

  private readonly keys = new Set<string>();
  private readonly presses = new Set<Press>();
  private readonly tapWalk = new TapWalk();
  private padHeading = STILL;
  private padHeld: Press[] = [];
  /** Outlasts the drag, since the walker takes a moment to come round. */
  private facing = false;

  /** Holds a press until a step has read it, so that none is lost between steps. */
  press(press: Press): void {
    this.presses.add(press);
  }

  keyDown(code: string, repeat: boolean): void {
    this.use('keyboard');
    this.keys.add(code);
    const press = pressOfKey(code);
    if (press && !repeat) this.press(press);
  }

  keyUp(code: string): void {
    this.keys.delete(code);
  }

  applyGesture(gesture: Gesture | null): void {
    switch (gesture?.kind) {
      case 'tap':
        this.tapWalk.tap();
        break;
      case 'second-tap':
        this.tapWalk.secondTap();
        break;
      case 'drag':
        this.look.turn(gesture.rightPx * DRAG_TURN_RAD_PER_PX);
        this.facing = true;
        break;
      case 'swipe':
        if (gesture.direction === 'up') this.press('jump');
        break;
    }
  }

  /** Call once a frame, with null when there is no pad. */
  applyPad(pad: PadState | null, dt: number): void {
    const reading = pad && readPad(pad);
    const held = reading?.held ?? [];
    for (const press of held) {
      if (!this.padHeld.includes(press)) this.press(press);
    }
    this.padHeld = held;
    this.padHeading = reading?.heading ?? STILL;
    if (!reading?.active) return;
    this.use('gamepad');
    this.look.turn(reading.turnRadPerS * dt, reading.tiltRadPerS * dt);
  }

  /** Notes the device in hand. Putting the touch screen down ends what taps had started. */
  use(device: Device): void {
    this.device.value = device;
    if (device === 'touch') return;
    this.tapWalk.stop();
    this.facing = false;
  }

  /** Lets go of everything: keys, fingers, presses not yet read, and walking by tap. */
  release(): void {
    this.keys.clear();
    this.presses.clear();
    this.gestures.cancel();
    this.tapWalk.stop();
    this.stick.release();
    this.padHeading = STILL;
    this.facing = false;
  }

  /** The controls for one step. Reading them uses up the presses. */
  readonly read = (): Controls => {
    const heading = combine([headingOfKeys(this.keys), this.tapWalk.heading, this.stick.heading, this.padHeading]);
    return {
      ...heading,
      look: this.look.yaw,
      face: this.facing,
      jump: this.presses.delete('jump'),
      wave: this.presses.delete('wave'),
    };
  };
}

/** The sum of the headings, at most 1 long, so that neither a diagonal nor a second device is faster. */
function combine(headings: Heading[]): Heading {
  let forward = 0;
  let right = 0;
  for (const heading of headings) {
    forward += heading.forward;
    right += heading.right;
  }
  const length = Math.max(1, Math.hypot(forward, right));
  return { forward: forward / length, right: right / length, run: headings.some((heading) => heading.run) };
}
