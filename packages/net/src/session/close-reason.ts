/** Whether a client gives up after each way that a connection can end. */
const IS_FINAL = {
  left: true,
  kicked: true,
  banned: true,
  replaced: true,
  refused: true,
  full: true,
  crowded: true,
  'client-older': true,
  'host-older': true,
  'schema-mismatch': true,
  lost: false,
  silent: false,
  slow: false,
  malformed: false,
  oversized: false,
  flooding: false,
  busy: false,
  'room-failed': false,
  shutdown: false,
  'host-away': false,
} as const;

export type CloseCode = keyof typeof IS_FINAL;

export interface CloseReason {
  readonly code: CloseCode;
  /** A sentence to show the player. */
  readonly message: string;
}

export const LINK_LOST: CloseReason = { code: 'lost', message: 'The connection was lost.' };

/** A player who is coming back may be crowded out by nothing but their own half-open socket, so they try again. */
export function isFinal({ code }: CloseReason, wasOnline: boolean): boolean {
  return IS_FINAL[code] && !(code === 'crowded' && wasOnline);
}

/** A newer host may send a code that this version does not know. Retrying would not help, so it is a refusal. */
export function toCloseCode(code: string): CloseCode {
  return Object.hasOwn(IS_FINAL, code) ? (code as CloseCode) : 'refused';
}

/**
 * Throw one from a room's `create`, `join` or request handler to turn the client down; the message is shown to it.
 * A client's request rejects with one when the host has turned it down. Someone who is turned away as `busy` tries again.
 */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly code: 'refused' | 'banned' | 'busy';

  constructor(message: string, code: Refusal['code'] = 'refused') {
    super(message);
    this.code = code;
  }
}
