import { joinWorld } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import { loopback } from '@wingyard/net';
import { expect, onTestFinished, test } from 'vitest';
import { ServerApi } from '../page/server-api.ts';
import { emptyBrowserStore } from './browser-store/indexed-db.fixture.ts';
import { hostWorld } from './host-world.ts';
import { visitHost } from './visit-host.ts';

const OWNER_KEY = 'the hosting page';

async function hosting(start = 'flat') {
  const host = await hostWorld({ store: await emptyBrowserStore(), ownerKey: OWNER_KEY, start, loadPhysics });
  onTestFinished(() => host.close());
  const hosted = visitHost('code', loopback(host));
  const guest = new ServerApi('main', hosted);

  async function enter(name, key = '') {
    const profile = { name, avatar: 'pilot', secret: name, leavesGhost: false };
    const view = joinWorld({ connect: hosted.connect, world: 'main', profile, key: () => key });
    onTestFinished(() => view.leave());
    await expect.poll(() => view.connection, { timeout: 60_000, interval: 5 }).not.toBe('connecting');
    return view;
  }
  return { host, guest, owner: guest.withKey(OWNER_KEY), enter };
}

test('eight guests fit, the ninth is told the limit, and the host still gets in', async () => {
  const { enter } = await hosting();
  for (let guest = 1; guest <= 8; guest++) expect((await enter(`Guest ${guest}`)).connection).toBe('online');
  expect((await enter('Ninth')).closeReason.message).toBe('This world is full: a browser hosts at most 8 guests.');
  expect((await enter('Host', OWNER_KEY)).connection).toBe('online');
});

test('its routes keep the roles: a builder link builds and reads the history until it is revoked', async () => {
  const { guest, owner, enter } = await hosting();
  await expect(guest.json('POST', guest.inWorld('/links'), { label: 'Me' })).rejects.toMatchObject({ status: 401 });
  const link = await owner.json('POST', owner.inWorld('/links'), { label: 'Friends' });
  const builder = guest.withKey(link.key);
  await (await enter('Bo', link.key)).edit({ place: [{ asset: 'block', position: [0, 2, 9] }] });
  expect(await builder.json('GET', builder.inWorld('/history?limit=5'))).toMatchObject([{ placed: 1 }]);

  await owner.request('DELETE', owner.inWorld(`/links/${link.id}`));
  expect(await builder.json('GET', builder.inWorld())).toMatchObject({ role: 'visitor' });
});

test('a password closes every route but the one that takes it', async () => {
  const { guest, owner } = await hosting();
  await owner.request('POST', owner.inWorld('/password'), { password: 'open sesame' });
  await expect(guest.json('GET', guest.inWorld())).rejects.toMatchObject({ status: 401, isLocked: true });
  guest.pass = (await guest.json('POST', guest.inWorld('/unlock'), { password: 'open sesame' })).pass;
  expect(await guest.json('GET', guest.inWorld())).toMatchObject({ locked: true, role: 'visitor' });
});

test('what a browser cannot do is refused with a reason, and so is a call to a host that has gone', async () => {
  const { host, owner } = await hosting();
  for (const path of ['/api/worlds', '/api/worlds/mainland', owner.inWorld('/export')]) {
    await expect(owner.json('GET', path)).rejects.toThrow('A world that a browser hosts cannot do that.');
  }
  await expect(owner.json('toString', owner.inWorld())).rejects.toMatchObject({ status: 404 });
  await expect(owner.upload(owner.inWorld('/assets'), new Blob(), () => {})).rejects.toThrow(
    'only the built-in assets',
  );
  host.close();
  await expect(owner.json('GET', owner.inWorld())).rejects.toThrow('The host is shutting down.');
  await expect(hosting('moon')).rejects.toThrow('one of island, empty-island, flat, not "moon"');
});

test('each host sees another identity', () => {
  const secrets = ['one', 'two'].map((code) => visitHost(code, () => null).secretFrom('kept by the browser'));
  expect(new Set(secrets).size).toBe(2);
  expect(secrets[0]).toMatch(/^[0-9a-f]{32}$/);
});
