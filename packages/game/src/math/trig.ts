/**
 * Trigonometry from + - * / and sqrt alone. Engines agree on those to the bit, and disagree on their own
 * sine and arctangent. Errors stay below 1e-12 for angles within a few hundred turns.
 */

export const TAU = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;
const SINE_TERMS = 9;
const ARCTANGENT_TERMS = 9;

/** The same direction, from -π up to but not including π. */
export function wrapAngle(angle: number): number {
  const wrapped = angle - TAU * Math.round(angle / TAU);
  if (wrapped < -Math.PI) return wrapped + TAU;
  return wrapped >= Math.PI ? wrapped - TAU : wrapped;
}

/** The Taylor series, for angles within a quarter turn of zero. */
function sineSeries(angle: number): number {
  const square = angle * angle;
  let sum = 1;
  for (let term = SINE_TERMS; term > 0; term--) {
    sum = 1 - (sum * square) / (2 * term * (2 * term + 1));
  }
  return angle * sum;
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
  const small = tangentOfHalf(tangentOfHalf(tangent));
  const square = small * small;
  let sum = 0;
  for (let term = ARCTANGENT_TERMS; term >= 0; term--) {
    sum = 1 / (2 * term + 1) - square * sum;
  }
  return 4 * small * sum;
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
