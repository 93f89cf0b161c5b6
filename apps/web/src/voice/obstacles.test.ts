import { afterEach, expect, test, vi } from 'vitest';
import { standingObstacle } from './obstacles.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  [{}, null],
  [{ voice: false }, 'The owner has turned voice off in this world.'],
  [{ muted: true }, 'The owner has muted you.'],
  [{ isSecureContext: false }, 'Voice needs a secure page. Ask the host for an https:// link.'],
  [{ AudioEncoder: undefined }, 'This browser cannot send voice. A newer one can.'],
])('with %j the button says: %s', ({ voice = true, muted = false, ...browser }, sentence) => {
  vi.stubGlobal('window', { isSecureContext: true, AudioEncoder: {}, AudioWorkletNode: {}, ...browser });
  vi.stubGlobal('navigator', { mediaDevices: { getUserMedia: {} } });
  expect(standingObstacle({ settings: { voice }, me: { muted } })).toBe(sentence);
});
