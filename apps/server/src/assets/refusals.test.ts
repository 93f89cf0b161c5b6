import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { zipOf } from '../zip/zip.fixture.ts';
import { check, verdict } from './in-process.fixture.ts';
import { box, boxGlb, TestModel } from './model.fixture.ts';

const wide = (width) =>
  sharp({ create: { width, height: 1, channels: 3, background: '#c84' } })
    .png()
    .toBuffer();
const PAINT = await wide(500);
const TOO_WIDE = await wide(16_385);

function changed(change) {
  const model = new TestModel(box());
  change(model.json, model);
  return model.glb();
}

const painted = (image) => new TestModel(box()).addTexture(image).glb();
const chain = (length) => Array.from({ length }, (_, at) => (at + 1 < length ? { children: [at + 1] } : { mesh: 0 }));
const zeros = (count) => ({ componentType: 5126, type: 'VEC3', count });

function instanced(count) {
  return changed((json) => {
    const TRANSLATION = json.accessors.push(zeros(count)) - 1;
    json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION } } };
  });
}

function withDraco(header) {
  return changed((json, model) => {
    const bufferView = model.addView(Buffer.from(`DRACO\x02\x02\x01${header}`, 'latin1'));
    json.meshes[0].primitives[0].extensions = {
      KHR_draco_mesh_compression: { bufferView, attributes: { POSITION: 0 } },
    };
  });
}

function withMeshopt(count) {
  const compressed = { buffer: 0, byteLength: 96, byteStride: 12, count, mode: 'ATTRIBUTES' };
  return changed((json) => Object.assign(json.bufferViews[0], { extensions: { EXT_meshopt_compression: compressed } }));
}

function ktx2(sidePx) {
  const header = Buffer.alloc(104);
  header.write('\xabKTX 20\xbb\r\n\x1a\n', 'latin1');
  for (const [at, value] of [20, 24, 36, 40].entries()) header.writeUInt32LE(at < 2 ? sidePx : 1, value);
  return header;
}

/** Each of its three levels is the whole file. */
function overlappingKtx2() {
  const file = Buffer.concat([ktx2(4096), Buffer.alloc(1000)]);
  file.writeUInt32LE(3, 40);
  for (const level of [0, 1, 2]) file.writeUInt32LE(file.length, 88 + level * 24);
  return file;
}

/** The validator throws on it. */
const FLOAT_JOINTS = changed((json, model) => {
  const floats = model.addAccessor(new Float32Array(32), 'VEC4');
  Object.assign(json.meshes[0].primitives[0].attributes, { JOINTS_0: floats, WEIGHTS_0: floats });
  json.nodes = [{ mesh: 0, skin: 0, children: [1] }, {}];
  json.skins = [{ joints: [1] }];
});

const DEEP_GLTF = Buffer.from(`{"asset":{"version":"2.0"},"extras":${'['.repeat(20_000)}${']'.repeat(20_000)}}`);

const assigned = (pick, fields) => changed((json) => Object.assign(pick(json), fields));
const root = (fields) => assigned((json) => json, fields);
const node = (fields) => assigned((json) => json.nodes[0], fields);
const positions = (fields) => assigned((json) => json.accessors[0], fields);

test.each([
  ['an OBJ', { 'a.glb': '# cube\nv 0 0 0\nf 1 1 1\n' }, /^invalid: "a.glb" is an OBJ file. Export it as GLB/],
  ['an FBX', Buffer.from('Kaydara FBX Binary  \0'), /^invalid: The file is an FBX/],
  ['a binary STL', { 'a.STL': Buffer.alloc(84) }, /^invalid: .* an STL/],
  ['a zipped Blender file', zipOf({ a: 'BLENDER-v300', 'a.png': PAINT }), /^invalid: .* a Blender file/],
  ['an empty file', { 'a.glb': '', 'a.png': PAINT }, /^invalid: "a.glb" is empty/],
  ['a picture', PAINT, /^invalid: The file is not a GLB, glTF or VRM/],
  ['a cut-off GLB', boxGlb().subarray(0, -8), /^invalid: The GLB is cut off/],
  ['a cut-off glTF', new TestModel(box()).gltf().subarray(0, 300), /^invalid: The file is cut off/],
  ['a cut-off buffer', { m: new TestModel(box()).gltf('b.bin'), 'b.bin': 'x' }, /^invalid: .*"b.bin" is cut off/],
  ['a cut-off image', painted(PAINT.subarray(0, -24)), /^invalid: .*image 0 is cut off/],
  ['an SVG texture', painted(Buffer.from('<svg width="1" height="1"/>')), /^invalid: .*image 0 is not a PNG/],
  ['two models', { 'a.glb': boxGlb(), 'b.glb': boxGlb() }, /^invalid: .* 2 models: "a.glb", "b.glb"/],
  ['a zip bomb', zipOf([{ name: 'a.glb', content: '', size: 4e9 }]), /^limit: .* limit of 100 MB/],
  ['a path out of a zip', zipOf({ '../a.glb': boxGlb() }), /^invalid: .* leaves the archive/],
  ['a version that is an object', root({ asset: { version: { toString: 0 } } }), /^invalid: .* version is an object/],
  [
    'an attribute named constructor',
    root({ meshes: [{ primitives: [{ attributes: { constructor: { toString: 0 } } }] }] }),
    /^invalid: .*attributes" is not valid/,
  ],
  ['JSON too deep to write again', DEEP_GLTF, /^limit: .* nested deeper than the limit of 256/],
  ['joints numbered in floats', FLOAT_JOINTS, /^invalid: .* not laid out as glTF/],
  ['glTF 1', root({ asset: { version: '1.0' } }), /^invalid: .* version is "1.0"/],
  ['an unknown required extension', root({ extensionsRequired: ['ACME_x'] }), /^invalid: .* needs "ACME_x"/],
  ['a node that is its own child', node({ children: [0] }), /^invalid: .* cycle/],
  ['a cycle below a root', root({ nodes: [{ children: [1] }, { children: [2] }, { children: [1] }] }), /cycle/],
  ['deep nesting', root({ nodes: chain(257) }), /^limit: .* limit is 256 deep/],
  ['too many nodes', root({ nodes: Array(20_001).fill({}) }), /^limit: .* limit is 20,000 nodes/],
  ['a huge accessor', changed((json) => json.accessors.push(zeros(5e7))), /^limit: .* 600.01 MB, .* limit is 256 MB/],
  ['an accessor past its data', positions({ count: 9 }), /^invalid: .*accessor 0 declares 108 bytes/],
  ['a negative count', positions({ count: -1 }), /^invalid: .*"accessors.0.count" is not valid/],
  [
    'sparse values past their data',
    positions({
      sparse: { count: 8, indices: { bufferView: 1, componentType: 5125 }, values: { bufferView: 0, byteOffset: 4 } },
    }),
    /^invalid: .*accessor 0 declares 100 bytes/,
  ],
  ['huge meshopt data', withMeshopt(1e8), /^limit: .* meshopt data declares 1200 MB/],
  ['damaged meshopt data', withMeshopt(8), /^invalid: .* cannot be decoded/],
  ['huge Draco data', withDraco('\x01\0\0\0\x08\xff\xff\xff\x7f'), /^limit: .* Draco data declares/],
  ['damaged Draco data', withDraco('\x01\0\0\0\x08\x0c'), /^invalid: .* cannot be decoded/],
  ['too many instanced triangles', instanced(41_667), /^limit: .* 500,004 triangles, and the limit is 500,000/],
  ['a texture too wide', painted(TOO_WIDE), /^limit: .* 16,385 px, and the limit is 16,384 px/],
  ['a KTX2 whose levels overlap', painted(overlappingKtx2()), /^invalid: .*image 0 is cut off or cannot be decoded/],
  ['a large KTX2 with one level', painted(ktx2(4096)), /^limit: .* 2048 px. Encode it with mipmaps/],
  [
    'a missing material',
    root({ materials: [{}], meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 1 }] }] }),
    /material" refers/,
  ],
  ['an index past the vertices', positions({ count: 7 }), /^invalid: .* refers to vertex 7/],
  ['a NaN', new TestModel({ positions: [0, 0, 0, 1, 0, 0, 0, NaN, 0] }).glb(), /^invalid: .* not finite/],
  ['a vast scale', node({ scale: [1e30, 1, 1] }), /^limit: .* limit of 1e\+15 units/],
  ['no size', node({ scale: [0, 0, 0] }), /^invalid: The model has no size/],
  ['an empty scene', root({ scenes: [{}] }), /^invalid: .* nothing to draw/],
])('%s is refused', async (_, files, reason) => {
  expect(await verdict(check(files))).toMatch(reason);
});

test('buffer views that overlap cannot grow the stored file past the limit', async () => {
  const glb = changed((json, model) => {
    const large = json.bufferViews[model.addView(Buffer.alloc(100_000))];
    json.bufferViews.push(...Array(300).fill(large));
  });
  expect(await verdict(check(glb))).toMatch(/^limit: As one GLB, the model is 30.11 MB, and the limit is 25 MB/);
});

test('a URI to a host or to the disk is refused, though what it names is there', async () => {
  const model = new TestModel(box());
  let connections = 0;
  const host = createServer((_, response) => response.end(model.binary)).on('connection', () => connections++);
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'wingyard-'));
  onTestFinished(() => {
    host.close();
    rmSync(folder, { recursive: true });
  });
  const file = join(folder, 'box.bin');
  writeFileSync(file, model.binary);
  const address = `//127.0.0.1:${host.address().port}/box.bin`;

  const reasons = [
    [[`http:${address}`, `HTTP:${address}`, address], /^invalid: .* never fetched/],
    [[file, pathToFileURL(file).href, encodeURIComponent(file)], /^invalid: .* never read/],
    [[`../${relative('..', file)}`], /^invalid: .* leaves its folder/],
  ];
  for (const [uris, reason] of reasons) {
    for (const uri of uris) {
      expect(await verdict(check(model.gltf(uri)))).toMatch(reason);
      expect(await verdict(check(painted(uri)))).toMatch(reason);
    }
  }
  expect(connections).toBe(0);
});
