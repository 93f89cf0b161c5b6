/** How to serve. Each has the meaning of the `wingyard serve` flag of the same name. */
export interface ServerOptions {
  /** 0 takes a free port. Default 3000. */
  port?: number;
  /** The address to listen on. Default `127.0.0.1`, which only this computer reaches. */
  host?: string;
  /** Accepted, and unused so far: worlds live in memory. */
  data?: string;
  /** Accepted, and unused so far: nothing can be edited. */
  ownerToken?: string;
  /** Players in one world. Default 200. */
  maxPlayers?: number;
  /** Connections from one address. Default 100. */
  maxPerAddress?: number;
  /** How long a dropped player's place is kept. Default 45. */
  holdSeconds?: number;
  /** The address that players see, when it is a proxy's or a tunnel's. */
  publicUrl?: string;
  /** The least that is logged, as JSON lines on stderr. It has no flag. Default `info`. */
  logLevel?: 'info' | 'warn' | 'error' | 'silent';
}

/** A server that accepts players. */
export interface RunningServer {
  /** Its listening address, such as `http://127.0.0.1:3000`. */
  readonly url: string;
  readonly port: number;
  /** Drops the players, who keep trying to reconnect, and frees the port. Safe to call twice. */
  close(): Promise<void>;
}
