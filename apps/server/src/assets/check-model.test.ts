import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { zipOf } from '../zip/zip.fixture.ts';
import { check, unpack, verdict } from './in-process.fixture.ts';
import { box, boxGlb, TestModel } from './model.fixture.ts';

function picture(width, height, format = 'png', background = '#c84') {
  return sharp({ create: { width, height, channels: 3, background } })
    [format]()
    .toBuffer();
}

const PAINT = await picture(4, 4);

describe('files as people have them', () => {
  const model = new TestModel(box([1, 2, 3])).addTexture('Textures/R%C3%B6d%20f%C3%A4rg.png');
  const text = model.gltf('house.bin').toString();
  const clean = { 'house.gltf': text, 'house.bin': model.binary, 'Textures/Röd färg.png': PAINT };
  const renamed = (rename) => Object.fromEntries(Object.entries(clean).map(([name, bytes]) => [rename(name), bytes]));

  test.each(
    Object.entries({
      'without folders': renamed((name) => name.replace('Textures/', '')),
      'in upper case': renamed((name) => name.toUpperCase()),
      'with decomposed accents': renamed((name) => name.normalize('NFD')),
      'with a misleading extension': renamed((name) => name.replace('.gltf', '.obj')),
      'with a byte-order mark and CRLF': { ...clean, 'house.gltf': `\uFEFF${text.replaceAll('\n', '\r\n')}` },
      'as UTF-16': { ...clean, 'house.gltf': Buffer.from(`\uFEFF${text}`, 'utf16le') },
      'with other things': { ...clean, 'about.json': '{"by":"me"}', 'house.obj': 'v 0 0 0' },
      'with an unencoded URI': { ...clean, 'house.gltf': text.replace(/Textures.*png/, './Textures\\\\Röd färg.png') },
      zipped: zipOf(clean),
      'zipped on a Mac': zipOf({ ...renamed((name) => `House/${name}`), '__MACOSX/House/._house.gltf': boxGlb() }),
      'zipped on Windows': zipOf(renamed((name) => `House/${name}`.replaceAll('/', '\\'))),
      'with data: URIs': new TestModel(box([1, 2, 3]))
        .addTexture(`data:image/png;base64,${PAINT.toString('base64')}`)
        .gltf(),
      'as a GLB with a side file': { 'house.glb': model.glb(), 'röd färg.png': PAINT },
    }),
  )('%s, they give the same GLB', async (_, files) => {
    const { facts, glb } = await check(files);
    expect(facts).toEqual((await check(clean)).facts);
    expect(facts).toMatchObject({ triangles: 12, size: [1, 2, 3], min: [-0.5, 0, -1.5], bytes: glb.length });
    expect(facts.file).toBe(createHash('sha256').update(glb).digest('hex'));
    expect(unpack(glb).image(0)).toEqual(PAINT);
    expect(Buffer.from(glb).includes('"uri"')).toBe(false);
  });

  test('missing side files are named', async () => {
    expect(await verdict(check({ 'house.gltf': text }))).toContain('missing "house.bin", "Textures/Röd färg.png"');
  });

  test('two images of one name are told apart by their folders, and never guessed', async () => {
    const twins = new TestModel(box()).addTexture('wall/paint.png');
    twins.json.images.push({ uri: '../roof/paint.png' });
    const roof = await picture(4, 4, 'png', '#00f');
    const zip = zipOf({ 'a/m.gltf': twins.gltf(), 'a/wall/paint.png': PAINT, 'roof/paint.png': roof });
    const stored = unpack((await check(zip)).glb);
    expect([stored.image(0), stored.image(1)]).toEqual([PAINT, roof]);
    expect(await verdict(check({ 'm.gltf': twins.gltf(), 'paint.png': PAINT }))).toContain('More than one file');
  });
});

describe('the stored GLB', () => {
  test.each([
    ['VRM', '-z'],
    ['VRMC_vrm', '+z'],
  ])('keeps a %s extension and all that it points to, and faces %s', async (extension, facing) => {
    const model = new TestModel(box(), box([2, 2, 2]));
    const own = { bone: 1, data: model.addView(Buffer.from('hello')) };
    Object.assign(model.json, { extensionsUsed: [extension, 'ACME_x'], extensions: { [extension]: {}, ACME_x: own } });
    model.json.nodes.push({ name: 'unused', extras: { kept: true } });
    const checked = await check(model.glb());
    expect(checked).toMatchObject({ facing, facts: { format: 'vrm' } });
    const { json, view } = unpack(checked.glb);
    expect(json).toMatchObject(model.json);
    expect(view(json.extensions.ACME_x.data).toString()).toBe('hello');
  });

  test.each(['png', 'jpeg', 'webp'])('has a large %s scaled down, once and for all', async (format) => {
    const { glb, facts } = await check(new TestModel(box()).addTexture(await picture(4096, 64, format)).glb());
    const { json, image } = unpack(glb);
    expect(await sharp(image(0)).metadata()).toMatchObject({ format, width: 2048, height: 32 });
    expect(json.images[0].mimeType).toBe(`image/${format}`);
    expect((await check(glb)).facts).toEqual(facts);
  });

  test('may have faults that viewers pass over', async () => {
    const model = new TestModel(box()).addTexture(PAINT);
    delete model.json.accessors[0].min;
    model.json.accessors[0].max = [9, 9, 9];
    model.json.images[0].mimeType = 'image/jpeg';
    model.json.textures[0].sampler = 3;
    Object.assign(model.json.nodes[0], { children: [], unheardOf: 1 });
    model.json.materials[0].pbrMetallicRoughness.roughnessFactor = 7;
    expect((await check(Buffer.concat([model.glb(), Buffer.from('\r\n')]))).facts.size).toEqual([1, 1, 1]);
  });
});

test('a skinned mesh is measured where its joints put it, and not where its node is', async () => {
  const model = new TestModel(box());
  const perVertex = (values) => Array(8).fill(values).flat();
  Object.assign(model.json.meshes[0].primitives[0].attributes, {
    JOINTS_0: model.addAccessor(Uint8Array.from(perVertex([0, 1, 0, 0])), 'VEC4'),
    WEIGHTS_0: model.addAccessor(Float32Array.from(perVertex([0.5, 0.5, 0, 0])), 'VEC4'),
  });
  Object.assign(model.json.nodes[0], { skin: 0, scale: [100, 100, 100] });
  model.json.nodes.push({ translation: [0, 4, 0], children: [2] }, { scale: [3, 1, 1] });
  model.json.scenes[0].nodes.push(1);
  model.json.skins = [{ joints: [1, 2] }];
  expect((await check(model.glb())).facts).toMatchObject({ min: [-1, 4, -0.5], size: [2, 1, 1] });
});
