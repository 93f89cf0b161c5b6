import { signal } from '@preact/signals';
import { MuteList } from './mute-list.ts';

/** What the page knows of the people round the player. */
export class Social {
  readonly mutes = new MuteList();
  /** This browser's own mutes. */
  readonly mutedIdentities = this.mutes.identities;
  /** The ids of the players whose voice is on, the player's own included. */
  readonly speaking = signal<ReadonlySet<number>>(new Set());
}
