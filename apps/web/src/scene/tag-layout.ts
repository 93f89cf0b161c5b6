export const MAX_TAGS = 24;
/** A hidden tag needs this much room to come back, so that two at the margin do not flicker. */
const RETURN_GAP_PX = 6;

/** A name tag on the screen, anchored at the middle of its lower edge. */
export interface TagBox {
  x: number;
  y: number;
  width: number;
  height: number;
  distanceM: number;
  wasShown: boolean;
}

/** The tags to show: nearest first, leaving out any that would cover a nearer one. */
export function chooseTags<Tag extends TagBox>(tags: readonly Tag[]): Tag[] {
  const shown: Tag[] = [];
  for (const tag of tags.toSorted((a, b) => a.distanceM - b.distanceM)) {
    if (shown.length === MAX_TAGS) break;
    const gapPx = tag.wasShown ? 0 : RETURN_GAP_PX;
    if (!shown.some((nearer) => overlap(tag, nearer, gapPx))) shown.push(tag);
  }
  return shown;
}

function overlap(a: TagBox, b: TagBox, gapPx: number): boolean {
  const sharesColumns = Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gapPx;
  return sharesColumns && a.y - a.height < b.y + gapPx && b.y - b.height < a.y + gapPx;
}
