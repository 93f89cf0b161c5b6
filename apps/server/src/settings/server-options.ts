/** How to serve. Each has the meaning of the `wingyard serve` flag of the same name. A megabyte is 1,000,000 bytes. */
export interface ServerOptions {
  /** 0 takes a free port. Default 3000. */
  port?: number;
  /** The address to listen on. Default `127.0.0.1`, which only this computer reaches, or with `lan`, `0.0.0.0`. */
  host?: string;
  /** Lets phones on the same network in, and serves HTTPS with a certificate kept in `data`. Default false. */
  lan?: boolean;
  /** The folder that holds the worlds. It is made if need be. Default `./wingyard-data`. */
  data?: string;
  /** A PostgreSQL database to keep the worlds in, in place of `data`. Servers that share one are a cluster. */
  databaseUrl?: string;
  /** Where other nodes of the cluster reach this one. Default: its listening address. */
  nodeUrl?: string;
  /** What the world `main` is made as, if it is not stored yet. Default `island`. */
  start?: 'island' | 'empty-island' | 'flat';
  /** An owner's key for as long as this server runs, besides any stored one. */
  ownerToken?: string;
  /** Players in one world. Default 200. */
  maxPlayers?: number;
  /** Connections from one address. Default 100. */
  maxPerAddress?: number;
  /** How long a dropped player's place is kept. Default 45. */
  holdSeconds?: number;
  /** The address that players see, when it is a proxy's or a tunnel's. */
  publicUrl?: string;
  /** Proxies whose `X-Forwarded-For` is believed: addresses, ranges or `loopback`, with commas between. Default none. */
  trustProxy?: string;
  /** Lets players host worlds from their browsers, and pairs them with their guests. Default true. */
  browserHosting?: boolean;
  /** Carries the traffic of such a host and a guest who cannot reach each other. Default true. */
  browserRelay?: boolean;
  /** For those browsers: `stun:HOST:PORT` and `turn:USER:PASSWORD@HOST:PORT`, with commas between. Default none. */
  iceServers?: string;
  /** Worlds on the server. Default 100. */
  maxWorlds?: number;
  /** Objects in one world, pads included. Default 20,000. */
  maxObjects?: number;
  /** Props that move at once in one world. Default 300. */
  maxAwakeProps?: number;
  /** Vehicle pads in one world. Default 200. */
  maxPads?: number;
  /** Builder links to one world. Default 200. */
  maxLinks?: number;
  /** Uploads in one world. Default 500. */
  maxAssets?: number;
  /** All of one world's uploads. Default 500. */
  maxAssetsMb?: number;
  /** One upload. Default 25. */
  maxUploadMb?: number;
  /** In one upload. Default 500,000. */
  maxTriangles?: number;
  /** A larger texture is scaled down to this. Default 2,048. */
  textureSizePx?: number;
  /** A larger texture is refused. Default 16,384. */
  maxTexturePx?: number;
  /** An imported world, packed or unpacked. Default 600. */
  maxImportMb?: number;
  /** Characters in a player's name. Default 24. */
  maxNameLength?: number;
  /** Characters in a line of chat. Default 200. */
  maxChatLength?: number;
  /** A client's message on its socket, in units of 1,024 bytes. Default 64. */
  maxMessageKb?: number;
  /** The least that is logged, as JSON lines on stderr. Default `info`. */
  logLevel?: 'info' | 'warn' | 'error' | 'silent';
}

/** A server that accepts players. */
export interface RunningServer {
  /** Its listening address, such as `http://127.0.0.1:3000`. With `lan` it is `https`, and `http` works there too. */
  readonly url: string;
  readonly port: number;
  /** Where other devices reached it when it started, the likeliest first. Empty on loopback or without a network. */
  readonly networkUrls: readonly string[];
  /** Present with `lan`: the path of its self-signed certificate, and that one's SHA-256 fingerprint. */
  readonly certificate?: { readonly file: string; readonly fingerprint: string };
  /** Present only on the start that issued it: the first on its data without an `ownerToken`. Keep it secret. */
  readonly ownerLink?: string;
  /** Drops the players, who keep trying to reconnect, finishes its writes, releases its worlds and frees the port. Safe to call twice. */
  close(): Promise<void>;
}
