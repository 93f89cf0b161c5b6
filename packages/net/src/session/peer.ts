import { type Cancel, type Clock, NO_TIMER } from '../clock.ts';
import type { Link } from '../link/link.ts';
import { MessageType } from '../wire/message-type.ts';
import { Channel, NO_PAYLOAD } from './channel.ts';
import type { CloseReason } from './close-reason.ts';
import type { HostSettings } from './host-settings.ts';
import { decodeBye } from './messages.ts';
import { isPacketTraffic, PacketGate } from './packet-gate.ts';
import { TokenBucket } from './token-bucket.ts';

const BURST_SECONDS = 5;
/** Packets are dropped at this share of the backlog at which snapshots are skipped. */
const PACKET_BACKLOG_SHARE = 1 / 4;

const MAX_UNREAD_MS = 30_000;
/** A socket shows no progress until all of a large write has gone, so its backlog earns a client this much more time. */
const SLOWEST_BYTES_A_MS = 4;

export interface PeerListener {
  message(type: number, payload: Uint8Array): void;
  closed(reason: CloseReason): void;
}

interface PeerContext {
  readonly clock: Clock;
  readonly settings: HostSettings;
  readonly monitor: { disconnected(reason: CloseReason): void };
}

/** The host's end of one connection: its rate limits and its heartbeat. */
export class Peer {
  readonly channel: Channel;
  readonly packets: PacketGate;
  /** The lobby at first, then the player's session. */
  listener: PeerListener;
  private readonly clock: Clock;
  private readonly settings: HostSettings;
  private readonly messageRate: TokenBucket;
  /** Counted apart, so that packets take nothing from input and requests. */
  private readonly packetRate: TokenBucket;
  private readonly byteRate: TokenBucket;
  private cancelPing: Cancel = NO_TIMER;
  private cancelDeadline: Cancel = NO_TIMER;
  private awaitingAnswer = false;
  private hasGreeted = false;
  /** What the link had passed on at the last ping, and when that last rose. */
  private takenBytes = 0;
  private tookAtMs = 0;

  constructor(link: Link, { clock, settings, monitor }: PeerContext, listener: PeerListener) {
    this.clock = clock;
    this.settings = settings;
    this.listener = listener;
    this.messageRate = new TokenBucket(settings.maxMessagesPerSecond, BURST_SECONDS, clock.now());
    this.packetRate = new TokenBucket(settings.maxMessagesPerSecond, BURST_SECONDS, clock.now());
    this.byteRate = new TokenBucket(settings.maxBytesPerSecond, BURST_SECONDS, clock.now());
    this.channel = new Channel(link, settings.maxMessageBytes, {
      heard: (bytes, isPart) => this.heard(bytes, isPart),
      message: (type, payload) => this.message(type, payload),
      closed: (reason) => {
        this.closed(reason);
        monitor.disconnected(reason);
      },
    });
    this.packets = new PacketGate(this.channel, clock, settings.skipSnapshotsAtBytes * PACKET_BACKLOG_SHARE);
    this.awaitAnswer();
  }

  /** Until its hello, nothing that a client sends keeps it connected. */
  greeted(): void {
    this.hasGreeted = true;
    this.tookAtMs = this.clock.now();
    this.answered();
    this.schedulePing();
  }

  private answered(): void {
    if (!this.hasGreeted) return;
    this.awaitingAnswer = false;
    this.cancelDeadline();
  }

  private schedulePing(): void {
    this.cancelPing = this.clock.after(this.settings.pingEveryMs, () => {
      this.schedulePing();
      this.awaitAnswer();
      this.channel.send(MessageType.ping, NO_PAYLOAD);
      this.checkReading();
    });
  }

  /** A client can answer pings without reading them, and would keep its backlog in memory for as long as it liked. */
  private checkReading(): void {
    const { bufferedBytes, bytesOut } = this.channel;
    const nowMs = this.clock.now();
    if (bufferedBytes <= this.settings.skipSnapshotsAtBytes || bytesOut - bufferedBytes > this.takenBytes)
      this.tookAtMs = nowMs;
    this.takenBytes = bytesOut - bufferedBytes;
    if (nowMs - this.tookAtMs <= MAX_UNREAD_MS + bufferedBytes / SLOWEST_BYTES_A_MS) return;
    this.channel.close({ code: 'slow', message: 'The client has stopped reading.' });
  }

  private awaitAnswer(): void {
    if (this.awaitingAnswer) return;
    this.awaitingAnswer = true;
    const { answerWithinMs } = this.settings;
    this.cancelDeadline = this.clock.after(answerWithinMs, () =>
      this.channel.close({ code: 'silent', message: `The client did not answer within ${answerWithinMs} ms.` }),
    );
  }

  private heard(bytes: number, isPart: boolean): void {
    if (!this.byteRate.take(bytes, this.clock.now())) this.flooded(`${this.settings.maxBytesPerSecond} bytes`);
    else if (isPart && this.countMessage(this.messageRate)) this.extendDeadline();
  }

  private extendDeadline(): void {
    if (!this.awaitingAnswer) return;
    this.answered();
    this.awaitAnswer();
  }

  private countMessage(rate: TokenBucket): boolean {
    if (rate.take(1, this.clock.now())) return true;
    this.flooded(`${this.settings.maxMessagesPerSecond} messages`);
    return false;
  }

  private flooded(limit: string): void {
    this.channel.close({ code: 'flooding', message: `The client sent more than ${limit} a second.` });
  }

  private message(type: number, payload: Uint8Array): void {
    if (!this.countMessage(isPacketTraffic(type) ? this.packetRate : this.messageRate)) return;
    if (type === MessageType.ping) this.channel.send(MessageType.pong, NO_PAYLOAD);
    else if (type === MessageType.pong) this.answered();
    else if (type === MessageType.bye) this.channel.end(decodeBye(payload));
    else if (!this.packets.handle(type)) this.listener.message(type, payload);
  }

  private closed(reason: CloseReason): void {
    this.cancelPing();
    this.cancelDeadline();
    this.listener.closed(reason);
  }
}
