/** Reloads a page that an upgrade has left behind. A cache may serve the old one again, so each build tries only once. */
import { readStored, writeStored } from './storage.ts';

const KEY = 'reloaded-builds';
const REMEMBERED_BUILDS = 8;

/** As the server names it: the path of the first script. Null under hot reload, where no build is served. */
function ownBuild(): string | null {
  return import.meta.env.DEV ? null : (document.querySelector('script[src]')?.getAttribute('src') ?? null);
}

export class NewVersion {
  private isReloading = false;

  /** For a page that could play on, but whose editor and other late parts are gone from the server. */
  reloadIfOtherThan(served: string | null | undefined): void {
    if (served && served !== ownBuild()) this.reloadOnce();
  }

  /** False if this build has been reloaded before in this tab, or if the tab cannot remember that. */
  reloadOnce(): boolean {
    if (this.isReloading) return true;
    const build = ownBuild();
    const tried = readStored('sessionStorage', KEY)?.split(' ') ?? [];
    if (!build || tried.includes(build)) return false;
    const list = [build, ...tried].slice(0, REMEMBERED_BUILDS).join(' ');
    writeStored('sessionStorage', KEY, list);
    this.isReloading = readStored('sessionStorage', KEY) === list;
    if (this.isReloading) location.reload();
    return this.isReloading;
  }
}
