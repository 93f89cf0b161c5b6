import { expect, test } from 'vitest';
import { BLOCK, client, refusal } from './http/api/client.fixture.ts';
import { testServer } from './server.fixture.ts';
import { tempFolder } from './store/temp-folder.fixture.ts';

test("a failed start frees the folder and keeps the owner's link for the next, and a restart keeps the worlds", async () => {
  const options = { data: tempFolder(), start: 'island', ownerToken: undefined, maxWorlds: 2 };
  const other = await testServer();
  expect(other.ownerLink).toBeUndefined();
  await expect(testServer({ ...options, port: other.port })).rejects.toThrow('already in use');

  const first = await testServer(options);
  const [address, key] = first.ownerLink.split('/#key=');
  expect(address).toBe(first.url);
  const before = client(first.url, key);
  const [cleared] = (await before('GET', '/main/objects')).body;
  await before('POST', '/main/edits', { place: [BLOCK], remove: [cleared.id] });
  await before('POST', '', { name: 'second', start: 'flat' });
  const objects = (await before('GET', '/main/objects')).body;
  expect(objects).not.toContainEqual(cleared);
  await expect(testServer(options)).rejects.toThrow(options.data);
  await first.close();

  const second = await testServer(options);
  const after = client(second.url, key);
  expect(second.ownerLink).toBeUndefined();
  expect((await after('GET', '/main/objects')).body).toEqual(objects);
  expect((await after('GET', '')).body.map(({ name }) => name)).toEqual(['main', 'second']);
  expect(await after('POST', '', { name: 'third' })).toMatchObject(refusal(413, 'at most 2 worlds'));
});
