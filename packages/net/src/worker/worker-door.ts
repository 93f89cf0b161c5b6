/** The page's side: it joins links to the host in a worker, on message events alone, so a hidden tab keeps up. */
import type { Cancel, Clock } from '../clock.ts';
import type { Link } from '../link/link.ts';
import { type Outbox, onPost, type Port, type Post, postBytes } from './post.ts';

/** Far under the backlog at which a host drops packets or skips snapshots. */
const REPORT_AT_BYTES = 1024;
const REPORT_AFTER_MS = 50;

class Bridge {
  readonly link: Link;
  private readonly id: number;
  private readonly port: Outbox;
  private readonly clock: Clock;
  private takenBytes = 0;
  private reportedBytes = 0;
  private cancelReport: Cancel | null = null;

  constructor(link: Link, id: number, port: Outbox, clock: Clock) {
    this.link = link;
    this.id = id;
    this.port = port;
    this.clock = clock;
  }

  toWorker(as: 'message' | 'unreliableMessage', bytes: Uint8Array): void {
    this.reportPast(REPORT_AT_BYTES);
    postBytes(this.port, as, this.id, bytes);
  }

  fromWorker(as: 'message' | 'unreliableMessage', bytes: Uint8Array): void {
    this.takenBytes += bytes.length;
    if (as === 'message') this.link.send(bytes);
    else this.link.sendUnreliable?.(bytes);
    this.reportPast(REPORT_AT_BYTES);
    this.reportSoon();
  }

  stop(): void {
    this.cancelReport?.();
  }

  /** What has left can fall, when a relay says that it still holds some. */
  private reportPast(thresholdBytes: number): void {
    const totalBytes = this.takenBytes - this.link.bufferedBytes;
    if (Math.abs(totalBytes - this.reportedBytes) <= thresholdBytes) return;
    this.reportedBytes = totalBytes;
    this.port.postMessage({ wingyard: 'left', id: this.id, totalBytes });
  }

  private reportSoon(): void {
    this.cancelReport ??= this.clock.after(REPORT_AFTER_MS, () => {
      this.cancelReport = null;
      this.reportPast(0);
      if (this.reportedBytes !== this.takenBytes) this.reportSoon();
    });
  }
}

export class WorkerDoor {
  isReady = false;
  private readonly worker: Port;
  private readonly clock: Clock;
  private readonly bridges = new Map<number, Bridge>();
  /** Until the worker listens, what is posted to it is lost. */
  private waiting: Post[] = [];
  private readonly port: Outbox;
  private lastId = 0;

  constructor(worker: Port, clock: Clock, onReady: () => void) {
    this.worker = worker;
    this.clock = clock;
    this.port = {
      postMessage: (post) => (this.isReady ? worker.postMessage(post) : this.waiting.push(post)),
    };
    onPost(worker, (post) => (post.wingyard === 'ready' ? this.opened(onReady) : this.receive(post)));
    worker.postMessage({ wingyard: 'hello' });
  }

  accept(link: Link): void {
    const id = ++this.lastId;
    const bridge = new Bridge(link, id, this.port, this.clock);
    this.bridges.set(id, bridge);
    this.port.postMessage({ wingyard: 'open', id, hasUnreliable: link.sendUnreliable !== undefined });
    link.listen({
      message: (bytes) => bridge.toWorker('message', bytes),
      unreliableMessage: (bytes) => bridge.toWorker('unreliableMessage', bytes),
      close: () => this.linkClosed(id),
    });
  }

  private opened(onReady: () => void): void {
    if (this.isReady) return;
    this.isReady = true;
    for (const post of this.waiting.splice(0)) this.worker.postMessage(post);
    onReady();
  }

  private receive(post: Post): void {
    if (post.wingyard === 'close') this.remove(post.id)?.link.close();
    else if ('bytes' in post) this.bridges.get(post.id)?.fromWorker(post.wingyard, post.bytes);
  }

  /** An attempt that was given up before the worker listened leaves nothing behind. */
  private linkClosed(id: number): void {
    this.remove(id);
    if (this.isReady) this.port.postMessage({ wingyard: 'close', id });
    else this.waiting = this.waiting.filter((post) => !('id' in post && post.id === id));
  }

  private remove(id: number): Bridge | undefined {
    const bridge = this.bridges.get(id);
    this.bridges.delete(id);
    bridge?.stop();
    return bridge;
  }
}
