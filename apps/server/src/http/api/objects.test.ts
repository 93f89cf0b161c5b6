import { DEFAULT_WORLD_SETTINGS } from '@wingyard/game';
import { expect, test } from 'vitest';
import { joinBot } from '../../bot.ts';
import { eventually, OWNER, testBot } from '../../server.fixture.ts';
import { BLOCK, refusal, sharedServer } from './client.fixture.ts';

const newWorld = sharedServer({ maxObjects: 300, maxPads: 1, maxLinks: 2, maxMessageKb: 4, maxNameLength: 5 });

test('an object is placed, changed and deleted in a world that nobody is in', async () => {
  const { owner, visitor } = await newWorld();
  const { status, body: placed } = await owner('POST', '/objects', BLOCK);
  expect(status).toBe(201);
  expect(placed).toEqual({ ...BLOCK, id: expect.any(String), rotation: [0, 0, 0], scale: [1, 1, 1] });
  const path = `/objects/${placed.id}`;

  const changed = { ...placed, scale: [1, 2, 3], tint: '#ff8800' };
  expect((await owner('PATCH', path, { id: 'ignored', scale: [1, 2, 3], tint: '#FF8800' })).body).toEqual(changed);
  expect((await visitor('GET', path)).body).toEqual(changed);
  expect((await visitor('GET', '/objects')).body).toEqual([changed]);

  expect((await owner('DELETE', path)).status).toBe(204);
  for (const method of ['GET', 'PATCH', 'DELETE']) {
    expect(await owner(method, path)).toMatchObject(refusal(404, 'There is no object'));
  }
});

test('a list and a whole edit are each all or nothing', async () => {
  const { owner } = await newWorld();
  const { body: placed } = await owner('POST', '/objects', [BLOCK, { ...BLOCK, asset: 'crate' }]);
  expect(placed.map(({ asset }) => asset)).toEqual(['block', 'crate']);
  const halfGood = await owner('POST', '/objects', [BLOCK, { asset: 'block' }]);
  expect(halfGood).toMatchObject(refusal(400, 'The list lacks "[1].position".'));

  const spawn = { position: [5, 2, 5], yaw: 1 };
  const { body } = await owner('POST', '/edits', { remove: [placed[0].id], spawn });
  expect(body).toEqual({ edit: 2, objects: [], skipped: 0 });
  expect((await owner('GET', '/objects')).body).toEqual([placed[1]]);
  expect((await owner('GET', '')).body.spawn).toEqual(spawn);
});

test('any Content-Type, a byte-order mark and "bearer" in any case will do', async () => {
  const { visitor } = await newWorld();
  const headers = { Authorization: `bEARER  ${OWNER}`, 'Content-Type': 'application/x-www-form-urlencoded' };
  expect((await visitor('POST', '/objects/', `\uFEFF${JSON.stringify(BLOCK)}\r\n`, headers)).status).toBe(201);
});

test('bots see each edit by HTTP or socket, and nothing of those that are refused', async () => {
  const { link, owner, visitor, as } = await newWorld();
  const watcher = await testBot(link);
  const builder = await testBot(`${link}#key=${OWNER}`);
  const { body: first } = await owner('POST', '/objects', BLOCK);
  const path = `/objects/${first.id}`;
  await eventually(() => watcher.objects()).toEqual([first]);

  for (const [method, at] of [
    ['POST', '/objects'],
    ['POST', '/edits'],
    ['POST', '/props/reset'],
    ['PATCH', path],
    ['DELETE', path],
  ]) {
    const answer = await visitor(method, at, '{');
    expect(answer).toMatchObject(refusal(401, 'Only builders'));
    expect(answer.headers.get('WWW-Authenticate')).toMatch(/^Bearer/);
  }
  expect(await as('guess')('POST', '/objects', BLOCK)).toMatchObject(refusal(401, 'That key is wrong'));
  await expect(watcher.edit({ place: [BLOCK] })).rejects.toThrow('Only builders');
  await expect(watcher.undo(1)).rejects.toThrow('Only builders');
  expect((await owner('POST', '/props/reset')).status).toBe(204);

  for (const [fields, words] of [
    ['"position": [1e999, 0, 0]', 'The object is not valid: "position[0]" must be a finite number'],
    ['"position": [0, null, 0]', 'The object is not valid: "position[1]" must be a finite number'],
    ['"position": [0, 0, "NaN"]', 'The object is not valid: "position[2]" must be a finite number'],
    [
      '"position": [0, 0, 0], "scale": [1, 0, 1]',
      'The object is not valid: "scale[1]" must be a finite number above 0',
    ],
    ['"position": [0, 0, 0], "colour": 1', 'The object has an unknown field, "colour".'],
    ['"position": [0, 0, NaN]', 'The body is not valid JSON.'],
  ]) {
    expect(await owner('POST', '/objects', `{ "asset": "block", ${fields} }`)).toMatchObject(refusal(400, words));
    expect(await owner('PATCH', path, `{ ${fields} }`)).toMatchObject(refusal(400, words));
  }
  expect(await owner('POST', '/objects', 'null')).toMatchObject(refusal(400, 'The object must be a JSON object'));
  expect(await owner('PATCH', path, [])).toMatchObject(refusal(400, 'must be a JSON object'));
  await expect(builder.edit({ place: [{ ...BLOCK, position: [Number.NaN, 0, 0] }] })).rejects.toThrow('finite');
  await expect(builder.edit({ update: [{ id: first.id, scale: [0, 0, 0] }] })).rejects.toThrow('above 0');

  // Once a later edit has arrived, anything that the refusals had sent would have too.
  const { edit, ids } = await builder.edit({ place: [BLOCK] });
  expect(edit).toBe(2);
  await eventually(() => watcher.objects().map(({ id }) => id)).toContain(ids[0]);
  expect(watcher.objects().filter(({ id }) => id !== ids[0])).toEqual([first]);
  expect(watcher.objects()).toEqual((await visitor('GET', '/objects')).body);

  await builder.undo(edit);
  expect(builder.objects()).toEqual([first]);
});

test('a link builds in its own world alone, and stops the moment it is revoked', async () => {
  const [here, there] = [await newWorld(), await newWorld()];
  const { key, ...link } = await here.newLink();
  const builder = here.as(key);
  const bot = await testBot(here.link, 'Ada', { key });
  const { ids } = await bot.edit({ place: [BLOCK] });
  expect((await builder('GET', '')).body.role).toBe('builder');
  expect((await here.owner('GET', '/links')).body).toEqual([link]);
  expect(await builder('GET', '/links')).toMatchObject(refusal(403, 'Only the owner'));
  expect(await builder('POST', '/links', { label: 'Me' })).toMatchObject(refusal(403, 'Only the owner'));
  expect(await builder('DELETE', `/links/${link.id}`)).toMatchObject(refusal(403, 'Only the owner'));

  expect((await there.as(key)('GET', '')).body.role).toBe('visitor');
  expect((await there.as(key)('POST', '/objects', BLOCK)).status).toBe(401);
  for (const path of [`/objects/${ids[0]}`, `/links/${link.id}`]) {
    expect((await there.owner('DELETE', path)).status).toBe(404);
  }
  for (const path of ['/objects', '/links', '/history']) expect((await there.owner('GET', path)).body).toEqual([]);

  expect((await here.owner('DELETE', `/links/${link.id}`)).status).toBe(204);
  expect(await builder('POST', '/objects', BLOCK)).toMatchObject(refusal(401, 'revoked'));
  await expect(bot.edit({ remove: ids })).rejects.toThrow('revoked');
});

test('history is listed, undone, reverted and restored, each by whom it may be', async () => {
  const { owner, visitor, as, newLink } = await newWorld();
  const link = await newLink();
  const builder = as(link.key);
  const { body: owners } = await owner('POST', '/objects', BLOCK);
  await builder('POST', '/objects', [BLOCK, BLOCK]);
  await builder('POST', '/objects', BLOCK);
  const author = `link:${link.id}`;
  const listed = async (query) => (await builder('GET', `/history${query}`)).body.map(({ id }) => id);
  expect(await listed('?below=&author=&limit=')).toEqual([3, 2, 1]);
  expect(await listed('?below=3&limit=1')).toEqual([2]);
  expect(await listed(`?author=${author}`)).toEqual([3, 2]);

  expect((await visitor('GET', '/history')).status).toBe(401);
  for (const path of ['/1/undo', '/1/restore', '/revert']) {
    expect(await builder('POST', `/history${path}`, { author })).toMatchObject(refusal(403, 'Only the owner'));
  }
  expect(await owner('GET', '/history?limit=-1')).toMatchObject(refusal(400, 'limit must be a whole number'));
  expect(await owner('POST', '/history/9/undo')).toMatchObject(refusal(404, 'There is no edit 9'));
  expect(await owner('POST', '/history/revert', {})).toMatchObject(refusal(400, '"author"'));

  expect((await owner('POST', '/history/revert', { author })).body).toEqual({ edit: 4, changed: 3, skipped: 0 });
  expect((await owner('GET', '/objects')).body).toEqual([owners]);
  expect((await builder('POST', '/history/3/undo')).body).toEqual({ edit: null, changed: 0, skipped: 1 });
  expect((await owner('POST', '/history/0/restore')).body).toEqual({ edit: 5, changed: 1, skipped: 0 });
  expect((await owner('GET', '/objects')).body).toEqual([]);
  expect((await owner('POST', '/history/5/undo')).body).toEqual({ edit: 6, changed: 1, skipped: 0 });
  expect((await owner('GET', '/objects')).body).toEqual([owners]);
});

test("where everyone builds, another site's page still cannot", async () => {
  const { url, owner, visitor } = await newWorld();
  expect((await visitor('PATCH', '', { everyoneBuilds: true })).status).toBe(401);
  expect(await owner('PATCH', '', { everyoneBuilds: 1 })).toMatchObject(refusal(400, 'true or false'));
  expect((await owner('PATCH', '', { everyoneBuilds: true })).body).toEqual({
    ...DEFAULT_WORLD_SETTINGS,
    everyoneBuilds: true,
  });

  for (const Origin of ['https://other.example', 'null']) {
    expect(await visitor('POST', '/objects', BLOCK, { Origin })).toMatchObject(refusal(403, 'may not change'));
  }
  expect((await visitor('POST', '/objects', BLOCK, { Origin: url })).status).toBe(201);
  expect((await visitor('GET', '/objects')).body).toHaveLength(1);
});

test('the limits that were set are the ones that hold', async () => {
  const { link, owner, newLink } = await newWorld();
  const blocks = (count) => Array(count).fill(BLOCK);
  await expect(testBot(link, 'Adalbert')).rejects.toThrow('at most 5 characters');
  const bot = await testBot(link, 'Ada', { key: OWNER });
  await expect(bot.edit({ place: blocks(200) })).rejects.toThrow('4096 bytes');

  expect(await owner('POST', '/objects', blocks(201))).toMatchObject(refusal(413, 'at most 200 objects'));
  expect((await owner('POST', '/objects', blocks(200))).status).toBe(201);
  expect(await owner('POST', '/objects', blocks(101))).toMatchObject(refusal(413, 'at most 300 objects'));
  const cars = Array(2).fill({ ...BLOCK, asset: 'car' });
  expect(await owner('POST', '/objects', cars)).toMatchObject(refusal(413, 'at most 1 vehicle pads'));
  expect(await owner('POST', '/objects', ' '.repeat(1_000_001))).toMatchObject(refusal(413, 'limit of 1 MB'));
  await Promise.all([newLink(), newLink()]);
  expect((await newLink()).message).toContain('at most 2 builder links');
  expect((await owner('GET', '/objects')).body).toHaveLength(200);
});

test('worlds are made and deleted by the owner, but not `main` and not under a player', async () => {
  const { name, link, api, owner, visitor, as } = await newWorld('Ærø');
  // The build depends on whether the page has been built.
  const { build: _, ...described } = (await as('guess')('GET', '')).body;
  expect(described).toEqual({
    name,
    players: 0,
    spawn: { position: [0, 2, 0], yaw: 0 },
    settings: DEFAULT_WORLD_SETTINGS,
    locked: false,
    role: 'visitor',
    keyRole: 'visitor',
    browserHosting: true,
    limits: {
      maxObjects: 300,
      maxUploadBytes: 25_000_000,
      maxImportBytes: 600_000_000,
      maxNameLength: 5,
      maxChatLength: 200,
    },
  });
  expect((await api('POST', '', { name: 'x' }, { Authorization: '' })).status).toBe(401);
  expect(await api('POST', '', { name })).toMatchObject(refusal(409, 'already'));
  expect(await api('POST', '', { name: '../up' })).toMatchObject(refusal(400, "A world's name must be"));
  expect(await api('POST', '', { name: 'x', start: 'moon' })).toMatchObject(
    refusal(400, 'one of island, empty-island, flat'),
  );
  expect(await api('POST', '', { name: 'x', strat: 'flat' })).toMatchObject(refusal(400, 'unknown field, "strat"'));
  expect(await api('DELETE', '/main')).toMatchObject(refusal(409, 'cannot be deleted'));
  expect((await visitor('DELETE', '')).status).toBe(401);

  const bot = await testBot(link);
  expect((await api('GET', '')).body).toContainEqual({ name, players: 1 });
  expect(await owner('DELETE', '')).toMatchObject(refusal(409, 'in use'));
  bot.leave();
  await eventually(async () => (await owner('DELETE', '')).status).toBe(204);
  expect(await owner('GET', '')).toMatchObject(refusal(404, 'no world named'));
});

test('a world can start from an empty island', async () => {
  const { api } = await newWorld();
  expect((await api('POST', '', { name: 'bare', start: 'empty-island' })).status).toBe(201);
  expect((await api('GET', '/bare/objects')).body).toEqual([]);
  expect((await api('GET', '/bare')).body.spawn).toEqual({ position: [0, 12, -568], yaw: 0 });
});

test('a wrong method is told the right ones', async () => {
  const { owner } = await newWorld();
  for (const [method, path, allowed] of [
    ['PUT', '', 'GET, HEAD, PATCH, DELETE'],
    ['DELETE', '/objects', 'GET, HEAD, POST'],
    ['PUT', '/objects/a', 'GET, HEAD, PATCH, DELETE'],
    ['GET', '/edits', 'POST'],
    ['GET', '/history/1/undo', 'POST'],
    ['GET', '/links/a', 'DELETE'],
  ]) {
    const { status, headers } = await owner(method, path);
    expect([status, headers.get('Allow')]).toEqual([405, allowed]);
  }
});

test("a bot's error about its link or key never repeats the key", async () => {
  await expect(joinBot('ftp://127.0.0.1/#key=secret')).rejects.toThrow(/not "ftp:\/\/127.0.0.1\/"\.$/);
  await expect(joinBot('http://127.0.0.1:1/#key=a%20secret')).rejects.toThrow(/^key must be .*no spaces\.$/);
});

test('a write that is sent again with its Idempotency-Key is applied once, and answered as before', async () => {
  const { owner } = await newWorld();
  async function twice(method, path, body) {
    const send = () => owner(method, path, body, { 'Idempotency-Key': `${method} 1` });
    const [first, second] = await Promise.all([send(), send()]);
    expect([second.status, second.body]).toEqual([first.status, first.body]);
    return first;
  }
  const { body: placed } = await twice('POST', '/objects', BLOCK);
  expect(await twice('PATCH', `/objects/${placed.id}`, { tint: '#ff0000' })).toMatchObject({ status: 200 });
  expect(await twice('DELETE', `/objects/${placed.id}`)).toMatchObject({ status: 204 });
  expect(await twice('POST', '/history/3/undo')).toMatchObject({ body: { edit: 4, changed: 1 } });
  expect((await owner('GET', '/history')).body).toHaveLength(4);
  expect(await owner('DELETE', '/objects/nothing', undefined, { 'Idempotency-Key': 'new' })).toMatchObject({
    status: 404,
  });
});
