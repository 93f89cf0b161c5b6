import type { Link, LinkListener } from './link.ts';

const CONNECTING = 0;
const OPEN = 1;

/** The part of a WebSocket that browsers and the `ws` package have in common. */
export interface Socket {
  readonly readyState: number;
  readonly bufferedAmount: number;
  binaryType: string;
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
}

export class SocketLink implements Link {
  readonly reliable = true;
  private readonly socket: Socket;
  private listener: LinkListener | null = null;
  private unsent: Uint8Array[] = [];

  constructor(socket: Socket) {
    this.socket = socket;
    socket.addEventListener('open', () => {
      for (const bytes of this.unsent.splice(0)) this.send(bytes);
    });
    socket.addEventListener('message', ({ data }) => this.listener?.message(toBytes(data)));
    socket.addEventListener('close', () => this.lost());
    socket.addEventListener('error', () => this.lost());
  }

  get bufferedBytes(): number {
    return this.socket.bufferedAmount;
  }

  listen(listener: LinkListener): void {
    this.listener = listener;
  }

  send(bytes: Uint8Array): void {
    if (this.socket.readyState === OPEN) this.socket.send(bytes as Uint8Array<ArrayBuffer>);
    else if (this.socket.readyState === CONNECTING) this.unsent.push(bytes);
  }

  close(): void {
    this.listener = null;
    this.unsent = [];
    this.socket.close();
  }

  private lost(): void {
    const { listener } = this;
    this.listener = null;
    listener?.close();
  }
}

/** A text message is passed on as an empty one, which no protocol here accepts. */
function toBytes(data: unknown): Uint8Array {
  if (data instanceof Uint8Array) return data;
  return data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array(0);
}
