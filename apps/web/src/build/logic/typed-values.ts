/** What a number typed into the inspector does to the selection. */
import { COLLISION_LIMITS, type Vec3, type WorldObject } from '@wingyard/game';
import { MathUtils } from 'three';
import { formatDegrees, formatScale, parseNumber, roundAngle, roundLength, roundScale } from './numbers.ts';
import { type Axis, isPad, mapVector, moved, pivotOf, scaleRange, UP, type Uploads } from './transform.ts';

const QUOTED_CHARACTERS = 20;

export interface Field {
  property: 'position' | 'rotation' | 'scale';
  axis: Axis;
  /** For a scale: the other axes follow. */
  keepsProportions?: boolean;
}

export type Typed = { objects: WorldObject[] } | { refusal: string };

/** A group's position is its pivot. Empty where its objects differ. */
export function shownValue(objects: readonly WorldObject[], { property, axis }: Field): string {
  if (property === 'position') return String(roundLength(pivotOf(objects)[axis]));
  const format = property === 'rotation' ? formatDegrees : formatScale;
  const [first = '', ...others] = objects.map((object) => format(object[property][axis]));
  return others.every((other) => other === first) ? first : '';
}

export function applyTyped(objects: readonly WorldObject[], field: Field, text: string, uploads: Uploads): Typed {
  const value = parseNumber(text);
  if (value === null) return { refusal: `"${text.slice(0, QUOTED_CHARACTERS)}" is not a number. Try 1.5 or 1,5.` };
  if (field.property === 'position') return withPosition(objects, field.axis, value);
  if (field.property === 'scale') return withScale(objects, field, value, uploads);
  const angle = roundAngle(MathUtils.degToRad(value % 360));
  const turn = (object: WorldObject) => ({ ...object, rotation: withValue(object.rotation, field.axis, angle) });
  return { objects: objects.map((object) => (isPad(object) && field.axis !== UP ? object : turn(object))) };
}

function withPosition(objects: readonly WorldObject[], axis: Axis, value: number): Typed {
  const limitM = COLLISION_LIMITS.maxPositionM;
  if (Math.abs(value) > limitM) return { refusal: `A position must be from -${limitM} to ${limitM} m.` };
  return { objects: moved(objects, withValue([0, 0, 0], axis, value - pivotOf(objects)[axis])) };
}

function withScale(objects: readonly WorldObject[], field: Field, value: number, uploads: Uploads): Typed {
  const result: WorldObject[] = [];
  for (const object of objects) {
    const factor = value / object.scale[field.axis];
    const scale =
      field.keepsProportions || isPad(object)
        ? mapVector(object.scale, (old) => roundScale(old * factor))
        : withValue(object.scale, field.axis, roundScale(value));
    const [least, most] = scaleRange(object.asset, uploads);
    if (scale.some((each) => each < least || each > most)) {
      return { refusal: `The scale must be from ${formatScale(least)} to ${formatScale(most)}.` };
    }
    result.push({ ...object, scale });
  }
  return { objects: result };
}

function withValue(vector: Readonly<Vec3>, axis: Axis, value: number): Vec3 {
  return mapVector(vector, (old, each) => (each === axis ? value : old));
}
