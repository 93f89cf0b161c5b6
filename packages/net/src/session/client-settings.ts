export interface ClientSettings {
  /** The wait before the first attempt to reconnect. It doubles with each failure, ±20%. Default 1,000. */
  retryFirstMs: number;
  /** The longest wait between attempts. Default 15,000. */
  retryMaxMs: number;
  /** How often the round trip is measured. Default 2,000. */
  pingEveryMs: number;
  /** A host that says nothing for this long after a ping counts as gone. Default 5,000. */
  answerWithinMs: number;
}

export const DEFAULT_CLIENT_SETTINGS: ClientSettings = {
  retryFirstMs: 1000,
  retryMaxMs: 15_000,
  pingEveryMs: 2000,
  answerWithinMs: 5000,
};
