import type { Rule } from './rules.ts';

interface IceServer {
  urls: string;
  username?: string;
  credential?: string;
}

const MAX_ICE_SERVERS = 8;
const PLACE = String.raw`(?:[\w.-]+|\[[\da-fA-F:]+\])(?::\d{1,5})?`;
const STUN = new RegExp(`^stuns?:${PLACE}$`);
const TURN = new RegExp(String.raw`^(turns?):([^:]+):(.+)@(${PLACE}(?:\?transport=(?:udp|tcp))?)$`);

/** Undefined unless every entry is one that browsers take. They refuse a TURN server without a user and a password. */
export function parseIceServers(list: string): IceServer[] | undefined {
  const servers = list.split(',').map((entry) => parseEntry(entry.trim()));
  const isValid = servers.every((server) => server !== undefined);
  return isValid && servers.length <= MAX_ICE_SERVERS ? servers : undefined;
}

function parseEntry(entry: string): IceServer | undefined {
  if (STUN.test(entry)) return { urls: entry };
  const [, scheme, username, credential, place] = TURN.exec(entry) ?? [];
  return scheme ? { urls: `${scheme}:${place}`, username, credential } : undefined;
}

export const iceServerList: Rule<string> = {
  expected: `up to ${MAX_ICE_SERVERS} of stun:HOST:PORT and turn:USER:PASSWORD@HOST:PORT, with commas between them`,
  isSecret: true,
  read: (given) => (typeof given === 'string' && parseIceServers(given) ? given : undefined),
};
