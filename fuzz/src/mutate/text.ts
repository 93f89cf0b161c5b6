import type { Dice } from '../dice.ts';

/** What means something in a path, a URI, a pattern or a name. */
const PIECES = [
  ...'/\\.:,%#?-_ \t\n\0"$*0aZ',
  ...['../', '..\\', '//', './', 'C:', '%2e%2e/', '%00', '%zz', '%c0', 'data:', ';base64,', 'file:', 'x:'],
  ...['é', 'e\u0301', 'İ', '\u202e', '\u200d', '\ufeff', '\ud83d', '\u{1f600}', '\ufdfa'],
];
const WHOLES = ['', ' ', '__proto__', 'constructor', 'toString', 'null', '0', '-1'];
const LONG_REPEATS = 2000;

export function mutateText(text: string, dice: Dice): string {
  if (dice.chance(0.1)) return dice.pick(WHOLES);
  if (dice.chance(0.1)) return text.toUpperCase();
  const at = dice.chance(0.25) ? 0 : dice.below(text.length + 1);
  if (dice.chance(0.15)) return text.slice(0, at);
  const piece = dice.pick(PIECES).repeat(dice.chance(0.05) ? dice.below(LONG_REPEATS) : 1);
  return text.slice(0, at) + piece + text.slice(at + dice.below(2));
}
