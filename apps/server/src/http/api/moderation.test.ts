import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEUTRAL_CONTROLS } from '@wingyard/game';
import { expect, onTestFinished, test, vi } from 'vitest';
import { enterWorld } from '../../bots/enter-world.ts';
import { runSwarm } from '../../bots/swarm.ts';
import { onTick } from '../../bots/ticker.ts';
import { readWorldAddress } from '../../bots/world-address.ts';
import { eventually, OWNER, testBot, testServer } from '../../server.fixture.ts';
import { tempFolder } from '../../store/temp-folder.fixture.ts';
import { readZip } from '../../zip/read-zip.ts';
import { createApp } from '../app.ts';
import { WORLD_PATH } from '../resource.ts';
import { triangleGltf } from '../triangle.fixture.ts';
import { BLOCK, client, refusal, sharedServer } from './client.fixture.ts';

const logLines = vi.hoisted(() => []);
vi.mock('pino', async (original) => ({
  ...(await original()),
  destination: () => ({ write: (line) => logLines.push(line) }),
}));
vi.mock('../app.ts', { spy: true });

const PASSWORD = 'open sésame 🔑';
const newWorld = sharedServer({ logLevel: 'info', maxChatLength: 40 });

/** A bot cannot moderate, so this is the client that the page uses. */
async function moderator(link) {
  const entrance = { name: 'Owner', avatar: 'robot', key: OWNER, leavesGhost: false, timeoutSeconds: 30 };
  const view = await enterWorld(readWorldAddress(link), entrance);
  const stopTicking = onTick(() => view.update(() => NEUTRAL_CONTROLS));
  onTestFinished(() => {
    stopTicking();
    view.leave();
  });
  return async (kind, name) => {
    const find = () => [...view.players.values()].find((player) => player.name === name);
    await eventually(find).toBeDefined();
    expect(await view.setSanction(kind, find().identity, true)).toBeNull();
  };
}

function routesOfWorld() {
  const { routes } = createApp.mock.results.at(0).value;
  const ofWorld = routes.filter(({ method, path }) => method !== 'ALL' && path.startsWith(WORLD_PATH));
  return ofWorld.map(({ method, path }) => ({ method, path: path.slice(WORLD_PATH.length) }));
}

test('without its password, no route of a locked world answers, and nor does its socket', async () => {
  const { link, owner, visitor, as, newLink } = await newWorld();
  const routes = routesOfWorld().filter(({ path }) => path !== '/unlock');
  const object = (await owner('POST', '/objects', BLOCK)).body;
  const asset = (await owner('POST', '/assets', triangleGltf())).body;
  const filled = (path) =>
    path.replace('objects/:id', `objects/${object.id}`).replace('assets/:id', `assets/${asset.id}`);
  await owner('PATCH', '', { everyoneBuilds: true });
  expect((await owner('POST', '/password', { password: PASSWORD })).status).toBe(204);

  expect(routes.map(({ path }) => path)).toEqual(expect.arrayContaining(['', '/objects', '/assets/:id', '/export']));
  for (const { method, path } of routes) {
    const body = method === 'GET' ? undefined : {};
    // Deleting a world is the one route that does not open it first.
    const mark = method === 'DELETE' && path === '' ? {} : { locked: true };
    const withNothing = await visitor(method, filled(path), body, { 'If-None-Match': '*' });
    const withGuesses = await as('guess')(method, filled(path), body, { 'Wingyard-Pass': 'guess' });
    for (const answer of [withNothing, withGuesses]) {
      expect([answer.status, answer.body], `${method} ${path}`).toEqual([
        401,
        { message: expect.any(String), ...mark },
      ]);
    }
    if (method === 'GET') expect((await visitor('HEAD', filled(path))).status, `HEAD ${path}`).toBe(401);
  }
  await expect(testBot(link)).rejects.toThrow('This world has a password');
  await expect(testBot(link, 'Bot', { password: 'barley' })).rejects.toThrow('That is not the password');

  const { pass } = (await visitor('POST', '/unlock', { password: ` ${PASSWORD.normalize('NFD')}` })).body;
  const withPass = (path, more) => visitor('GET', path, undefined, { 'Wingyard-Pass': pass, ...more });
  expect((await withPass('')).body).toMatchObject({ locked: true, role: 'builder', keyRole: 'visitor' });
  expect((await withPass('/objects')).body).toEqual([object]);
  expect((await withPass(`/assets/${asset.id}`, { 'If-None-Match': '*' })).status).toBe(304);
  expect((await withPass('/export')).status).toBe(403);
  expect((await as((await newLink()).key)('GET', '')).body.keyRole).toBe('builder');
});

test('a new password or a revoked link puts out those whom it let in', async () => {
  const { link, owner, visitor, as, newLink } = await newWorld();
  const { id, key } = await newLink();
  expect((await as(key)('POST', '/password', { password: 'mine' })).status).toBe(403);
  await owner('POST', '/password', { password: PASSWORD });
  const guest = await testBot(link, 'Guest', { password: PASSWORD });
  const builder = await testBot(link, 'Builder', { key });

  await owner('POST', '/password', { password: 'another' });
  await eventually(() => guest.state().closeReason).toMatch('new password');
  await builder.say('Still here');
  await owner('DELETE', `/links/${id}`);
  await eventually(() => builder.state().connection).toBe('closed');

  expect((await visitor('DELETE', '/password')).status).toBe(401);
  await owner('DELETE', '/password');
  expect((await visitor('GET', '')).body.locked).toBe(false);
});

test('a lock, a ban, a mute and a ghost outlast a restart, and no secret is stored or logged', async () => {
  const options = { data: tempFolder(), logLevel: 'info' };
  const first = await testServer(options);
  const owner = client(first.url, OWNER);
  const joinAs = (name) => testBot(first.url, name, { password: PASSWORD, secret: `secret-of-${name}` });
  await owner('POST', '/main/password', { password: PASSWORD });
  const { pass } = (await owner('POST', '/main/unlock', { password: PASSWORD })).body;
  const [impose, pest, loud, gone] = await Promise.all([moderator(first.url), ...['Pest', 'Loud', 'Gone'].map(joinAs)]);
  await impose('ban', 'Pest');
  await impose('mute', 'Loud');
  await eventually(() => pest.state().closeReason).toMatch('banned');
  await expect(joinAs('Pest')).rejects.toThrow('banned');
  gone.leave();
  await eventually(() => loud.state().ghosts).toMatchObject([{ name: 'Gone' }]);
  const { ghosts } = loud.state();
  loud.leave();

  await first.close();
  const stored = readdirSync(options.data, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
  await testServer({ ...options, port: first.port });
  await expect(testBot(first.url)).rejects.toThrow('This world has a password');
  await expect(joinAs('Pest')).rejects.toThrow('banned');
  const returned = await joinAs('Loud');
  await expect(returned.say('Hello!')).rejects.toThrow('muted');
  await eventually(() => returned.state().ghosts).toEqual(ghosts);

  const sanctions = (await owner('GET', '/main/sanctions')).body;
  expect(sanctions.map(({ kind, name }) => `${kind} ${name}`)).toEqual(['ban Pest', 'mute Loud']);
  const paths = sanctions.map(({ kind, identity }) => `/main/sanctions/${kind}/${identity}`);
  expect((await client(first.url)('DELETE', paths[0], undefined, { 'Wingyard-Pass': pass })).status).toBe(401);
  for (const path of paths) expect((await owner('DELETE', path)).status).toBe(204);
  expect(await owner('DELETE', paths[0])).toMatchObject(refusal(404, 'no "ban" on'));
  await Promise.all([joinAs('Pest'), returned.say('Hello!')]);

  for (const text of [stored.join(), logLines.join()]) {
    expect(text).toContain('Pest');
    expect([PASSWORD, pass, 'secret-of-'].filter((secret) => text.includes(secret))).toEqual([]);
  }
});

test('the server holds chat to its length and its mode, and a swarm leaves no ghosts', async () => {
  const { link, owner } = await newWorld();
  const bot = await testBot(link, 'Ada', { key: OWNER });
  await bot.say('x'.repeat(40));
  await expect(bot.say('x'.repeat(41))).rejects.toThrow('at most 40 characters');
  await owner('PATCH', '', { chat: 'presets', phrases: ['Line up'] });
  for (const text of ['free text', 'Hello!']) await expect(bot.say(text)).rejects.toThrow('Only the emoji and phrases');
  await bot.say('Line up');
  await eventually(() => bot.heard().map(({ name, text }) => `${name}: ${text}`)).toEqual([
    `Ada: ${'x'.repeat(40)}`,
    'Ada: Line up',
  ]);

  await owner('POST', '/password', { password: PASSWORD });
  const { signal } = new AbortController();
  const plan = { address: readWorldAddress(link), count: 2, seconds: 0.1, pattern: 'crowd', signal };
  expect(await runSwarm({ ...plan, password: PASSWORD })).toMatchObject({ online: 2 });
  await eventually(() => bot.state().players).toEqual([]);
  expect(bot.state().ghosts).toEqual([]);
});

test('odd names and phrases stay text in the log and in an export, which imports again unlocked', async () => {
  const given = '<b>"\'\\</b>\n\0\u001b\u202eשם 名😀';
  const shown = '<b>"\'\\</b> שם 名😀';
  const { name, link, url, api, owner } = await newWorld();
  await owner('PATCH', '', { phrases: [given] });
  await owner('POST', '/password', { password: PASSWORD });
  const bot = await testBot(link, given, { key: OWNER });
  await bot.edit({ place: [BLOCK] });
  await bot.say(given);
  await eventually(() => bot.heard()).toMatchObject([{ name: shown, text: shown }]);

  const logged = logLines.map((line) => JSON.parse(line)).filter(({ world }) => world === name);
  expect(logged).toContainEqual(expect.objectContaining({ name: shown }));
  expect(logged).toContainEqual(expect.objectContaining({ settings: expect.objectContaining({ phrases: [shown] }) }));
  expect(logLines.filter((line) => /[\p{Cc}\u202e]/u.test(line.trimEnd()))).toEqual([]);

  const zip = (await owner('GET', '/export')).body;
  const { entries } = await readZip(zip, { maxUnpackedBytes: 10_000_000, maxEntries: 20 });
  const exported = (await Promise.all(entries.map((entry) => entry.read()))).join();
  expect(exported).toContain(JSON.stringify(shown));
  expect(exported).not.toMatch(/passHash|salt/);
  expect((await api('POST', '/api/imports?as=copy', zip)).status).toBe(201);
  expect((await client(url)('GET', '/copy')).body).toMatchObject({ locked: false, settings: { phrases: [shown] } });
  expect((await api('GET', '/copy/history')).body[0].author.name).toBe(shown);
});

// It has a server of its own, because it uses up this address's attempts.
test('a refusal repeats no password, and past the limit it names the wait', async () => {
  const { url } = await testServer();
  const unlock = (body) => client(url)('POST', '/main/unlock', body);
  await client(url, OWNER)('POST', '/main/password', { password: PASSWORD });
  for (const body of [{ hunter2: '' }, 'hunter2', { password: ['hunter2'] }, { password: 'hunter2'.repeat(30) }]) {
    expect(await unlock(body)).toMatchObject({ status: 400, body: { message: expect.not.stringContaining('hunter') } });
  }

  const answers = await Promise.all(Array.from({ length: 24 }, (_, index) => unlock({ password: `guess ${index}` })));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(20).fill(401), ...Array(4).fill(429)]);
  const refused = await unlock({ password: PASSWORD });
  const wait = refused.headers.get('Retry-After');
  expect(refused).toMatchObject(refusal(429, `20 a minute from one address. Try again in ${wait} s.`));
});
