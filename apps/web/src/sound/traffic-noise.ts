/** Gives the few engines to the loudest vehicles. */
import { MathUtils, Vector3 } from 'three';
import type { Motion } from '../effects/happening.ts';
import type { Ear } from './ear.ts';
import type { Engine } from './engine.ts';
import { EngineNote } from './engine-note.ts';

export const MAX_ENGINES = 4;
const RANGE_M = { car: 110, plane: 320 };
/** A vehicle takes another's engine only if it is this much louder, so that two do not swap back and forth. */
const TAKE_OVER_RATIO = 1.5;
/** An engine has faded by then. It is disconnected, so that it costs nothing, and may be given away. */
const FADE_S = 0.45;
const ROLLING_ABOVE_M_S = 0.5;
/** Twice the real speed of sound, which keeps a fly-past gentle. */
const SOUND_M_S = 680;

interface Slot {
  readonly engine: Engine;
  motion: Motion | null;
  /** As of this frame, and 0 if its vehicle has gone. */
  gain: number;
  fadingS: number;
}

const place = new Vector3();

export class TrafficNoise {
  private readonly output: AudioNode;
  private readonly ear: Ear;
  private readonly slots: Slot[];
  private readonly note = new EngineNote();
  /** The loudest vehicle of this frame that has no engine. */
  private waiting: Motion | null = null;
  private waitingGain = 0;

  constructor(output: AudioNode, ear: Ear, engines: Engine[]) {
    this.output = output;
    this.ear = ear;
    this.slots = engines.map((engine) => ({ engine, motion: null, gain: 0, fadingS: 0 }));
  }

  /** Call in each frame for each vehicle, and then `update`. */
  follow(motion: Motion): void {
    const { kind, position, driver, frozen, speed } = motion.vehicle;
    if (frozen || (driver === null && Math.abs(speed) < ROLLING_ABOVE_M_S)) return;
    const gain = this.ear.gainOf(place.fromArray(position), RANGE_M[kind]);
    for (let index = 0; index < this.slots.length; index++) {
      const slot = this.slots[index] as Slot;
      if (slot.motion !== motion) continue;
      slot.gain = gain;
      return;
    }
    if (gain <= this.waitingGain) return;
    this.waiting = motion;
    this.waitingGain = gain;
  }

  /** `earVelocity` is for the Doppler shift. The engines are retuned only if `isDue`. */
  update(dt: number, isDue: boolean, earVelocity: Readonly<Vector3>): void {
    if (this.waiting) this.admit(this.waiting);
    this.waiting = null;
    this.waitingGain = 0;
    for (let index = 0; index < this.slots.length; index++) {
      const slot = this.slots[index] as Slot;
      if (slot.motion && slot.gain === 0) release(slot);
      if (slot.motion && isDue) this.tune(slot, slot.motion, earVelocity);
      if (slot.fadingS > 0 && slot.fadingS <= dt) slot.engine.output.disconnect();
      slot.fadingS = Math.max(0, slot.fadingS - dt);
      slot.gain = 0;
    }
  }

  private admit(motion: Motion): void {
    let quietest = this.slots[0] as Slot;
    for (let index = 0; index < this.slots.length; index++) {
      const slot = this.slots[index] as Slot;
      if (!slot.motion && slot.fadingS === 0) {
        slot.motion = motion;
        slot.gain = this.waitingGain;
        slot.engine.output.connect(this.output);
        return;
      }
      if (slot.gain < quietest.gain) quietest = slot;
    }
    if (quietest.motion && this.waitingGain > TAKE_OVER_RATIO * quietest.gain) release(quietest);
  }

  private tune({ engine, gain }: Slot, motion: Motion, earVelocity: Readonly<Vector3>): void {
    const pan = this.ear.panOf(place.fromArray(motion.vehicle.position));
    const away = place.sub(this.ear.position).normalize();
    const partingM_S = away.dot(motion.velocity) - away.dot(earVelocity);
    const note = this.note.follow(motion);
    note.hz *= MathUtils.clamp(1 - partingM_S / SOUND_M_S, 0.8, 1.2);
    engine.play(note, gain, pan);
  }
}

function release(slot: Slot): void {
  slot.motion = null;
  slot.fadingS = FADE_S;
  slot.engine.fade();
}
