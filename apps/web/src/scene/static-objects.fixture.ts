import { Color, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { vi } from 'vitest';
import { QUALITIES } from './quality.ts';
import { StaticObjects } from './static-objects.ts';
import { byId } from './uploads.fixture.ts';

export const SHADOW_REACH_M = 15;

export const object = (id, position, changes) => ({
  id,
  asset: 'block',
  position,
  rotation: [0, 0, 0],
  scale: [1, 1, 1],
  ...changes,
});

/** The camera starts above the origin, and looks along -Z. */
export function sceneWith(pieces, stored, quality = QUALITIES.medium) {
  const log = [];
  const view = { objects: byId(...stored), objectsRevision: 0, assets: byId(), assetsRevision: 0, props: byId() };
  view.objectsChangedSince = (revision) => log.slice(revision);
  const library = { piece: (id) => pieces[id] ?? null, upload: vi.fn(() => null), keepUploads: vi.fn() };
  const shadows = { centre: new Vector3(), covers: (point) => point.length() < SHADOW_REACH_M };
  const objects = new StaticObjects(library, quality, shadows);
  const camera = new PerspectiveCamera(50, 1, 0.1, 4000);
  camera.position.y = 2;
  const meshes = () => {
    const found = [];
    objects.root.traverseVisible((part) => part.isInstancedMesh && found.push(part));
    return found;
  };
  /** Gives the draw calls that the renderer would make for the picture. */
  const frame = () => {
    objects.update(view, view.props);
    camera.updateMatrixWorld();
    objects.root.update(camera);
    return meshes().flatMap(callsOf);
  };
  /** The last frame's calls for the shadow map. */
  const shadowCalls = () => meshes().flatMap(shadowCallsOf);
  const edit = (id, changed) => {
    if (changed) view.objects.set(id, changed);
    else view.objects.delete(id);
    view.objectsRevision = log.push(id);
  };
  return { view, library, objects, camera, frame, shadowCalls, edit };
}

export const placesIn = (calls) => calls.flatMap(({ instances }) => instances.map(({ place }) => place)).sort();

function shadowCallsOf(mesh) {
  if (!mesh.castShadow) return [];
  mesh.onBeforeShadow();
  const calls = callsOf(mesh);
  mesh.onAfterShadow();
  return calls;
}

function callsOf(mesh) {
  const { geometry, count } = mesh;
  const corners = (geometry.index ?? geometry.getAttribute('position')).count;
  const instances = Array.from({ length: count }, (_, slot) => ({
    place: mesh.getMatrixAt(slot, new Matrix4()).elements.slice(12, 15).join(),
    color: mesh.instanceColor && mesh.getColorAt(slot, new Color()).multiply(mesh.material.color).getHexString(),
    triangles: (geometry.getAttribute('cornerRange')?.getY(slot) ?? corners) / 3,
  }));
  return count === 0 ? [] : [{ geometry, instances, triangles: (count * corners) / 3 }];
}
