/** In characters as a reader counts them, so an accented letter or a joined emoji is one. */
export const NAME_LIMIT = 24;
/** What those characters may add up to in Unicode code points. */
export const NAME_CODE_POINT_LIMIT = 256;

const NAMELESS = 'Guest';
/** Control characters, halves of surrogate pairs, and the marks that would turn the text around a name back to front. */
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\u2800\p{Default_Ignorable_Code_Point}]/u;

/** Text on one line, with single spaces. Empty if there is nothing in it to see. */
export function cleanLine(given: string): string {
  const line = given.replace(/\s/g, ' ').replace(UNSAFE, '').replace(/ +/g, ' ').trim();
  return VISIBLE.test(line) ? line : '';
}

export function cleanName(given: string): string {
  return cleanLine(given) || NAMELESS;
}

let segmenter: Intl.Segmenter | undefined;

/** It is slow, so where only a limit matters, pass the count at which to stop. */
export function countCharacters(text: string, stopAt = Number.POSITIVE_INFINITY): number {
  segmenter ??= new Intl.Segmenter();
  let count = 0;
  for (const _ of segmenter.segment(text)) if (++count >= stopAt) break;
  return count;
}
