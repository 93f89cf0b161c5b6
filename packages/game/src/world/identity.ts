import type { Player, Values } from '@wingyard/net';
import { cleanName } from '../protocol/names.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import type { Caller } from '../site/access.ts';
import { identityOf } from '../site/secrets.ts';

export type Profile = Values<Sandbox['profile']>;

const identities = new WeakMap<Profile, string>();

/** What all of one browser's players have in common. Hashed once, as it is asked for in every step. */
export function identityIn(profile: Profile): string {
  const identity = identities.get(profile) ?? identityOf(profile.secret);
  identities.set(profile, identity);
  return identity;
}

export function callerOf({ profile }: Pick<Player<Sandbox>, 'profile'>, key: string): Caller {
  return { key, pass: profile.pass, player: { identity: identityIn(profile), name: cleanName(profile.name) } };
}
