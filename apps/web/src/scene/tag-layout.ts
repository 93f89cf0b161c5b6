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
  wasShown: boolean;
}

/** The tags to show, by rank and then nearest first, each with how many pixels it is lifted to clear earlier ones. */
export function layOutTags<Tag extends TagBox>(tags: readonly Tag[]): Map<Tag, number> {
  const lifts = new Map<Tag, number>();
  const taken: Box[] = [];
  let ghostCount = 0;
  for (const tag of tags.toSorted((a, b) => RANKS[a.rank] - RANKS[b.rank] || a.distanceM - b.distanceM)) {
    if (lifts.size === MAX_TAGS || ghostCount === MAX_GHOST_TAGS) break;
    const place = freePlace(tag, taken);
    if (!place) continue;
    taken.push(place);
    if (tag.rank === 'ghost') ghostCount++;
    lifts.set(tag, tag.y - place.y);
  }
  return lifts;
}

function freePlace({ x, y, width, height, wasShown }: TagBox, taken: readonly Box[]): Box | null {
  const place = { x, y, width, height };
  const gapPx = wasShown ? 0 : RETURN_GAP_PX;
  for (let lifts = 0; lifts <= MAX_LIFTS; lifts++) {
    const covered = taken.find((nearer) => overlap(place, nearer, gapPx));
    if (!covered) return place;
    place.y = covered.y - covered.height - STACK_GAP_PX;
  }
  return null;
}

function overlap(a: Box, b: Box, gapPx: number): boolean {
  const sharesColumns = Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gapPx;
  return sharesColumns && a.y - a.height < b.y && b.y - b.height < a.y;
}
