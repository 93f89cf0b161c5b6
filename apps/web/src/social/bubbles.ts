/** Each speaker's last line, for as long as it takes to read. */
import { countCharacters } from '@wingyard/game';

const SHORTEST_MS = 4000;
const MS_PER_CHARACTER = 60;
const LONGEST_MS = 12_000;
const EMOJI_SIGN = /\p{Emoji_Presentation}|\ufe0f/u;

export interface Bubble {
  text: string;
  isLoneEmoji: boolean;
  untilMs: number;
}

export function bubbleOf(text: string, nowMs: number): Bubble {
  const length = countCharacters(text);
  return {
    text,
    isLoneEmoji: length === 1 && EMOJI_SIGN.test(text),
    untilMs: nowMs + Math.min(LONGEST_MS, SHORTEST_MS + length * MS_PER_CHARACTER),
  };
}
