import { unescape as percentDecode } from 'node:querystring';
import { MAIN_WORLD, SOCKET_PATH } from '../routes.ts';
import { check, type Rule, webUrl } from '../settings/rules.ts';

/** What a link to a world tells a client. */
export interface WorldAddress {
  origin: string;
  socketUrl: string;
  world: string;
  /** From the `#key=` of an owner's or builder's link. */
  key?: string;
}

const link: Rule<WorldAddress> = {
  expected: 'a link to a server or a world, such as http://127.0.0.1:3000 or http://127.0.0.1:3000/w/main',
  read(given) {
    const url = webUrl(given);
    const world = url && worldAt(url.pathname);
    if (!url || !world) return undefined;
    const socketUrl = `${url.origin.replace(/^http/, 'ws')}${SOCKET_PATH}?${new URLSearchParams({ world })}`;
    return { origin: url.origin, socketUrl, world };
  },
};

export function readWorldAddress(url: string): WorldAddress {
  // The fragment is kept out of the check, whose error repeats what it was given.
  const [place, fragment = ''] = String(url).split(/#(.*)/s);
  const key = /^key=(.+)/.exec(fragment)?.[1];
  return { ...check('The URL', place, link), key: key && percentDecode(key) };
}

function worldAt(path: string): string | undefined {
  if (path === '/') return MAIN_WORLD;
  const name = /^\/w\/([^/]+)\/?$/.exec(path)?.[1];
  try {
    return name && decodeURIComponent(name);
  } catch {
    return undefined;
  }
}
