/** Only `+ - * /` and `sqrt`, which every engine computes alike, so that a prediction matches to the bit. */
export type Vector = [x: number, z: number];

export const add = (a: Vector, b: Vector, times = 1): Vector => [a[0] + b[0] * times, a[1] + b[1] * times];
export const subtract = (a: Vector, b: Vector) => add(a, b, -1);
export const scale = (a: Vector, times: number): Vector => [a[0] * times, a[1] * times];
export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1];
export const length = (a: Vector) => Math.sqrt(dot(a, a));
export const distance = (a: Vector, b: Vector) => length(subtract(a, b));
export const unit = (a: Vector): Vector => (length(a) > 0 ? scale(a, 1 / length(a)) : [0, 1]);
