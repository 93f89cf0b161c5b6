export interface HostSettings {
  /** How long a dropped player's slot is held. Default 45,000. */
  holdMs: number;
  /** Default 10,000. */
  pingEveryMs: number;
  /** A client that has not answered a ping, or said hello, in this time is dropped. Default 5,000. */
  answerWithinMs: number;
  /** The largest message from a client. Default 65,536. */
  maxMessageBytes: number;
  /** From one client. Five seconds' worth may come at once, as after a stall. Default 120. */
  maxMessagesPerSecond: number;
  /** From one client, with the same burst. Default 131,072. */
  maxBytesPerSecond: number;
  /** A client with this much unsent skips snapshots. Default 32,768. */
  skipSnapshotsAtBytes: number;
  /** A client with this much unsent, its largest frame aside, is dropped. Default 4,194,304. */
  maxBacklogBytes: number;
  /** A room that ticks stops welcoming for that tick at this many bytes before packing. Default 1,048,576. */
  maxWelcomeBytesATick: number;
  /** How long a room's `admit` or `create` may take. Default 30,000. */
  openWithinMs: number;
  /** Default 1,000. */
  maxRooms: number;
  /** Connections that are not yet in a room. Default 1,000. */
  maxHandshakes: number;
}

export const DEFAULT_HOST_SETTINGS: HostSettings = {
  holdMs: 45_000,
  pingEveryMs: 10_000,
  answerWithinMs: 5000,
  maxMessageBytes: 64 * 1024,
  maxMessagesPerSecond: 120,
  maxBytesPerSecond: 128 * 1024,
  skipSnapshotsAtBytes: 32 * 1024,
  maxBacklogBytes: 4 * 1024 * 1024,
  maxWelcomeBytesATick: 1024 * 1024,
  openWithinMs: 30_000,
  maxRooms: 1000,
  maxHandshakes: 1000,
};
