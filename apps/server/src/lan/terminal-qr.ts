import { renderUnicodeCompact } from 'uqr';

/** From the fixed part of the palette, which a terminal's theme leaves alone. */
const BLACK_ON_WHITE = '\x1b[38;5;16;48;5;231m';
const USUAL_COLOURS = '\x1b[0m';
/** The margin that the QR standard asks for. */
const QUIET_MODULES = 4;

/** Lines of text, two modules to a character. They set their own colours, so they scan on dark and light terminals. */
export function terminalQr(text: string): string[] {
  const rows = renderUnicodeCompact(text, { border: QUIET_MODULES, invert: true }).split('\n');
  return rows.map((row) => `${BLACK_ON_WHITE}${row}${USUAL_COLOURS}`);
}
