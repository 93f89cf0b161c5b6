import { QUALITY_NAMES, type QualityName } from '../scene/quality.ts';

/** This browser, with what its world starts as if it has none yet; or the one that hosts a code. */
export type BrowserHost = { start: string } | { code: string };

/** What the page's address asks for. */
export interface PageOptions {
  world: string;
  /** Null for a world of the server's. */
  browserHost: BrowserHost | null;
  socketUrl: string;
  /** With one, nothing adapts. */
  pinnedQuality: QualityName | null;
  /** Where adapting starts, and the most that it allows. */
  bestQuality: QualityName;
  debug: boolean;
  /** Opens build mode on entering. */
  edit: boolean;
}

export function readOptions(url: URL, isTouchDevice: boolean): PageOptions {
  const quality = QUALITY_NAMES.find((name) => name === url.searchParams.get('quality'));
  const world = worldAt(url.pathname);
  return {
    world,
    browserHost: browserHostAt(url),
    socketUrl: `${url.origin.replace(/^http/, 'ws')}/socket?${new URLSearchParams({ world })}`,
    pinnedQuality: quality ?? null,
    bestQuality: isTouchDevice ? 'medium' : 'high',
    debug: url.searchParams.has('debug'),
    edit: url.searchParams.has('edit'),
  };
}

function browserHostAt({ pathname, searchParams }: URL): BrowserHost | null {
  if (/^\/host\/?$/.test(pathname)) return { start: searchParams.get('start') ?? 'island' };
  const code = /^\/p\/([^/]+)\/?$/.exec(pathname)?.[1];
  return code ? { code: code.toLowerCase() } : null;
}

function worldAt(path: string): string {
  const name = /^\/w\/([^/]+)\/?$/.exec(path)?.[1] ?? 'main';
  try {
    return decodeURIComponent(name);
  } catch {
    // The server will say that it has no such world.
    return name;
  }
}
