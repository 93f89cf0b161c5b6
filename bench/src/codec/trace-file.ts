import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { ANIMATION, STRIDE, type Trace } from './trace.ts';

/** The baseline holds an animation in one byte. */
const MAX_ANIMATION = 255;
const BYTE_ORDER_MARK = /^\uFEFF/;

export function readTrace(file: string): Trace {
  try {
    return parseTrace(basename(file), readFileSync(file, 'utf8'));
  } catch (error) {
    throw new Error(`Cannot use the trace ${file}: ${(error as Error).message}`, { cause: error });
  }
}

/** Parses `{ n, size, radius, warm, frames }`. Ranges come from the frames, so `size` only has to be sensible. */
export function parseTrace(name: string, text: string): Trace {
  const { n, size, radius, warm, frames } = parseObject(text.replace(BYTE_ORDER_MARK, ''));
  if (!isWhole(n) || n < 1) throw new Error('"n" must be a whole number of entities, 1 or more');
  if (!isPositive(size)) throw new Error('"size" must be a number of metres above 0');
  if (radius !== null && !isPositive(radius)) throw new Error('"radius" must be a number of metres above 0, or null');
  if (!Array.isArray(frames) || frames.length === 0) throw new Error('"frames" must be an array of 1 or more frames');
  if (!isWhole(warm) || warm >= frames.length) {
    throw new Error(`"warm" must be a whole number from 0 to ${frames.length - 1}, to leave a frame to count`);
  }
  return { name, entityCount: n, radius, warm, frames: frames.map((frame, tick) => parseFrame(frame, tick, n)) };
}

function parseObject(text: string): Record<string, unknown> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not JSON (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
  if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed)) {
    throw new Error('it must be an object with "n", "size", "radius", "warm" and "frames"');
  }
  return parsed as Record<string, unknown>;
}

function parseFrame(frame: unknown, tick: number, entityCount: number): Float64Array {
  if (!Array.isArray(frame) || frame.length !== entityCount * STRIDE) {
    throw new Error(`frame ${tick} must be an array of ${entityCount * STRIDE} numbers, ${STRIDE} for each entity`);
  }
  for (const [at, value] of frame.entries()) {
    if (!Number.isFinite(value)) throw new Error(`value ${at} of frame ${tick} is not a finite number`);
    if (at % STRIDE === ANIMATION && (!isWhole(value) || value > MAX_ANIMATION)) {
      throw new Error(`value ${at} of frame ${tick} is an animation: a whole number from 0 to ${MAX_ANIMATION}`);
    }
  }
  return Float64Array.from(frame);
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

function isPositive(value: unknown): value is number {
  return Number.isFinite(value) && (value as number) > 0;
}
