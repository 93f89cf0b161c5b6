import { hasSampleModels, sampleForm, sampleModels } from './support/sample-models.ts';
import { expect, test } from './support/world.ts';

const GALLERY = '/api/worlds/gallery';
const POLL = { intervals: [50] };
const PLACED_SIZE_M = 2.5;
const DECODER = /draco|basis|parse-upload/;

/** Three.js announces each scene and renderer to this object, if the page has one. */
function watchThree() {
  window.announced = [];
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => window.announced.push(detail));
}

function gpuMemory() {
  const { geometries, textures } = window.announced.find(({ isWebGLRenderer }) => isWebGLRenderer).info.memory;
  return { geometries, textures };
}

/** The lowest and highest corner of every vertex drawn for the object at `position`, measured from there. */
function drawnCorners(position) {
  let corners = null;
  const measure = (mesh) => {
    const isStandIn = mesh.geometry?.type === 'BoxGeometry';
    if (!mesh.isInstancedMesh || isStandIn) return;
    const matrix = mesh.getMatrixAt(0, mesh.matrix.clone());
    const point = mesh.position.clone().setFromMatrixPosition(matrix);
    const origin = point.clone();
    if (origin.distanceTo(point.fromArray(position)) > 0.01) return;
    const vertices = mesh.geometry.attributes.position;
    for (let vertex = 0; vertex < vertices.count; vertex++) {
      point.fromBufferAttribute(vertices, vertex).applyMatrix4(matrix).sub(origin);
      corners ??= { min: point.clone(), max: point.clone() };
      corners.min.min(point);
      corners.max.max(point);
    }
  };
  for (const scene of window.announced.filter(({ isScene }) => isScene)) scene.traverseVisible(measure);
  return corners && [...corners.min, ...corners.max];
}

/** The box of a model of this size, fitted and standing on the origin, to within 5 mm. */
function fittedCorners(size) {
  const [x, y, z] = size.map((side) => (side * PLACED_SIZE_M) / Math.max(...size));
  return [-x / 2, 0, -z / 2, x / 2, y, z / 2].map((value) => expect.closeTo(value, 2));
}

test.use({ paints: true });

test('every sample model uploads, draws whole at 2.5 m, and is freed when it is removed', async ({ world }) => {
  test.skip(!hasSampleModels, 'Skipped: the sample models are not in ../shared/models.');
  await world.api('POST', '/api/worlds', { name: 'gallery', start: 'flat' });
  const { spawn } = await world.api('GET', GALLERY);
  const models = [];
  for (const [name, facts] of Object.entries(sampleModels())) {
    models.push({ name, ...facts, asset: await world.api('POST', `${GALLERY}/assets`, sampleForm(name)) });
  }
  const requests = [];
  const ada = await world.join('Ada', {
    path: '/w/gallery',
    prepare: (page) => page.on('request', (request) => requests.push(request.url())).addInitScript(watchThree),
  });
  await ada.page.waitForLoadState('networkidle');
  await ada.frames(3);
  const { triangles: before } = (await ada.state()).render;
  const held = await ada.page.evaluate(gpuMemory);
  expect(requests.filter((url) => DECODER.test(url))).toEqual([]);

  // Ahead of the player, and clear of the grass, which would otherwise give way and change the count.
  const position = [spawn.position[0], spawn.position[1] + 1, spawn.position[2] + 8];
  for (const { name, triangles, size, asset } of models) {
    await test.step(name, async () => {
      const object = await world.api('POST', `${GALLERY}/objects`, { asset: asset.id, position });
      await expect.poll(() => ada.page.evaluate(drawnCorners, position), POLL).toEqual(fittedCorners(size));
      await ada.sees(({ render }) => render.triangles - before).toBe(triangles);
      await world.api('DELETE', `${GALLERY}/objects/${object.id}`);
      await world.api('DELETE', `${GALLERY}/assets/${asset.id}`);
      await ada.sees(({ render }) => render.triangles).toBe(before);
    });
  }
  expect(requests.filter((url) => /basis_transcoder-[\w-]+\.wasm$/.test(url))).toHaveLength(1);
  // The first glossy material makes three.js build one lookup texture, which it keeps.
  await expect.poll(() => ada.page.evaluate(gpuMemory)).toEqual({ ...held, textures: held.textures + 1 });
});
