import type { GhostView, Vec3 } from '@wingyard/game';

const MAX_DRAWN_GHOSTS = 50;
const CHOOSE_EVERY_S = 0.5;

/** Which ghosts are drawn. A world has up to 1,000, so they are sorted only now and then, or when one comes or goes. */
export class NearestGhosts {
  private identities: string[] = [];
  private total = 0;
  private ageS = 0;

  /** Gives the same array until it has chosen again. */
  choose(ghosts: ReadonlyMap<string, GhostView>, centre: Readonly<Vec3>, dt: number): readonly string[] {
    this.ageS += dt;
    const isCurrent = ghosts.size === this.total && this.areAllIn(ghosts);
    if (isCurrent && this.ageS < CHOOSE_EVERY_S) return this.identities;

    const ranked = [...ghosts].map(([identity, { position }]) => ({ identity, metres: distance(position, centre) }));
    ranked.sort((a, b) => a.metres - b.metres);
    this.identities = ranked.slice(0, MAX_DRAWN_GHOSTS).map(({ identity }) => identity);
    this.total = ghosts.size;
    this.ageS = 0;
    return this.identities;
  }

  private areAllIn(ghosts: ReadonlyMap<string, GhostView>): boolean {
    for (const identity of this.identities) if (!ghosts.has(identity)) return false;
    return true;
  }
}

function distance(a: Readonly<Vec3>, b: Readonly<Vec3>): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
