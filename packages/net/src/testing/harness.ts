import type { Cancel, Random } from '../clock.ts';
import type { TestLink } from '../link/conditioner.ts';
import type { LoopbackOptions } from '../link/loopback.ts';
import { createHost, type Host, type HostOptions } from '../lobby/host.ts';
import { Line } from './line.ts';
import { seededRandom } from './seeded-random.ts';
import { VirtualClock } from './virtual-clock.ts';

const SETTLE_SLICE_MS = 10;

export interface HarnessOptions extends Omit<HostOptions, 'clock' | 'random'> {
  /** Decides every token, delay and fault. Default 1. */
  seed?: number;
}

/** What `joinRoom` needs to join the harness's host. Spread it into the options. */
export interface TestConnection {
  readonly line: Line;
  readonly connect: Line['connect'];
  readonly clock: VirtualClock;
  readonly random: Random;
}

/** A host and any number of clients on one virtual clock. What game code throws, `advance` throws. */
export class Harness {
  readonly clock = new VirtualClock();
  readonly random: Random;
  host: Host;
  private readonly options: HarnessOptions;
  private readonly errors: unknown[] = [];

  constructor(options: HarnessOptions) {
    this.options = options;
    this.random = seededRandom(options.seed ?? 1);
    this.host = this.startHost();
  }

  /** A new client's way in, over a test link. Default: no delay at all. */
  connection(link: TestLink = null, options: LoopbackOptions = {}): TestConnection {
    const { clock, random } = this;
    const seed = Math.floor(random() * 2 ** 32);
    const line = new Line((accepted) => this.host.accept(accepted), clock, link, seed, options);
    return { line, connect: line.connect, clock, random };
  }

  /** Calls `frame` at a frame rate, as a page would. Cancelling it is hiding the tab. */
  everyFrame(frame: () => void, framesPerSecond = 60): Cancel {
    let cancel: Cancel;
    const schedule = () => {
      cancel = this.clock.after(1000 / framesPerSecond, () => {
        schedule();
        frame();
      });
    };
    schedule();
    return () => cancel();
  }

  advance(ms: number): void {
    this.clock.advance(ms);
    if (this.errors.length > 0) throw this.errors.shift();
  }

  /** The same, in small slices between which promises can settle: for rooms and requests that use them. */
  async advanceAsync(ms: number): Promise<void> {
    for (let leftMs = ms; leftMs > 0; leftMs -= SETTLE_SLICE_MS) {
      this.advance(Math.min(leftMs, SETTLE_SLICE_MS));
      await nextTask();
    }
  }

  /** Closes the host, and puts a new one with no rooms in its place. */
  restartHost(): void {
    this.host.close();
    this.host = this.startHost();
  }

  private startHost(): Host {
    const { clock, random } = this;
    return createHost({ onError: (error) => this.errors.push(error), ...this.options, clock, random });
  }
}

/** Waits for every promise that is ready to settle, without the millisecond that a timer would cost. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
