/**
 * Trigonometry from + - * / and sqrt alone. Engines agree on those to the bit, and disagree on their own
 * sine and arctangent. Errors stay below 1e-12 for angles within a few hundred turns.
 */

export const TAU = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;
const TERMS = 10;
/** The two series' coefficients, without their signs, and the highest power's first. Dividing in the loops is slow. */
const SINE_FACTORS = coefficients(factorial);
const ARCTANGENT_FACTORS = coefficients((power) => power);

function coefficients(divisorOf: (power: number) => number): Float64Array {
  return Float64Array.from({ length: TERMS }, (_, index) => 1 / divisorOf(2 * (TERMS - index) - 1));
}

function factorial(whole: number): number {
  return whole <= 1 ? 1 : whole * factorial(whole - 1);
}

/** Sums the odd powers of `value`, with alternating signs. */
function oddSeries(factors: Float64Array, value: number): number {
  const square = value * value;
  let sum = 0;
  for (let term = 0; term < TERMS; term++) sum = (factors[term] as number) - square * sum;
  return value * sum;
}

/** The same direction, from -π up to but not including π. */
export function wrapAngle(angle: number): number {
  const wrapped = angle - TAU * Math.round(angle / TAU);
  if (wrapped < -Math.PI) return wrapped + TAU;
  return wrapped >= Math.PI ? wrapped - TAU : wrapped;
}

/** The Taylor series, for angles within a quarter turn of zero. */
function sineSeries(angle: number): number {
  return oddSeries(SINE_FACTORS, angle);
}

export function sin(angle: number): number {
  const wrapped = wrapAngle(angle);
  if (wrapped > QUARTER_TURN) return sineSeries(Math.PI - wrapped);
  if (wrapped < -QUARTER_TURN) return sineSeries(-Math.PI - wrapped);
  return sineSeries(wrapped);
}

export function cos(angle: number): number {
  const halfSine = sineSeries(wrapAngle(angle) / 2);
  return 1 - 2 * halfSine * halfSine;
}

function tangentOfHalf(tangent: number): number {
  return tangent / (1 + Math.sqrt(1 + tangent * tangent));
}

/** For tangents from 0 to 1. Quartering the angle first makes the series converge quickly. */
function arctangent(tangent: number): number {
  return 4 * oddSeries(ARCTANGENT_FACTORS, tangentOfHalf(tangentOfHalf(tangent)));
}

/** The angle of the point (x, y), from -π to π. The origin gives 0. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const across = Math.abs(x);
  const up = Math.abs(y);
  const acute = up <= across ? arctangent(up / across) : QUARTER_TURN - arctangent(across / up);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}
