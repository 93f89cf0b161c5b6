import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keyInFragment } from './keyring.ts';
import { ServerApi } from './server-api.ts';
import { Standing } from './standing.ts';

const newServer = () => ({ owner: 'crown', links: ['trowel'], everyoneBuilds: false, isDown: false, password: '' });
let server = newServer();

/** As in a browser, its entries are its own properties. */
class FakeStorage {
  getItem(name) {
    return this[name] ?? null;
  }
  setItem(name, value) {
    this[name] = value;
  }
  removeItem(name) {
    delete this[name];
  }
}

const locked = (message) => Response.json({ message, locked: true }, { status: 401 });

async function answer(path, { headers, body }) {
  if (server.isDown) throw new TypeError('Failed to fetch');
  if (path.endsWith('/missing')) return Response.json({ message: 'No such world.' }, { status: 404 });
  const key = headers.Authorization?.replace('Bearer ', '');
  const { everyoneBuilds } = server;
  const builds = path.endsWith('/main') && server.links.includes(key);
  const keyRole = key === server.owner ? 'owner' : builds ? 'builder' : 'visitor';
  const role = keyRole === 'visitor' && everyoneBuilds ? 'builder' : keyRole;
  const pass = btoa(server.password);
  if (body) return JSON.parse(body).password === server.password ? Response.json({ pass }) : locked('Wrong.');
  if (pass && keyRole === 'visitor' && headers['Wingyard-Pass'] !== pass) return locked('Locked.');
  return Response.json({ role, keyRole, settings: { everyoneBuilds } });
}

async function openPage({ world = 'main', key = null } = {}) {
  const api = new ServerApi(world);
  const standing = new Standing(api);
  await (key === null ? standing.refresh() : standing.offer(key));
  return { standing, seen: () => [standing.role.value, api.key] };
}

beforeEach(() => {
  server = newServer();
  vi.useFakeTimers();
  vi.stubGlobal('fetch', answer);
  vi.stubGlobal('window', { localStorage: new FakeStorage() });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the owner's key serves every world, and a builder's only its own", async () => {
  await openPage({ key: 'trowel' });
  expect((await openPage()).seen()).toEqual(['builder', 'trowel']);
  expect((await openPage({ world: 'other' })).seen()).toEqual(['visitor', '']);
  await openPage({ key: 'crown' });
  expect((await openPage({ world: 'other' })).seen()).toEqual(['owner', 'crown']);
});

test('a builder link does not demote the owner', async () => {
  await openPage({ key: 'crown' });
  expect((await openPage({ key: 'trowel' })).seen()).toEqual(['owner', 'crown']);
});

test.each(['wrong', '', 'ключ', 'x'.repeat(257)])('a bad link is explained and displaces nothing: %#', async (key) => {
  await openPage({ key: 'trowel' });
  const { standing, seen } = await openPage({ key });
  expect(seen()).toEqual(['builder', 'trowel']);
  expect(standing.notice.value).toMatch(/That link is wrong/);
});

test('a wrong link is explained and displaces nothing while everyone may build', async () => {
  await openPage({ key: 'trowel' });
  server.everyoneBuilds = true;
  expect((await openPage({ key: 'wrong' })).standing.notice.value).toMatch(/That link is wrong/);
  server.everyoneBuilds = false;
  expect((await openPage()).seen()).toEqual(['builder', 'trowel']);
});

test('a good link opened while everyone may build still works afterwards', async () => {
  server.everyoneBuilds = true;
  await openPage({ key: 'trowel' });
  server.everyoneBuilds = false;
  expect((await openPage()).seen()).toEqual(['builder', 'trowel']);
});

test('a replaced or revoked key is explained and gives way to the next best', async () => {
  await openPage({ key: 'trowel' });
  const { standing, seen } = await openPage({ key: 'crown' });
  server.owner = 'new-crown';
  await standing.refresh();
  expect([...seen(), standing.notice.value]).toEqual(['builder', 'trowel', expect.stringMatching(/no longer works/)]);
  server.links = [];
  await standing.refresh();
  expect([...seen(), standing.notice.value]).toEqual(['visitor', '', expect.stringMatching(/revoked/)]);
});

test('a key outlasts an unreachable server and a reload', async () => {
  server.isDown = true;
  await openPage({ key: 'crown' });
  vi.clearAllTimers();
  const { standing, seen } = await openPage();
  server.isDown = false;
  await vi.advanceTimersByTimeAsync(4000);
  await vi.waitFor(() => expect(seen()).toEqual(['owner', 'crown']));
  expect(standing.notice.value).toBeNull();
});

test('a locked world is asked about once, and its pass is kept until the password changes', async () => {
  server.password = 'sesame';
  const { standing } = await openPage();
  expect([standing.lockout.value, standing.info.value, vi.getTimerCount()]).toEqual(['locked', null, 0]);
  await expect(standing.unlock('barley')).rejects.toThrow('Wrong.');
  await standing.unlock('sesame');
  expect(standing.info.value.role).toBe('visitor');
  expect(Object.values(window.localStorage)).toEqual([btoa('sesame')]);
  expect((await openPage()).standing.lockout.value).toBeNull();

  server.password = 'barley';
  await standing.refresh();
  expect([standing.lockout.value, standing.info.value]).toEqual(['changed', null]);
  expect(Object.values(window.localStorage)).toEqual([]);
});

test('a good link opens a locked world, and a wrong one is explained there', async () => {
  server.password = 'sesame';
  const { standing, seen } = await openPage({ key: 'wrong' });
  expect([standing.lockout.value, standing.notice.value]).toEqual(['locked', expect.stringMatching(/link is wrong/)]);
  await standing.offer('trowel');
  expect([standing.lockout.value, ...seen()]).toEqual([null, 'builder', 'trowel']);
});

test('a missing world is asked about once, and costs no key', async () => {
  await openPage({ key: 'crown' });
  await openPage({ world: 'missing' });
  expect(vi.getTimerCount()).toBe(0);
  expect((await openPage()).seen()).toEqual(['owner', 'crown']);
});

test('a key works with storage blocked', async () => {
  vi.stubGlobal('window', {});
  const { standing, seen } = await openPage({ key: 'crown' });
  expect(seen()).toEqual(['owner', 'crown']);
  expect(standing.keys.unstoredOwnerKey).toBe('crown');
});

test('forgetting covers other worlds, and a key that is still being checked', async () => {
  await openPage({ key: 'trowel' });
  const { standing, seen } = await openPage({ world: 'other' });
  await Promise.all([standing.offer('crown'), standing.forget()]);
  expect(seen()).toEqual(['visitor', '']);
  expect(Object.keys(window.localStorage)).toEqual([]);
});

test('a fragment gives its key as it was written', () => {
  const fragments = ['#key=a+b/c=', '#key=a%2Bb%20', '#key=100%', '#top', ''];
  expect(fragments.map(keyInFragment)).toEqual(['a+b/c=', 'a+b', '100%', null, null]);
});
