/** Numbers as a builder types and reads them, and as they are stored. */

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const LENGTH_DECIMALS = 3;
const ANGLE_DECIMALS = 6;
/** Significant digits, because an upload's scale can be of any magnitude. */
const SCALE_DIGITS = 6;

/** Takes a decimal point or comma. Null for anything that is not one finite number. */
export function parseNumber(text: string): number | null {
  const plain = text.normalize('NFKC').trim().replace(',', '.').replace('−', '-');
  const value = DECIMAL.test(plain) ? Number(plain) : Number.NaN;
  return Number.isFinite(value) ? value + 0 : null;
}

/** To three decimals, but a small scale keeps three digits. */
export function formatScale(scale: number): string {
  return String(scale < 1 ? Number(scale.toPrecision(3)) : roundLength(scale));
}

export function formatDegrees(radians: number): string {
  return String(roundToDecimals((radians * 180) / Math.PI, 2));
}

/** To a millimetre. */
export function roundLength(metres: number): number {
  return roundToDecimals(metres, LENGTH_DECIMALS);
}

/** Also brings it within half a turn of zero. */
export function roundAngle(radians: number): number {
  const wrapped = roundToDecimals(radians - 2 * Math.PI * Math.round(radians / (2 * Math.PI)), ANGLE_DECIMALS);
  const isHalfTurn = Math.abs(Math.abs(wrapped) - Math.PI) < 10 ** (1 - ANGLE_DECIMALS);
  return isHalfTurn ? roundToDecimals(Math.PI, ANGLE_DECIMALS) : wrapped;
}

export function roundScale(scale: number): number {
  return Number(scale.toPrecision(SCALE_DIGITS));
}

/** The nearest multiple of `step`. A step of 0 leaves it as it is. */
export function snapTo(value: number, step: number): number {
  return step > 0 ? Math.round(value / step) * step + 0 : value;
}

function roundToDecimals(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) + 0;
}
