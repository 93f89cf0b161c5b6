import { type Cancel, type Clock, NO_TIMER } from '../clock.ts';
import type { Link } from '../link/link.ts';
import { MessageType } from '../wire/message-type.ts';
import { Channel, NO_PAYLOAD } from './channel.ts';
import type { ClientSettings } from './client-settings.ts';
import { decodeBye } from './messages.ts';
import { PacketGate } from './packet-gate.ts';
import type { PeerListener } from './peer.ts';
import { MAX_HOST_MESSAGE_BYTES } from './welcome.ts';

const WATCH_EVERY_MS = 500;
const DOUBT_AFTER_MS = 1000;
const ACKNOWLEDGE_PARTS_EVERY_MS = 1000;
/** The most that packets can put ahead of input. */
const DROP_PACKETS_AT_BYTES = 2048;

/**
 * A client's end of one connection, and its heartbeat. Everything that keeps it alive runs on message events,
 * because a hidden tab's timers may fire once a minute. The timer only notices silence.
 */
export class ClientConnection {
  readonly channel: Channel;
  readonly packets: PacketGate;
  bytesIn = 0;
  roundTripMs = 0;
  bestRoundTripMs = Number.POSITIVE_INFINITY;
  heardAtMs: number;
  private readonly clock: Clock;
  private readonly settings: ClientSettings;
  private readonly listener: PeerListener;
  private pingedAtMs: number;
  private awaitingPong = false;
  private acknowledgedAtMs = Number.NEGATIVE_INFINITY;
  private cancelWatch: Cancel = NO_TIMER;

  constructor(link: Link, clock: Clock, settings: ClientSettings, listener: PeerListener) {
    this.clock = clock;
    this.settings = settings;
    this.listener = listener;
    this.heardAtMs = clock.now();
    this.pingedAtMs = clock.now();
    this.channel = new Channel(link, MAX_HOST_MESSAGE_BYTES, {
      heard: (bytes, isPart) => this.heard(bytes, isPart),
      message: (type, payload) => this.message(type, payload),
      closed: (reason) => {
        this.cancelWatch();
        listener.closed(reason);
      },
    });
    this.packets = new PacketGate(this.channel, clock, DROP_PACKETS_AT_BYTES);
    this.scheduleWatch();
  }

  /** True when it has never heard anything, or a ping has been met with silence for a second. */
  get isUnanswered(): boolean {
    return this.bytesIn === 0 || this.unansweredMs >= DOUBT_AFTER_MS;
  }

  private get unansweredMs(): number {
    return this.awaitingPong ? this.clock.now() - Math.max(this.heardAtMs, this.pingedAtMs) : 0;
  }

  ping(): void {
    if (this.awaitingPong) return;
    this.awaitingPong = true;
    this.pingedAtMs = this.clock.now();
    this.channel.send(MessageType.ping, NO_PAYLOAD);
  }

  private pingIfDue(): void {
    if (this.clock.now() - this.pingedAtMs >= this.settings.pingEveryMs) this.ping();
  }

  private scheduleWatch(): void {
    this.cancelWatch = this.clock.after(WATCH_EVERY_MS, () => {
      this.scheduleWatch();
      const { answerWithinMs } = this.settings;
      if (this.unansweredMs >= answerWithinMs) {
        this.channel.end({ code: 'silent', message: `The host did not answer within ${answerWithinMs} ms.` });
      } else {
        this.pingIfDue();
      }
    });
  }

  private heard(bytes: number, isPart: boolean): void {
    this.bytesIn += bytes;
    this.heardAtMs = this.clock.now();
    // The host's ping may be stuck behind a long message, so answer it before it comes.
    if (isPart && this.heardAtMs - this.acknowledgedAtMs >= ACKNOWLEDGE_PARTS_EVERY_MS) {
      this.acknowledgedAtMs = this.heardAtMs;
      this.channel.send(MessageType.pong, NO_PAYLOAD);
    }
    this.pingIfDue();
  }

  private message(type: number, payload: Uint8Array): void {
    if (type === MessageType.ping) this.channel.send(MessageType.pong, NO_PAYLOAD);
    else if (type === MessageType.pong) this.ponged();
    else if (type === MessageType.bye) this.channel.end(decodeBye(payload));
    else if (!this.packets.handle(type)) this.listener.message(type, payload);
  }

  private ponged(): void {
    this.awaitingPong = false;
    this.roundTripMs = this.clock.now() - this.pingedAtMs;
    this.bestRoundTripMs = Math.min(this.bestRoundTripMs, this.roundTripMs);
  }
}
