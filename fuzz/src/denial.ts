import { Denial } from '@wingyard/game';

const MAX_MESSAGE_CHARACTERS = 4000;

/** The game's clean refusal: words for the user, which do not repeat a long input. */
export function isDenial(error: unknown): error is Denial {
  return error instanceof Denial && error.message.length <= MAX_MESSAGE_CHARACTERS;
}
