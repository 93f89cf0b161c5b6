/** Packs messages into frames for a link, and splits and joins the frames that are large. */
import type { Link } from '../link/link.ts';
import { BitReader, BitWriter, WireError } from '../wire/bits.ts';
import { MessageType, runsToFrameEnd } from '../wire/message-type.ts';
import { type CloseReason, LINK_LOST } from './close-reason.ts';
import { encodeBye } from './messages.ts';

/** Small enough for a WebRTC data channel, and to show life often on a slow link. */
export const PART_BYTES = 16 * 1024;
/** The most that a message's type and length add to its payload. */
export const MESSAGE_HEAD_BYTES = 5;
export const NO_PAYLOAD = new Uint8Array(0);

export interface ChannelListener {
  /** Called for everything that the link delivers, parts included, before it is read. */
  heard(bytes: number, isPart: boolean): void;
  /** May throw a WireError, which closes the channel. */
  message(type: number, payload: Uint8Array): void;
  closed(reason: CloseReason): void;
}

export class Channel {
  bytesOut = 0;
  private open = true;
  private frame = new BitWriter(256);
  private isFrameEmpty = true;
  private parts: BitWriter | null = null;
  private readonly link: Link;
  private readonly maxFrameBytes: number;
  private readonly listener: ChannelListener;

  constructor(link: Link, maxFrameBytes: number, listener: ChannelListener) {
    if (!link.reliable) throw new TypeError('A room needs a reliable, ordered link.');
    this.link = link;
    this.maxFrameBytes = maxFrameBytes;
    this.listener = listener;
    link.listen({
      message: (bytes) => this.receive(bytes),
      unreliableMessage: (bytes) => this.receiveUnreliable(bytes),
      close: () => this.end(LINK_LOST),
    });
  }

  get isOpen(): boolean {
    return this.open;
  }

  get hasUnreliable(): boolean {
    return this.link.sendUnreliable !== undefined;
  }

  get bufferedBytes(): number {
    return this.link.bufferedBytes;
  }

  /** What the link holds, and the next frame so far. */
  get unsentBytes(): number {
    return this.link.bufferedBytes + this.frame.bitLength / 8;
  }

  /** Adds a message to the next frame. Input and state end their frame, so they send it. */
  queue(type: number, payload: Uint8Array): void {
    if (!this.open) return;
    // Most frames are one snapshot or one batch of input.
    if (this.isFrameEmpty && runsToFrameEnd(type) && payload.length < PART_BYTES) {
      this.transmit(typed(type, payload));
      return;
    }
    if (this.frame.bitLength / 8 + payload.length + MESSAGE_HEAD_BYTES > PART_BYTES) this.flush();
    this.isFrameEmpty = false;
    this.frame.bits(type, 8);
    if (!runsToFrameEnd(type)) this.frame.varint(payload.length);
    this.frame.bytes(payload);
    if (runsToFrameEnd(type)) this.flush();
  }

  send(type: number, payload: Uint8Array): void {
    this.queue(type, payload);
    this.flush();
  }

  /** Sends the frame, and with it input or state that can bear loss: unreliably, where the link can. */
  sendLosable(type: number, payload: Uint8Array): void {
    if (!this.open || !this.link.sendUnreliable || payload.length >= PART_BYTES) {
      this.send(type, payload);
      return;
    }
    this.flush();
    const bytes = typed(type, payload);
    this.bytesOut += bytes.length;
    this.link.sendUnreliable(bytes);
  }

  flush(): void {
    if (this.isFrameEmpty) return;
    this.isFrameEmpty = true;
    if (this.frame.bitLength <= PART_BYTES * 8) {
      this.transmit(this.frame.finish());
      this.frame.reset();
      return;
    }
    const whole = this.frame.view();
    // A new writer, so that one large message does not pin its memory for the life of the connection.
    this.frame = new BitWriter(256);
    for (let start = 0; start < whole.length; start += PART_BYTES) {
      const part = new BitWriter(PART_BYTES + 8);
      part.bits(MessageType.part, 8);
      part.bits(start + PART_BYTES < whole.length ? 1 : 0, 8);
      part.bytes(whole.subarray(start, start + PART_BYTES));
      this.transmit(part.view());
    }
  }

  /** Tells the other side why, and closes. */
  close(reason: CloseReason): void {
    this.send(MessageType.bye, encodeBye(reason));
    this.end(reason);
  }

  /** Closes without a word. */
  end(reason: CloseReason): void {
    if (!this.open) return;
    this.open = false;
    this.link.close();
    this.listener.closed(reason);
  }

  private transmit(bytes: Uint8Array): void {
    this.bytesOut += bytes.length;
    this.link.send(bytes);
  }

  private receiveUnreliable(bytes: Uint8Array): void {
    if (runsToFrameEnd(bytes[0] ?? 0)) this.receive(bytes);
    else this.close({ code: 'malformed', message: 'Only input and state may come over the unreliable channel.' });
  }

  private receive(bytes: Uint8Array): void {
    const isPart = bytes[0] === MessageType.part;
    this.listener.heard(bytes.length, isPart);
    if (!this.open) return;
    const frameBytes = isPart ? (this.parts?.bitLength ?? 0) / 8 + bytes.length - 2 : bytes.length;
    if (frameBytes > this.maxFrameBytes) {
      this.close({ code: 'oversized', message: `A message was over the limit of ${this.maxFrameBytes} bytes.` });
      return;
    }
    try {
      if (isPart) this.readPart(bytes);
      else this.readFrame(bytes);
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.close({ code: 'malformed', message: `A message could not be read: ${error.message}.` });
    }
  }

  private readPart(bytes: Uint8Array): void {
    if (bytes.length < 3) throw new WireError('a part is empty');
    const parts = this.parts ?? new BitWriter();
    parts.bytes(bytes.subarray(2));
    const moreFollow = bytes[1] === 1;
    this.parts = moreFollow ? parts : null;
    if (!moreFollow) this.readFrame(parts.view());
  }

  private readFrame(bytes: Uint8Array): void {
    const input = new BitReader(bytes);
    do {
      const type = input.bits(8);
      this.listener.message(type, runsToFrameEnd(type) ? input.rest() : input.bytes(input.varint()));
    } while (this.open && input.bitsLeft > 0);
  }
}

function typed(type: number, payload: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(payload.length + 1);
  bytes[0] = type;
  bytes.set(payload, 1);
  return bytes;
}

/** Turns a link away before any session begins. */
export function refuseLink(link: Link, reason: CloseReason): void {
  const ignore = () => {};
  link.listen({ message: ignore, close: ignore });
  link.send(byeFrame(reason));
  link.close();
}

/** A whole frame that says why a connection ends. It may come between any two others. */
export function byeFrame(reason: CloseReason): Uint8Array {
  const payload = encodeBye(reason);
  const frame = new BitWriter(payload.length + MESSAGE_HEAD_BYTES);
  frame.bits(MessageType.bye, 8);
  frame.varint(payload.length);
  frame.bytes(payload);
  return frame.finish();
}

export function unexpected(type: number): WireError {
  return new WireError(`a message of type ${type} was not expected`);
}
