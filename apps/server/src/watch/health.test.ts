import { Denial } from '@wingyard/game';
import { VirtualClock } from '@wingyard/net/testing';
import { expect, test, vi } from 'vitest';
import { Health } from './health.ts';

function healthScene() {
  const clock = new VirtualClock();
  const store = { readOwnerHash: vi.fn(async () => null), probeWrite: vi.fn(async () => {}) };
  return { clock, store, health: new Health(store, clock) };
}

test('after a failed write it is failing, with the cause, until a write goes through', async () => {
  const { store, health } = healthScene();
  expect([await health.report(), store.probeWrite.mock.calls]).toEqual([{ status: 'ok' }, []]);
  health.storeCalled({ kind: 'write', hasFailed: true });
  health.storeCalled({ kind: 'read', hasFailed: false });
  store.probeWrite.mockRejectedValueOnce(new Denial('storage', "The server's disk is full."));
  expect(await health.report()).toEqual({ status: 'failing', message: "The server's disk is full." });
  expect(await health.report()).toEqual({ status: 'ok' });
});

test('a store that hangs is failing after 3 s, and is not asked again meanwhile', async () => {
  const { clock, store, health } = healthScene();
  store.readOwnerHash.mockReturnValue(new Promise(() => {}));
  const reports = Promise.all([health.report(), health.report()]);
  clock.advance(3000);
  expect(await reports).toMatchObject([{ status: 'failing' }, { message: 'The store has not answered for 3 s.' }]);
  expect(store.readOwnerHash).toHaveBeenCalledOnce();
});

test("an unknown failure's words stay private, and a stop is reported", async () => {
  const { store, health } = healthScene();
  store.readOwnerHash.mockRejectedValue(new Error('/secret/path'));
  expect(await health.report()).toEqual({ status: 'failing', message: 'The store has failed. Restart the server.' });
  health.isStopping = true;
  expect(await health.report()).toMatchObject({ status: 'stopping' });
});
