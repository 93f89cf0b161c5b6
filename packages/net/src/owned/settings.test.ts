import { expect, test } from 'vitest';
import { WireError } from '../wire/bits.ts';
import { checkSetup, decodeSetup, encodeSetup } from './settings.ts';

const setup = checkSetup({ scene: ['car'], takeoverAfterMs: Number.POSITIVE_INFINITY });

test("a host's set-up arrives as it is", () => {
  expect(decodeSetup(encodeSetup(setup))).toEqual(setup);
});

test.each([
  ['a negative gain', { tuning: { ...setup.tuning, positionGain: -1 } }],
  ['a rate that is no number', { settings: { ...setup.settings, sendHz: Number.NaN } }],
  ['too many decimals', { settings: { ...setup.settings, decimals: 400 } }],
  ['a limit of half a byte', { settings: { ...setup.settings, maxStateBytes: 2.5 } }],
  ["a spawn's id in the scene", { scene: new Set(['#1']) }],
])('one with %s is malformed', (_, changes) => {
  expect(() => decodeSetup(encodeSetup({ ...setup, ...changes }))).toThrow(WireError);
});
