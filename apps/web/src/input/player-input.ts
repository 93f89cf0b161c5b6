/** Gathers every device into the one record that a step reads. `bind-devices.ts` feeds it from the DOM. */
import { signal } from '@preact/signals';
import { type Controls, EMOTES, type Emote, NEUTRAL_CONTROLS } from '@wingyard/game';
import { COASTING, combineDriving, type Driving, drivingOfFinger } from './driving.ts';
import { type PadReading, type PadState, readPad } from './gamepad.ts';
import { type Gesture, GestureRecognizer } from './gestures.ts';
import {
  type Boarding,
  type Command,
  type Device,
  type Heading,
  type Press,
  type Role,
  STILL,
  type TouchPoint,
} from './intent.ts';
import { commandOfKey, drivingOfKeys, headingOfKeys } from './keys.ts';
import { Look } from './look.ts';
import { Pedals } from './pedals.ts';
import { Stick } from './stick.ts';
import { TapWalk } from './tap-walk.ts';

const DRAG_TURN_RAD_PER_PX = 0.012;

const PRESSES_OF: Record<Role, readonly Press[]> = {
  walker: ['jump', ...EMOTES],
  car: ['exit', 'upright'],
  plane: ['exit', 'stepUp', 'stepDown'],
  passenger: ['exit'],
};

export class PlayerInput {
  readonly look = new Look();
  readonly stick = new Stick();
  readonly pedals = new Pedals();
  /** The device last used, for hints and on-screen buttons. */
  readonly device = signal<Device>('keyboard');
  readonly role = signal<Role>('walker');
  readonly boarding: Boarding;

  private readonly gestures = new GestureRecognizer();
  private readonly keys = new Set<string>();
  private readonly presses = new Set<Press>();
  private readonly tapWalk = new TapWalk();
  private pad: PadReading | null = null;
  private padHeld: Command[] = [];
  /** Outlasts the drag, since the walker takes a moment to come round. */
  private facing = false;
  /** Only then does a second tap mean anything. */
  private lastTapWalked = false;

  constructor(boarding: Boarding) {
    this.boarding = boarding;
  }

  /** Call once a frame, before the steps. `nowMs` is on the clock of the touches. */
  advance(nowMs: number): void {
    this.gestures.advance(nowMs);
  }

  /** A change ends walking by tap and the throttle, and the finger that is down does no more. Held keys carry over. */
  setRole(role: Role): void {
    if (role === this.role.value) return;
    this.role.value = role;
    this.presses.clear();
    this.gestures.dropFinger();
    this.endTaps();
  }

  /** A press is held until a step has read it, so that none is lost. One that does not fit the role is dropped. */
  command(command: Command): void {
    const role = this.role.value;
    if (command === 'takeWheel') this.boarding.takeWheel();
    else if (command !== 'door') this.press(command);
    else if (role === 'walker') this.boarding.boardNearest();
    else this.press('exit');
  }

  /** For a menu. An emote needs a standing walker, so walking by tap ends. In a seat it does nothing. */
  emote(name: Emote): void {
    if (this.role.value === 'walker') this.tapWalk.stop();
    this.press(name);
  }

  keyDown(code: string, repeat: boolean): void {
    this.use('keyboard');
    this.keys.add(code);
    const command = commandOfKey(code);
    if (command && !repeat) this.command(command);
  }

  keyUp(code: string): void {
    this.keys.delete(code);
  }

  /** One finger on the game's surface. */
  touch(event: 'down' | 'move' | 'up', point: TouchPoint): void {
    for (const gesture of this.gestures.read(event, point)) {
      if (this.role.value === 'walker') this.walkBy(gesture);
      else this.rideBy(gesture);
    }
  }

  /** Call once a frame, with null when there is no pad. */
  applyPad(pad: PadState | null, dt: number): void {
    const reading = pad && readPad(pad);
    const held = reading?.held ?? [];
    for (const command of held) {
      if (!this.padHeld.includes(command)) this.command(command);
    }
    this.padHeld = held;
    this.pad = reading;
    if (!reading?.active) return;
    this.use('gamepad');
    this.look.turn(reading.turnRadPerS * dt, reading.tiltRadPerS * dt);
  }

  /** Notes the device in hand. Putting the touch screen down ends what taps had started. */
  use(device: Device): void {
    this.device.value = device;
    if (device !== 'touch') this.endTaps();
  }

  /** Lets go of everything: keys, fingers, presses not yet read, walking by tap and the throttle. */
  release(): void {
    this.keys.clear();
    this.presses.clear();
    this.gestures.cancel();
    this.stick.release();
    this.pad = null;
    this.endTaps();
  }

  /** The controls for one step. Reading them uses up the presses. */
  readonly read = (): Controls => {
    const controls = { ...NEUTRAL_CONTROLS, ...this.held(), look: this.look.yaw };
    for (const press of this.presses) controls[press] = true;
    this.presses.clear();
    return controls;
  };

  private held(): Partial<Controls> {
    const role = this.role.value;
    if (role === 'passenger') return {};
    if (role === 'walker') return { ...this.heading(), face: this.facing };
    const { throttle, steer, climb, boost, handbrake } = this.driving(role);
    return { forward: throttle, right: steer, ...(role === 'car' ? { run: boost, handbrake } : { climb }) };
  }

  private heading(): Heading {
    return combine([headingOfKeys(this.keys), this.tapWalk.heading, this.stick.heading, this.pad?.heading ?? STILL]);
  }

  private driving(role: 'car' | 'plane'): Driving {
    return combineDriving([
      drivingOfKeys(this.keys),
      drivingOfFinger(this.gestures.hold),
      this.pedals.driving,
      this.stick.driving(role),
      this.pad?.driving ?? COASTING,
    ]);
  }

  private press(press: Press): void {
    if (!PRESSES_OF[this.role.value].includes(press)) return;
    this.presses.add(press);
    // Leaving takes a round trip, and a throttle that was still on would set the walker off.
    if (press === 'exit') this.endTaps();
  }

  private walkBy(gesture: Gesture): void {
    switch (gesture.kind) {
      case 'tap':
        this.lastTapWalked = !this.boarding.boardAt(gesture.x, gesture.y);
        if (this.lastTapWalked) this.tapWalk.tap();
        break;
      case 'second-tap':
        if (this.lastTapWalked) this.tapWalk.secondTap();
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

  /** Steering, climbing and diving are not events: they are read from the finger at each step. */
  private rideBy(gesture: Gesture): void {
    if (this.role.value === 'passenger') {
      if (gesture.kind === 'drag') this.look.turn(gesture.rightPx * DRAG_TURN_RAD_PER_PX);
    } else if (gesture.kind === 'tap') {
      this.pedals.toggleThrottle();
    } else if (gesture.kind === 'flick') {
      this.press(gesture.direction === 'down' ? 'stepUp' : 'stepDown');
    }
  }

  private endTaps(): void {
    this.tapWalk.stop();
    this.pedals.release();
    this.facing = false;
    this.lastTapWalked = false;
  }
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
