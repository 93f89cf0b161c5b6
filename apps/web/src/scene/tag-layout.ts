import { Ranking } from './ranking.ts';

export const MAX_TAGS = 24;
export const MAX_GHOST_TAGS = 8;
/** A tag that would cover a nearer one moves above it, this many times at most. */
const MAX_LIFTS = 2;
const STACK_GAP_PX = 2;
/** A hidden tag needs this much room to come back, so that two at the margin do not flicker. */
const RETURN_GAP_PX = 6;
/** Who is given a place first. So a ghost's tag never moves or hides a living player's. */
const RANKS = { talking: 0, living: 1, ghost: 2 };

/** A box on the screen, anchored at the middle of its lower edge. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TagBox extends Box {
  rank: keyof typeof RANKS;
  distanceM: number;
  /** These two are the layout's answer, which it also goes by in the next frame. */
  isShown: boolean;
  liftPx: number;
}

/** Chooses the tags to show, by rank and then nearest first, and lifts each clear of those before it. */
export class TagLayout {
  private readonly waiting = new Ranking<TagBox>(
    (a, b) => (RANKS[a.rank] - RANKS[b.rank] || a.distanceM - b.distanceM) < 0,
  );
  private readonly shown: TagBox[] = [];
  private shownCount = 0;

  add(tag: TagBox): void {
    this.waiting.add(tag);
  }

  /** Lays out all that were added since the last call. */
  settle(): void {
    let ghostCount = 0;
    this.shownCount = 0;
    for (let place = 0; place < this.waiting.count; place++) {
      const tag = this.waiting.at(place);
      tag.isShown = this.shownCount < MAX_TAGS && ghostCount < MAX_GHOST_TAGS && this.liftClear(tag);
      if (!tag.isShown) continue;
      this.shown[this.shownCount++] = tag;
      if (tag.rank === 'ghost') ghostCount++;
    }
    this.waiting.clear();
  }

  /** False if there is no room for it. */
  private liftClear(tag: TagBox): boolean {
    tag.liftPx = 0;
    for (let lifts = 0; lifts <= MAX_LIFTS; lifts++) {
      const covered = this.coveredBy(tag);
      if (!covered) return true;
      tag.liftPx = tag.y - (covered.y - covered.liftPx - covered.height - STACK_GAP_PX);
    }
    return false;
  }

  private coveredBy(tag: TagBox): TagBox | null {
    const gapPx = tag.isShown ? 0 : RETURN_GAP_PX;
    const y = tag.y - tag.liftPx;
    for (let index = 0; index < this.shownCount; index++) {
      const other = this.shown[index] as TagBox;
      const otherY = other.y - other.liftPx;
      const sharesColumns = Math.abs(tag.x - other.x) < (tag.width + other.width) / 2 + gapPx;
      if (sharesColumns && y - tag.height < otherY && otherY - other.height < y) return other;
    }
    return null;
  }
}
