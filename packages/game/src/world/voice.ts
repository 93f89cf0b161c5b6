/** Passes each speaker's packets, unread, to those who should hear them. */
import type { Player, Room } from '@wingyard/net';
import type { Vec3 } from '../math/vector.ts';
import { STEP_HZ } from '../movement/grids.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import {
  MAX_SPEAKERS_HEARD,
  MAX_VOICE_BYTES_PER_SECOND,
  MAX_VOICE_PACKET_BYTES,
  VOICE_RANGE_M,
} from '../protocol/voice.ts';
import type { Layout } from '../site/layout.ts';
import { identityIn } from './identity.ts';

/** Packets come in bunches. A speaker keeps their place among the nearest through a gap this long. */
const KEEPS_PLACE_STEPS = 0.4 * STEP_HZ;
/** How much of their allowance a speaker may use at once, as after a stall. */
const BURST_STEPS = STEP_HZ;
/** A smaller packet counts as this, which limits their number too. */
const LEAST_PACKET_BYTES = 125;

type Person = Player<Sandbox>;

interface Speaker {
  readonly player: Person;
  readonly identity: string;
  position: Readonly<Vec3>;
  spokeAtStep: number;
  /** The step at which a whole burst is allowed again. */
  restedAtStep: number;
  packets: Uint8Array[];
  listeners: Person[];
}

export class Voice {
  private readonly room: Room<Sandbox>;
  private readonly layout: Layout;
  /** Only those who have spoken lately. */
  private readonly speakers = new Map<Person, Speaker>();
  private readonly ignoredBy = new WeakMap<Person, ReadonlySet<string>>();
  private hasPackets = false;

  constructor(room: Room<Sandbox>, layout: Layout) {
    this.room = room;
    this.layout = layout;
  }

  ignore(listener: Person, identities: readonly string[]): void {
    this.ignoredBy.set(listener, new Set(identities));
  }

  /** Keeps a packet for the next step, or drops it. */
  receive(player: Person, packet: Uint8Array): void {
    if (packet.length > MAX_VOICE_PACKET_BYTES) return;
    const { step } = this.room;
    const speaker = this.speakers.get(player) ?? this.addSpeaker(player);
    const costSteps = (Math.max(packet.length, LEAST_PACKET_BYTES) / MAX_VOICE_BYTES_PER_SECOND) * STEP_HZ;
    const restedAtStep = Math.max(speaker.restedAtStep, step) + costSteps;
    if (restedAtStep - step > BURST_STEPS || !this.maySpeak(speaker)) return;
    speaker.restedAtStep = restedAtStep;
    speaker.spokeAtStep = step;
    speaker.packets.push(packet);
    this.hasPackets = true;
  }

  forget(player: Person): void {
    this.speakers.delete(player);
  }

  /** Call after each step. It costs nothing in silence, and otherwise one distance for each listener and speaker. */
  step(): void {
    if (!this.hasPackets) return;
    this.hasPackets = false;
    const speaking = this.findSpeaking();
    for (const listener of this.room.players.values()) {
      if (listener.status !== 'online') continue;
      for (const speaker of this.nearestTo(listener, speaking)) speaker.listeners.push(listener);
    }
    for (const speaker of this.speakers.values()) {
      for (const packet of speaker.packets)
        this.room.sendPacket(packet, { from: speaker.player, to: speaker.listeners });
      speaker.packets = [];
      speaker.listeners = [];
    }
  }

  private addSpeaker(player: Person): Speaker {
    const speaker = {
      player,
      identity: identityIn(player.profile),
      position: placeOf(player),
      spokeAtStep: Number.NEGATIVE_INFINITY,
      restedAtStep: 0,
      packets: [],
      listeners: [],
    };
    this.speakers.set(player, speaker);
    return speaker;
  }

  private maySpeak({ identity }: Speaker): boolean {
    return this.layout.settings.voice && !this.layout.isUnder('mute', identity);
  }

  /** Also lets go of those who have fallen silent and have their whole allowance back. */
  private findSpeaking(): Speaker[] {
    const { step } = this.room;
    const speaking: Speaker[] = [];
    for (const speaker of this.speakers.values()) {
      if (step - speaker.spokeAtStep <= KEEPS_PLACE_STEPS && this.maySpeak(speaker)) {
        speaker.position = placeOf(speaker.player);
        speaking.push(speaker);
      } else if (speaker.restedAtStep <= step) {
        this.speakers.delete(speaker.player);
      }
    }
    return speaking;
  }

  private nearestTo(listener: Person, speaking: readonly Speaker[]): Speaker[] {
    const here = placeOf(listener);
    const ignored = this.ignoredBy.get(listener);
    const nearest: Speaker[] = [];
    let limit = VOICE_RANGE_M * VOICE_RANGE_M;
    for (const speaker of speaking) {
      const squared = squaredDistance(speaker.position, here);
      if (squared >= limit || speaker.player === listener || ignored?.has(speaker.identity)) continue;
      const place = nearest.findLastIndex(({ position }) => squaredDistance(position, here) <= squared) + 1;
      nearest.splice(place, 0, speaker);
      if (nearest.length > MAX_SPEAKERS_HEARD) nearest.pop();
      const last = nearest[MAX_SPEAKERS_HEARD - 1];
      if (last) limit = squaredDistance(last.position, here);
    }
    return nearest;
  }
}

/** Two in one vehicle are both where it is, so they hear each other first, whatever its size. */
function placeOf({ focus, state }: Person): Readonly<Vec3> {
  return focus?.state.position ?? state.walker.position;
}

function squaredDistance(first: Readonly<Vec3>, second: Readonly<Vec3>): number {
  const dx = first[0] - second[0];
  const dy = first[1] - second[1];
  const dz = first[2] - second[2];
  return dx * dx + dy * dy + dz * dz;
}
