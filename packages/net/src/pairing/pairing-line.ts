import type { Connect, Link } from '../link/link.ts';
import { type CloseReason, toCloseCode } from '../session/close-reason.ts';
import { WireError } from '../wire/bits.ts';
import { decodeMessage, encodeMessage, type Message, PAIRING_VERSION } from './messages.ts';

export interface LineListener {
  /** May throw a WireError, which ends the line. */
  message(message: Message, wireBytes: number): void;
  /** Called once, unless this end closed the line. The reason is null when the link went without one. */
  closed(reason: CloseReason | null): void;
}

/** A link to or from the pairing endpoint, which carries pairing messages. */
export class PairingLine {
  listener: LineListener;
  private readonly link: Link;
  private isOpen = true;

  constructor(link: Link, listener: LineListener) {
    this.link = link;
    this.listener = listener;
    link.listen({ message: (bytes) => this.receive(bytes), close: () => this.ended(null) });
  }

  static dial(connect: Connect, opening: Message<'host' | 'call' | 'answer'>, listener: LineListener): PairingLine {
    const line = new PairingLine(connect(), listener);
    line.send({ type: 'version', version: PAIRING_VERSION });
    line.send(opening);
    return line;
  }

  get bufferedBytes(): number {
    return this.isOpen ? this.link.bufferedBytes : 0;
  }

  send(message: Message): void {
    if (this.isOpen) this.link.send(encodeMessage(message));
  }

  /** With a reason, the other end is told it. */
  close(reason: CloseReason | null = null): void {
    if (reason) this.send({ type: 'refused', code: reason.code, message: reason.message });
    this.isOpen = false;
    this.link.close();
  }

  private ended(reason: CloseReason | null): void {
    if (!this.isOpen) return;
    this.close();
    this.listener.closed(reason);
  }

  private receive(bytes: Uint8Array): void {
    if (!this.isOpen) return;
    try {
      const message = decodeMessage(bytes);
      if (message.type === 'refused') this.ended({ code: toCloseCode(message.code), message: message.message });
      else this.listener.message(message, bytes.length);
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      const reason: CloseReason = { code: 'malformed', message: `A message could not be read: ${error.message}.` };
      this.send({ type: 'refused', ...reason });
      this.ended(reason);
    }
  }
}

/** Turns a link away before anything has been read from it. */
export function refuseLine(link: Link, reason: CloseReason): void {
  const ignore = () => {};
  new PairingLine(link, { message: ignore, closed: ignore }).close(reason);
}
