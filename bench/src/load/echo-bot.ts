/** A player who costs next to nothing to run: it joins for real, reads nothing, and repeats a real client's input. */
import { sandbox } from '@wingyard/game';
import { type Connect, joinRoom, type Link } from '@wingyard/net';
import { VirtualClock } from '@wingyard/net/testing';

// From docs/protocol.md.
const INPUT = 1;
const PING = 8;
export const PONG = Uint8Array.of(9, 0);
const SILENT_AFTER_MS = 1000;

export class EchoBot {
  private readonly link: Link;
  private heardAtMs = Number.NEGATIVE_INFINITY;

  constructor(connect: Connect, name: string) {
    const link = connect();
    this.link = link;
    link.listen({ message: (bytes) => this.hear(bytes), close() {} });
    link.send(helloOf(name));
  }

  get isOnline(): boolean {
    return performance.now() - this.heardAtMs < SILENT_AFTER_MS;
  }

  repeat(bytes: Uint8Array): void {
    const isWelcomed = this.heardAtMs > 0;
    if (isWelcomed && (bytes[0] === INPUT || bytes[0] === PING)) this.link.send(bytes);
  }

  leave(): void {
    this.link.close();
  }

  private hear(bytes: Uint8Array): void {
    if (bytes[0] === PING) this.link.send(PONG);
    else this.heardAtMs = performance.now();
  }
}

/** What a real client says first. Its clock never runs, and it is told nothing. */
export function helloOf(name: string): Uint8Array {
  const sent: Uint8Array[] = [];
  const link: Link = { reliable: true, bufferedBytes: 0, listen() {}, send: (bytes) => sent.push(bytes), close() {} };
  joinRoom(sandbox, { connect: () => link, clock: new VirtualClock(), room: 'main', profile: profileOf(name) });
  return sent[0] as Uint8Array;
}

export function profileOf(name: string) {
  return { name, avatar: 'fox', secret: name, key: '', pass: '', leavesGhost: true };
}

/** The same connection, with all that is sent on it repeated by `echoes`. */
export function echoed(connect: Connect, echoes: readonly EchoBot[]): Connect {
  return () => {
    const link = connect();
    const send = link.send.bind(link);
    link.send = (bytes) => {
      send(bytes);
      for (const echo of echoes) echo.repeat(bytes);
    };
    return link;
  };
}
