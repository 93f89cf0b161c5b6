/**
 * Sits on one direction of real connections. It records what passes, and hands the receiver damaged frames in place of
 * true ones. The seeds are thus what today's code sends, and they fit the state that the receiver is in.
 */
import type { Link, LinkListener } from '@wingyard/net';
import type { Dice } from '../dice.ts';
import type { Verdict } from '../target.ts';
import { isBare, Recording, type Tape } from './recording.ts';

/** How often a connection that has accepted a damaged frame gets another at once. */
const FOLLOW_UP_CHANCE = 0.8;
const BARE_FRAME_CHANCE = 0.03;
const MAX_WAITS = 1000;

/** What a tap knows of the protocol that it carries. */
export interface Framing {
  /** Each connection has one of these numbers of frames left whole, or none would get past its opening. */
  readonly sparedFrames: readonly number[];
  mutate(frame: Uint8Array, dice: Dice, recorded: readonly Uint8Array[]): Uint8Array;
}

interface Wire {
  /** Null on a connection that is itself a replay. */
  readonly tape: Tape | null;
  listener: LinkListener | null;
  isClosed: boolean;
  spared: number;
}

interface Delivery {
  readonly wire: Wire;
  readonly channel: 'message' | 'unreliableMessage' | 'close';
  readonly frame: Uint8Array;
}

export class Tap {
  readonly recording: Recording;
  private readonly framing: Framing;
  private readonly dice: Dice;
  private readonly held: Delivery[] = [];
  private lastDamaged: Delivery | null = null;

  constructor(framing: Framing, dice: Dice) {
    this.framing = framing;
    this.dice = dice;
    this.recording = new Recording(dice);
  }

  /** Wraps the receiver's end of a link. */
  wrap(link: Link, { isReplay = false } = {}): Link {
    const spared = this.dice.pick(this.framing.sparedFrames);
    const wire: Wire = { tape: isReplay ? null : [], listener: null, isClosed: false, spared };
    const hold = (channel: Delivery['channel'], frame: Uint8Array) => {
      if (wire.tape && channel !== 'close') this.recording.add(frame, wire.tape);
      this.held.push({ wire, channel, frame });
    };
    link.listen({
      message: (frame) => hold('message', frame),
      unreliableMessage: (frame) => hold('unreliableMessage', frame),
      close: () => hold('close', new Uint8Array()),
    });
    return {
      reliable: true,
      bufferedBytes: 0,
      send: (bytes) => link.send(bytes),
      sendUnreliable: link.sendUnreliable,
      listen(listener) {
        wire.listener = listener;
      },
      close() {
        wire.isClosed = true;
        link.close();
      },
    };
  }

  /** Passes on what is held, whole. */
  passAll(): void {
    for (const delivery of this.held.splice(0)) deliver(delivery, delivery.frame);
  }

  /**
   * Delivers one damaged frame. A receiver refuses it by hanging up.
   * While there is none to damage it calls `wait`, with how often it has done so already.
   */
  async damageOne(wait: (waits: number) => void | Promise<void>): Promise<Verdict> {
    const { dice, lastDamaged } = this;
    const followsUp = lastDamaged && !lastDamaged.wire.isClosed && dice.chance(FOLLOW_UP_CHANCE);
    let delivery = followsUp ? lastDamaged : this.nextToDamage();
    for (let waits = 0; !delivery; waits++) {
      if (waits === MAX_WAITS) throw new Error('The peers have fallen silent.');
      await wait(waits);
      delivery = this.nextToDamage();
    }
    const recorded = this.recording.framesOfAnyKind();
    const seed = followsUp && dice.chance(0.3) ? dice.pick(recorded) : delivery.frame;
    this.lastDamaged = delivery;
    deliver(delivery, this.framing.mutate(seed, dice, recorded));
    return delivery.wire.isClosed ? 'refused' : 'accepted';
  }

  private nextToDamage(): Delivery | null {
    for (let delivery = this.held.shift(); delivery; delivery = this.held.shift()) {
      const { wire, channel, frame } = delivery;
      const isDue = channel !== 'close' && !wire.isClosed && wire.spared-- <= 0;
      if (isDue && (!isBare(frame) || this.dice.chance(BARE_FRAME_CHANCE))) return delivery;
      deliver(delivery, frame);
    }
    return null;
  }
}

function deliver({ wire, channel }: Delivery, frame: Uint8Array): void {
  if (wire.isClosed) return;
  if (channel === 'close') wire.isClosed = true;
  wire.listener?.[channel]?.(frame);
}
