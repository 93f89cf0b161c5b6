import { Refusal } from '@wingyard/net';

/** `unknown-key` is for no key or a wrong one, and `forbidden` for a good key that does not reach far enough. */
export type DenialKind =
  'invalid' | 'unknown-key' | 'forbidden' | 'locked' | 'missing' | 'conflict' | 'limit' | 'busy' | 'storage';

/** Turns a request down with words for the user. Over HTTP, its kind picks the status. */
export class Denial extends Refusal {
  readonly kind: DenialKind;

  constructor(kind: DenialKind, message: string) {
    // These two pass, so a player who meets one at the door tries again.
    super(message, kind === 'busy' || kind === 'storage' ? 'busy' : 'refused');
    this.kind = kind;
  }
}

const MAX_QUOTED_CHARACTERS = 80;

/** Someone else's value, made fit for one line of a message. An object is not read: even its `toString` is theirs. */
export function quote(given: unknown, maxCharacters = MAX_QUOTED_CHARACTERS): string {
  if (Array.isArray(given)) return `a list of ${given.length}`;
  if (typeof given === 'object' && given !== null) return 'an object';
  if (typeof given !== 'string') return String(given);
  return JSON.stringify(given.length > maxCharacters ? `${given.slice(0, maxCharacters)}...` : given);
}

export function unknownWorld(name: string): Denial {
  return new Denial('missing', `There is no world named ${quote(name)} on this server.`);
}
