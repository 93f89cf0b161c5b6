import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, OWNER } from '../../server.fixture.ts';
import { tempFolder } from '../../store/temp-folder.fixture.ts';
import { triangleGltf } from '../triangle.fixture.ts';
import { BLOCK, refusal, sharedServer } from './client.fixture.ts';

const newWorld = sharedServer({ maxUploadMb: 0.1, maxImportMb: 2, maxAssets: 3, maxTriangles: 1 });

function form(files, fields = {}) {
  const body = new FormData();
  for (const [name, content] of Object.entries(files)) body.append('any', new Blob([content]), name);
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return body;
}

/** Starts a POST on a bare socket, which reads nothing until it is asked to. */
async function startPost(port: number, path: string, headers: string, key = OWNER) {
  const socket = connect(port, '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  const usual = `Host: 127.0.0.1\r\nConnection: close\r\nAuthorization: Bearer ${key}`;
  socket.write(`POST ${path} HTTP/1.1\r\n${usual}\r\n${headers}\r\n\r\n`);
  return socket;
}

test('an upload is stored, served for caching, placed, changed and deleted, in its own world alone', async () => {
  const [{ owner, visitor, as, newLink }, other] = [await newWorld(), await newWorld()];
  const builder = as((await newLink()).key);
  expect((await visitor('POST', '/assets', triangleGltf())).status).toBe(401);
  const disposition = { 'Content-Disposition': "attachment; filename*=UTF-8''%E5%A1%94%20%221%22.GLTF" };
  const { status, body: asset } = await builder('POST', '/assets', triangleGltf(), disposition);
  expect([status, asset]).toMatchObject([201, { name: '塔 "1"', kind: 'scenery', triangles: 1 }]);
  expect((await visitor('GET', '/assets')).body).toEqual([asset]);

  const path = `/assets/${asset.id}`;
  const file = await visitor('GET', path);
  expect([file.body.toString('latin1', 0, 4), file.body.length]).toEqual(['glTF', asset.bytes]);
  expect(Object.fromEntries(file.headers)).toMatchObject({
    'content-type': 'model/gltf-binary',
    'cache-control': 'private, max-age=31536000, immutable',
    'content-disposition': `attachment; filename="___1_.glb"; filename*=UTF-8''%E5%A1%94%20%221%22.glb`,
  });
  const held = { 'If-None-Match': file.headers.get('ETag') };
  expect((await visitor('GET', path, undefined, held)).status).toBe(304);
  // More than may be sent at once, so a turn that was never given back would show.
  const again = await Promise.all(Array.from({ length: 40 }, () => visitor('GET', path)));
  expect(again.filter(({ body }) => body.equals(file.body))).toHaveLength(40);

  const placing = { ...BLOCK, asset: asset.id };
  expect((await other.owner('GET', '/assets')).body).toEqual([]);
  expect(await other.owner('GET', path, undefined, held)).toMatchObject(refusal(404, 'no upload'));
  expect(await other.owner('POST', '/objects', placing)).toMatchObject(refusal(400, 'no asset'));

  const { body: object } = await builder('POST', '/objects', placing);
  expect((await builder('PATCH', path, { name: 'Tower' })).body).toEqual({ ...asset, name: 'Tower' });
  expect((await builder('PATCH', path, { kind: 'car' })).body.id).toBe(`${asset.id}-car`);
  expect((await builder('DELETE', path)).status).toBe(403);
  expect(await owner('DELETE', path)).toMatchObject(refusal(409, 'still in use'));
  await owner('DELETE', `/objects/${object.id}`);
  expect((await owner('DELETE', path)).status).toBe(204);
  expect((await visitor('GET', path)).status).toBe(404);
});

test('a form may hold side files and choices, and the limits on uploads hold', async () => {
  const { owner } = await newWorld();
  const gltf = JSON.parse(triangleGltf());
  const corners = Buffer.from(gltf.buffers[0].uri.split(',')[1], 'base64');
  const split = JSON.stringify({ ...gltf, buffers: [{ byteLength: corners.length, uri: 'data/corners.bin' }] });
  expect(await owner('POST', '/assets', form({ 'Kite.gltf': split }))).toMatchObject(refusal(400, 'corners.bin'));
  const files = { 'kite/data/corners.bin': corners, 'kite/Kite.gltf': split };
  const kite = await owner('POST', '/assets?facing=-x&name=', form(files, { kind: 'plane', facing: '-z' }));
  expect(kite).toMatchObject({ status: 201, body: { name: 'Kite', kind: 'plane', facing: '-x' } });

  const twice = JSON.stringify({ ...gltf, scenes: [{ nodes: [0, 1] }], nodes: [{ mesh: 0 }, { mesh: 0 }] });
  expect(await owner('POST', '/assets', twice)).toMatchObject(refusal(413, 'triangles'));
  expect((await owner('POST', '/assets', triangleGltf(2))).body.name).toBe('Model');
  expect((await owner('POST', '/assets?name=v1.2&facing=+x', triangleGltf(3))).body).toMatchObject({
    name: 'v1.2',
    facing: '+x',
  });
  expect(await owner('POST', '/assets', triangleGltf(4))).toMatchObject(refusal(413, 'at most 3 uploads'));
});

test('a bad, oversized or cut-off upload stores nothing', async () => {
  const { name, port, owner } = await newWorld();
  const upload = (body, headers) => owner('POST', '/assets', body, headers);
  const manyFiles = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}.bin`, '']));
  expect(await owner('POST', '/assets?kind=boat', triangleGltf())).toMatchObject(refusal(400, '"kind" must be'));
  expect(await upload('')).toMatchObject(refusal(400, 'empty'));
  expect(await upload(form({}, { name: 'No file' }))).toMatchObject(refusal(400, 'no file'));
  expect(await upload(form(manyFiles))).toMatchObject(refusal(413, '1000 parts'));
  expect(await upload(form({ 'a.gltf': triangleGltf().padEnd(100_001) }))).toMatchObject(refusal(413, '0.1 MB'));
  expect(await upload(triangleGltf().padEnd(100_001))).toMatchObject(refusal(413, '0.1 MB'));
  const multipart = { 'Content-Type': 'multipart/form-data; boundary=x' };
  expect(await upload('--x\r\nContent-Disp', multipart)).toMatchObject(refusal(400, 'multipart'));

  // What arrives is a whole model, so only the missing last byte can keep it out. There are more than take turns at once.
  for (let count = 0; count < 5; count++) {
    const socket = await startPost(port, `/api/worlds/${name}/assets`, `Content-Length: ${triangleGltf().length + 1}`);
    await text(socket.end(triangleGltf()));
  }
  const { body: later } = await upload(triangleGltf(2).padEnd(100_000));
  expect((await owner('GET', '/assets')).body).toEqual([later]);
});

test('a refusal comes before the body is sent, and also reaches a client that sends it all before reading', async () => {
  const { name, port } = await newWorld();
  const path = `/api/worlds/${name}/assets`;
  const announced = await startPost(port, path, 'Content-Length: 5000000000');
  expect(String(await once(announced, 'data'))).toMatch(/^HTTP\/1.1 413/);

  const large = Buffer.alloc(20_000_000);
  for (const [key, answer] of [
    [OWNER, /^HTTP\/1.1 413.*limit of 0.1 MB/s],
    ['guess', /^HTTP\/1.1 401.*key is wrong/s],
  ]) {
    const socket = await startPost(port, path, 'Transfer-Encoding: chunked', key);
    const body = Buffer.concat([Buffer.from(`${large.length.toString(16)}\r\n`), large, Buffer.from('\r\n0\r\n\r\n')]);
    expect(await new Promise((resolve) => socket.write(body, resolve))).toBeFalsy();
    expect(await text(socket)).toMatch(answer);
  }
});

test('an export imports as the same world, and no import leaves a temporary file', async () => {
  const { name, port, api, owner, as, newLink } = await newWorld('Ærø');
  const temporary = tempFolder();
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  const imports = () => readdirSync(temporary).filter((file) => file.startsWith('wingyard-import-'));
  const { body: asset } = await owner('POST', '/assets', triangleGltf());
  await owner('POST', '/objects', [BLOCK, { ...BLOCK, asset: asset.id }]);
  expect((await as((await newLink()).key)('GET', '/export')).status).toBe(403);
  // More than may be sent at once.
  const [{ headers, body: zip }] = await Promise.all([1, 2, 3].map(() => owner('GET', '/export')));
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'application/zip',
    'cache-control': 'no-store',
    'content-disposition': `attachment; filename="_r_.zip"; filename*=UTF-8''%C3%86r%C3%B8.zip`,
  });

  expect((await api('POST', '/api/imports?as=copy', zip, { Authorization: '' })).status).toBe(401);
  expect(await api('POST', '/api/imports', zip)).toMatchObject(refusal(409, 'already'));
  expect(await api('POST', '/api/imports?as=copy', zip.subarray(0, -30))).toMatchObject(refusal(400, 'zip'));
  expect(await api('POST', '/api/imports?as=copy', Buffer.alloc(2_000_001))).toMatchObject(refusal(413, '2 MB'));
  const cutOff = await startPost(port, '/api/imports?as=copy', `Content-Length: ${zip.length + 1}`);
  cutOff.write(zip);
  await eventually(imports).toHaveLength(1);
  cutOff.destroy();

  expect(await api('POST', '/api/imports?as=copy', zip)).toMatchObject({ status: 201, body: { name: 'copy' } });
  for (const path of ['/objects', '/assets', `/assets/${asset.id}`, '/history']) {
    expect((await api('GET', `/copy${path}`)).body).toEqual((await owner('GET', path)).body);
  }
  await owner('DELETE', '');
  expect((await api('POST', '/api/imports', zip)).body).toEqual({ name, players: 0 });
  expect(imports()).toEqual([]);
});
