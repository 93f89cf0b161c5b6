import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { TokenBucket } from '../../session/token-bucket.ts';
import type { Link, LinkListener } from '../link.ts';

const BINARY_FRAME = 0x82;
const LONGEST_SHORT = 125;
const LENGTH_IN_TWO_BYTES = 126;
const LONGEST_MEDIUM = 0xffff;
/** WebSocket's own pings and pongs, which no other limit sees. Only proxies have a use for them. */
const CONTROL_FRAMES_A_SECOND = 10;
const BURST_SECONDS = 5;
const POLICY_VIOLATION = 1008;
const TEXT = new Uint8Array(0);

/**
 * A server's end of a WebSocket. It writes its own frames, each in one piece, where `ws` would write two and wrap each
 * message in an event. That is safe because compression is off: `ws` then holds nothing back that these could overtake.
 */
export class ServerLink implements Link {
  readonly reliable = true;
  private readonly socket: WebSocket;
  private readonly stream: Duplex;
  private readonly controlRate = new TokenBucket(CONTROL_FRAMES_A_SECOND, BURST_SECONDS, performance.now());
  private listener: LinkListener | null = null;

  constructor(socket: WebSocket, stream: Duplex) {
    this.socket = socket;
    this.stream = stream;
    // A text message is passed on as an empty one, which no protocol here accepts.
    socket.on('message', (data, isBinary) => this.listener?.message(isBinary ? (data as Buffer) : TEXT));
    socket.on('ping', () => this.countControlFrame()).on('pong', () => this.countControlFrame());
    socket.on('close', () => this.lost()).on('error', () => this.lost());
  }

  get bufferedBytes(): number {
    return this.stream.writableLength;
  }

  listen(listener: LinkListener): void {
    this.listener = listener;
  }

  send(bytes: Uint8Array): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (bytes.length > LONGEST_MEDIUM) this.socket.send(bytes);
    else this.stream.write(frameOf(bytes));
  }

  close(): void {
    this.listener = null;
    this.socket.close();
  }

  private countControlFrame(): void {
    if (this.controlRate.take(1, performance.now())) return;
    this.socket.close(POLICY_VIOLATION, `More than ${CONTROL_FRAMES_A_SECOND} pings or pongs a second.`);
    this.lost();
  }

  private lost(): void {
    const { listener } = this;
    this.listener = null;
    listener?.close();
  }
}

function frameOf(bytes: Uint8Array): Buffer {
  const isShort = bytes.length <= LONGEST_SHORT;
  const headBytes = isShort ? 2 : 4;
  const frame = Buffer.allocUnsafe(headBytes + bytes.length);
  frame[0] = BINARY_FRAME;
  frame[1] = isShort ? bytes.length : LENGTH_IN_TWO_BYTES;
  if (!isShort) frame.writeUInt16BE(bytes.length, 2);
  frame.set(bytes, headBytes);
  return frame;
}
