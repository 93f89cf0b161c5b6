import type { Clock } from '../clock.ts';
import { conditioned, type TestLink } from '../link/conditioner.ts';
import type { Connect, Link, LinkListener } from '../link/link.ts';
import { type LoopbackOptions, loopbackPair } from '../link/loopback.ts';

/** The host's end of a link, with the faults that happen between it and the client. */
class FaultyLink implements Link {
  readonly reliable = true;
  isSilent = false;
  isChoked = false;
  bufferedBytes = 0;
  sendUnreliable?: (bytes: Uint8Array) => void;
  private readonly unread: Uint8Array[] = [];
  private readonly inner: Link;
  private listener: LinkListener | null = null;

  constructor(inner: Link) {
    this.inner = inner;
    inner.listen({
      message: (bytes) => this.audience?.message(bytes),
      unreliableMessage: (bytes) => this.audience?.unreliableMessage?.(bytes),
      close: () => this.audience?.close(),
    });
    if (inner.sendUnreliable) this.sendUnreliable = (bytes) => this.sendOrLose(bytes);
  }

  private get audience(): LinkListener | null {
    return this.isSilent ? null : this.listener;
  }

  listen(listener: LinkListener): void {
    this.listener = listener;
  }

  send(bytes: Uint8Array): void {
    if (this.isChoked) {
      this.unread.push(bytes);
      this.bufferedBytes += bytes.length;
    } else if (!this.isSilent) {
      this.inner.send(bytes);
    }
  }

  private sendOrLose(bytes: Uint8Array): void {
    if (this.isChoked) this.bufferedBytes += bytes.length;
    else if (!this.isSilent) this.inner.sendUnreliable?.(bytes);
  }

  close(): void {
    this.listener = null;
    this.unchoke();
    if (!this.isSilent) this.inner.close();
  }

  unchoke(): void {
    this.isChoked = false;
    this.bufferedBytes = 0;
    for (const bytes of this.unread.splice(0)) this.send(bytes);
  }

  cut(): void {
    const { listener } = this;
    this.listener = null;
    this.inner.close();
    listener?.close();
  }
}

/** One client's way to the host in a test, and the things that can go wrong with it. */
export class Line {
  /** Give this to `joinRoom`. */
  readonly connect: Connect;
  /** May be changed at any time. */
  link: TestLink;
  /** While true, every new connection fails. */
  isDown = false;
  private latest: FaultyLink | null = null;

  constructor(accept: (link: Link) => void, clock: Clock, link: TestLink, seed: number, options: LoopbackOptions = {}) {
    this.link = link;
    const open = () => {
      const [near, far] = loopbackPair(clock, options);
      if (this.isDown) {
        far.close();
      } else {
        this.latest = new FaultyLink(far);
        accept(this.latest);
      }
      return near;
    };
    this.connect = conditioned(open, { link: () => this.link, clock, seed });
  }

  /** Breaks the open connection. Both ends notice. */
  cut(): void {
    this.latest?.cut();
  }

  /** Leaves the open connection half open: nothing more passes, and neither end is told. */
  silence(): void {
    if (this.latest) this.latest.isSilent = true;
  }

  /** Stops the client reading, so that what the host sends piles up. */
  choke(): void {
    if (this.latest) this.latest.isChoked = true;
  }

  unchoke(): void {
    this.latest?.unchoke();
  }
}
