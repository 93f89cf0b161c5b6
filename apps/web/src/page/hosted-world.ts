/** A world that a player's browser hosts, as the rest of the page sees it. */
import type { ReadonlySignal } from '@preact/signals';
import type { Connect } from '@wingyard/net';

export const MAX_GUESTS = 8;
/** What a server calls the world on import. Its own `main` is taken. */
export const HOSTED_EXPORT_NAME = 'my-world';

/** What an HTTP request would be. `body` is JSON, or empty. */
export interface RouteCall {
  method: string;
  path: string;
  key: string;
  pass: string;
  body: string;
}

export interface HostedWorld {
  /** The guests' address. It also sets this world's keys apart in the browser's storage. */
  readonly path: string;
  readonly connect: Connect;
  /** Null for a guest. */
  readonly own: OwnWorld | null;
  call(request: RouteCall): Promise<Response>;
  /** A host sees the secret that a guest joins with, so it gets one that is of no use anywhere else. */
  secretFrom(browserSecret: string): string;
}

export interface OwnWorld {
  /** It lasts for this page, and is in no link. */
  readonly ownerKey: string;
  /** Why no new guest can join just now. */
  readonly unreachable: ReadonlySignal<string | null>;
  /** Why hosting has ended, or never began. */
  readonly failure: ReadonlySignal<string | null>;
}
