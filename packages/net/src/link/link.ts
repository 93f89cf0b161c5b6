/** Moves messages between two peers, and knows nothing of what they mean. */
export interface Link {
  /** True when every message arrives, in order. Rooms need this. */
  readonly reliable: boolean;
  /** Bytes that were sent and have not left yet. */
  readonly bufferedBytes: number;
  /** Sets the one listener. Call it in the task that made the link, so that nothing is missed. */
  listen(listener: LinkListener): void;
  /** The link may keep `bytes`. One that is still opening holds them; a closed one ignores them. */
  send(bytes: Uint8Array): void;
  /**
   * Only on a link with a second channel, where a message of up to 16 kB may be lost, reordered or repeated, and never
   * holds up another. It reaches `unreliableMessage`, and counts in `bufferedBytes`. Owned rooms send state this way.
   */
  sendUnreliable?(bytes: Uint8Array): void;
  /** Delivers what was sent, then ends the link. This end's listener hears nothing more. */
  close(): void;
}

export interface LinkListener {
  message(bytes: Uint8Array): void;
  unreliableMessage?(bytes: Uint8Array): void;
  /** The other end closed, or the link failed or never opened. */
  close(): void;
}

/** Opens a new link to a host. A client calls it again for each attempt to reconnect. */
export type Connect = () => Link;
