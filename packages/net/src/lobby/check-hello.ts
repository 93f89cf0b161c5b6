import type { Schema } from '../schema.ts';
import type { CloseReason } from '../session/close-reason.ts';
import type { Hello } from '../session/messages.ts';

export function versionMismatch(what: string, clientVersion: number, hostVersion: number): CloseReason {
  const versions = `The client has version ${clientVersion} of ${what} and the host has version ${hostVersion}`;
  return clientVersion < hostVersion
    ? { code: 'client-older', message: `${versions}: the client is older. Reload or update it.` }
    : { code: 'host-older', message: `${versions}: the host is older and needs an update.` };
}

/** Why this client cannot play the host's build of the game, if it cannot. */
export function gameMismatch(hello: Hello, { game, hash }: Schema): CloseReason | null {
  if (hello.gameVersion !== game.version) return versionMismatch(game.name, hello.gameVersion, game.version);
  if (hello.schemaHash === hash) return null;
  const message =
    `The client and the host declare different fields for version ${game.version} of ${game.name}. ` +
    'Run one build and one kind of room on both sides, and raise the version when the fields change.';
  return { code: 'schema-mismatch', message };
}
