/** Damages pairing messages. They are short, so half the time one field is changed and the rest left whole. */
import { decodeMessage, encodeMessage } from '../../../packages/net/src/pairing/messages.ts';
import type { Dice } from '../dice.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { mutateText } from '../mutate/text.ts';
import type { Framing } from './tap.ts';

function changed(value: unknown, dice: Dice): unknown {
  if (typeof value === 'string') return mutateText(value, dice);
  if (typeof value === 'number') return dice.pick([0, value + 1, 2 ** 32 - 1]);
  if (value instanceof Uint8Array) return mutateBytes(value, dice);
  return Array.isArray(value) ? [...value, ...value] : !value;
}

/** Null if it has no field, or the encoder will not write the result. */
function withFieldChanged(frame: Uint8Array, dice: Dice): Uint8Array | null {
  const message = decodeMessage(frame);
  const field = Object.entries(message).findLast(([name]) => name !== 'type' && dice.chance(0.8));
  if (!field) return null;
  try {
    return encodeMessage({ ...message, [field[0]]: changed(field[1], dice) });
  } catch {
    return null;
  }
}

export const PAIRING_FRAMING: Framing = {
  sparedFrames: [0, 1, 1, 2, 2, 2, 2, 3, 3, 4],
  mutate: (frame, dice, recorded) =>
    (dice.chance(0.6) && withFieldChanged(frame, dice)) || mutateBytes(frame, dice, recorded),
};
