/** Keeps a hostile state out of a physics engine, where one NaN spreads to every body that it touches. */
import { isRecord } from '../packed-json.ts';

const MOTION_KEYS = ['position', 'rotation', 'velocity', 'angularVelocity'];
const MAX_SIZE = 1e9;
const QUATERNION_TOLERANCE = 0.02;

/** The first part of `state`'s motion, at any depth, that is not shaped like that of `sample`, a local state. */
export function misfitMotion(sample: unknown, state: unknown): string | null {
  if (typeof sample !== 'object' || sample === null || typeof state !== 'object' || state === null) return null;
  for (const [key, model] of Object.entries(sample)) {
    const value = (state as Record<string, unknown>)[key];
    if (value === undefined) continue;
    const isMotion = MOTION_KEYS.includes(key) && isNumeric(model);
    if (isMotion && !fits(key, model, value)) return key;
    const misfit = isMotion ? null : misfitMotion(model, value);
    if (misfit) return misfit;
  }
  return null;
}

function isNumeric(model: unknown): boolean {
  const parts = Array.isArray(model) ? model : Object.values(isRecord(model) ? model : [model]);
  return parts.length > 0 && parts.every((part) => typeof part === 'number');
}

function isSane(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= MAX_SIZE;
}

function fits(key: string, model: unknown, value: unknown): boolean {
  if (typeof model === 'number') return isSane(value);
  if (typeof value !== 'object' || value === null || Array.isArray(model) !== Array.isArray(value)) return false;
  const parts = Array.isArray(model)
    ? model.map((_, index) => (value as unknown[])[index])
    : Object.keys(model as object).map((part) => (value as Record<string, unknown>)[part]);
  if (!parts.every(isSane)) return false;
  return key !== 'rotation' || parts.length !== 4 || Math.abs(Math.hypot(...parts) - 1) <= QUATERNION_TOLERANCE;
}
