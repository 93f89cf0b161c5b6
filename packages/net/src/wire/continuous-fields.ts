/** Fields that move smoothly: snapshots code them as motion, and clients blend them. */
import { bitsFor, WireError } from './bits.ts';
import type { Field, Motion } from './field.ts';
import type { Lane } from './lane.ts';
import { type Quaternion, shiftQuaternion } from './quaternion.ts';

const MAX_LEVELS = 2 ** 30;
const TURN = 2 * Math.PI;
const DEGREE = TURN / 360;
const CENTIMETRE = 0.01;

export interface NumberRange {
  min: number;
  max: number;
  /** The gap between neighbouring values. Default 0.01. */
  precision?: number;
}

export interface VectorRange<V> {
  /** One bound for every component, or one each. */
  min: number | Readonly<V>;
  max: number | Readonly<V>;
  /** Default 0.01. */
  precision?: number;
}

/** `Math.round` branches on the fraction, which is as good as random. */
function nearestWhole(value: number): number {
  return Math.floor(value + 0.5);
}

/** A number's levels. They are anchored at zero, so that zero travels exactly. */
class Scale implements Lane {
  readonly levels: number;
  readonly wraps = false;
  readonly lowest: number;
  readonly perUnit: number;

  constructor({ min, max, precision = CENTIMETRE }: NumberRange) {
    this.perUnit = 1 / precision;
    this.lowest = Math.round(min * this.perUnit);
    this.levels = Math.round(max * this.perUnit) - this.lowest + 1;
    if (!(precision > 0 && this.levels >= 2 && this.levels <= MAX_LEVELS)) {
      throw new RangeError(`A range of ${min} to ${max} in steps of ${precision} must have from 2 to 2^30 values.`);
    }
  }

  level(value: number): number {
    const level = nearestWhole((value || 0) * this.perUnit) - this.lowest;
    return Math.max(0, Math.min(this.levels - 1, level));
  }

  holds(value: number): boolean {
    return nearestWhole(value * this.perUnit) - this.lowest === this.level(value);
  }

  value(level: number): number {
    return (level + this.lowest) / this.perUnit;
  }

  round(value: number): number {
    return this.value(this.level(value));
  }

  toString(): string {
    return `${this.lowest}+${this.levels}/${this.perUnit}`;
  }
}

function continuous<T>(signature: string, motion: Motion<T>, zero: T, shift: Field<T>['shift']): Field<T> {
  const { lanes } = motion;
  const widths = lanes.map(({ levels }) => bitsFor(levels));
  const scratch = new Int32Array(lanes.length);
  const round = (value: T): T => {
    motion.quantize(value, scratch, 0);
    return motion.restore(scratch, 0);
  };
  return {
    signature,
    motion,
    shift,
    round,
    initial: round(zero),
    holds: (value) => [value].flat().every(Number.isFinite),
    equals: sameComponents,
    write(out, value) {
      motion.quantize(value, scratch, 0);
      for (let index = 0; index < lanes.length; index++) out.bits(scratch[index] as number, widths[index] as number);
    },
    read(input) {
      for (let index = 0; index < lanes.length; index++) {
        const level = input.bits(widths[index] as number);
        if (level >= (lanes[index] as Lane).levels) throw new WireError('a value is out of its range');
        scratch[index] = level;
      }
      return motion.restore(scratch, 0);
    },
  };
}

function sameComponents(first: unknown, second: unknown): boolean {
  if (!Array.isArray(first) || !Array.isArray(second)) return first === second;
  return first.every((component, index) => component === second[index]);
}

function shiftNumber(value: number, from: number, to: number, weight: number): number {
  return value + (to - from) * weight;
}

/** A number, clamped to its range and rounded to its precision. */
export function number(range: NumberRange): Field<number> {
  const scale = new Scale(range);
  const motion: Motion<number> = {
    lanes: [scale],
    quantize(value, levels, at) {
      levels[at] = scale.level(value);
    },
    restore: (levels, at) => scale.value(levels[at] as number),
  };
  const field = continuous(`number(${scale})`, motion, 0, shiftNumber);
  return { ...field, round: (value) => scale.round(value), holds: (value) => scale.holds(value) };
}

function vector<V extends number[]>(size: number, { min, max, precision }: VectorRange<V>): Field<V> {
  const bound = (limit: number | Readonly<V>, axis: number) => (typeof limit === 'number' ? limit : limit[axis]);
  const blank = () => new Array<number>(size).fill(0) as V;
  const scales = blank().map(
    (_, axis) => new Scale({ min: bound(min, axis) as number, max: bound(max, axis) as number, precision }),
  );
  const motion: Motion<V> = {
    lanes: scales,
    quantize(value, levels, at) {
      for (let axis = 0; axis < size; axis++) levels[at + axis] = (scales[axis] as Scale).level(value[axis] as number);
    },
    restore(levels, at, into = blank()) {
      for (let axis = 0; axis < size; axis++) into[axis] = (scales[axis] as Scale).value(levels[at + axis] as number);
      return into;
    },
  };
  const field = continuous(`vector(${scales.join()})`, motion, blank(), (value, from, to, weight, into = blank()) => {
    for (let axis = 0; axis < size; axis++) {
      into[axis] = shiftNumber(value[axis] as number, from[axis] as number, to[axis] as number, weight);
    }
    return into;
  });
  const [first, second, third] = scales as [Scale, Scale, Scale?];
  // A player's state is rounded in every step, so this takes the short way.
  function round(value: V): V {
    const x = first.round(value[0] as number);
    const y = second.round(value[1] as number);
    return (third ? [x, y, third.round(value[2] as number)] : [x, y]) as V;
  }
  return { ...field, round, holds: (value) => scales.every((scale, axis) => scale.holds(value[axis] as number)) };
}

/** `[x, y]`. */
export function vector2(range: VectorRange<[number, number]>): Field<[number, number]> {
  return vector(2, range);
}

/** `[x, y, z]`. */
export function vector3(range: VectorRange<[number, number, number]>): Field<[number, number, number]> {
  return vector(3, range);
}

function wrapAngle(radians: number): number {
  return radians - TURN * Math.round(radians / TURN);
}

function levelsInTurn(precision: number): number {
  const levels = Math.round(TURN / precision);
  if (levels >= 2 && levels <= MAX_LEVELS / 4) return levels;
  throw new RangeError(`A precision of ${precision} radians must divide a turn into from 2 to 2^28 parts.`);
}

/** Radians. Arrives between -π and π, and blends the short way round. The default precision is one degree. */
export function angle({ precision = DEGREE }: { precision?: number } = {}): Field<number> {
  const count = levelsInTurn(precision);
  const gap = TURN / count;
  const motion: Motion<number> = {
    lanes: [{ levels: count, wraps: true }],
    quantize(value, levels, at) {
      const steps = nearestWhole(value / gap);
      // A remainder is slow, and nearly every angle is within a turn.
      const level = Math.abs(steps) < count ? steps : steps % count;
      levels[at] = level < 0 ? level + count : level;
    },
    restore(levels, at) {
      const level = levels[at] as number;
      return (level * 2 > count ? level - count : level) * gap;
    },
  };
  const shift = (value: number, from: number, to: number, weight: number) =>
    wrapAngle(value + wrapAngle(to - from) * weight);
  return continuous(`angle(${count})`, motion, 0, shift);
}

/** A rotation as `[x, y, z, w]`, blended by slerp. The default precision is one degree. */
export function quaternion({ precision = DEGREE }: { precision?: number } = {}): Field<Quaternion> {
  const scale = new Scale({ min: -1, max: 1, precision: 1 / Math.ceil(levelsInTurn(precision) / Math.PI) });
  // Dividing by the largest component, rather than dropping it, keeps each lane continuous as the rotation turns,
  // and rounding a rounded value changes nothing.
  const motion: Motion<Quaternion> = {
    lanes: [scale, scale, scale, scale],
    quantize(value, levels, at) {
      const largest = Math.max(Math.abs(value[0]), Math.abs(value[1]), Math.abs(value[2]), Math.abs(value[3]));
      const divisor = value[3] < 0 ? -largest : largest;
      for (let axis = 0; axis < 4; axis++) levels[at + axis] = scale.level((value[axis] as number) / divisor);
    },
    restore(levels, at, into = [0, 0, 0, 1]) {
      for (let axis = 0; axis < 4; axis++) into[axis] = scale.value(levels[at + axis] as number);
      const length = Math.sqrt(into[0] * into[0] + into[1] * into[1] + into[2] * into[2] + into[3] * into[3]);
      if (length === 0) into[3] = 1;
      else for (let axis = 0; axis < 4; axis++) into[axis] = (into[axis] as number) / length;
      return into;
    },
  };
  return continuous<Quaternion>(`quaternion(${scale})`, motion, [0, 0, 0, 1], shiftQuaternion);
}
