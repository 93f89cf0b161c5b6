import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { seededRandom } from '../testing.ts';
import { DEFAULT_HOST_SETTINGS } from './host-settings.ts';
import { withPrefix } from './messages.ts';
import { decodeWelcome, encodeWelcome, MAX_HOST_MESSAGE_BYTES } from './welcome.ts';

const random = seededRandom(1);
/** It does not compress, and so is unpacked in several chunks. */
const NOISE = new Uint8Array(50_000).map(() => random() * 256);
const head = { room: 'main', epoch: 1, playerId: 2, lastRequestId: 3, limits: DEFAULT_HOST_SETTINGS };
const WELCOME = encodeWelcome({ ...head, setup: Uint8Array.of(4), state: Uint8Array.of(5), changes: [NOISE] });
const PACKED = deflateSync(WELCOME);

test('a large welcome is read whole, and refused when it is cut off', () => {
  expect(Buffer.compare(decodeWelcome(withPrefix(WELCOME.length, PACKED)).changes[0], NOISE)).toBe(0);
  expect(() => decodeWelcome(withPrefix(WELCOME.length, PACKED.subarray(0, -9)))).toThrow('not valid DEFLATE');
});

test('a few bytes cannot make a client allocate the largest welcome', () => {
  const payload = withPrefix(MAX_HOST_MESSAGE_BYTES, deflateSync(new Uint8Array(100)));
  expect(() => decodeWelcome(payload)).toThrow('the welcome is shorter than it says');
});

test('a large welcome is not unpacked past the length that it gives', () => {
  expect(() => decodeWelcome(withPrefix(100, PACKED))).toThrow('not valid DEFLATE');
});
