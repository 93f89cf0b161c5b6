/** A small world with one of everything: ground, an upload, a piece, a prop, both pads and a history. */
import {
  type CheckedModel,
  encodeCollisionMesh,
  flatTerrain,
  memoryStore,
  newWorld,
  type Site,
  Worlds,
} from '@wingyard/game';
import { sha256Of, TETRAHEDRON, wholeGlb } from './model.ts';

export const WORLD = 'main';
export const OWNER = { key: 'owner' };
export const GROUND = flatTerrain({ heightM: 2, samples: 8, cellM: 32 });
const SPAWN = { position: [0, 2, 0] as [number, number, number], yaw: 0 };

export const COLLISION_MESH = encodeCollisionMesh({
  vertices: TETRAHEDRON.positions,
  triangles: TETRAHEDRON.indices,
  hull: TETRAHEDRON.positions,
});

function checkedModel(): CheckedModel {
  const glb = wholeGlb();
  const measures = { bytes: glb.length, triangles: 4, animations: ['walk'] };
  return {
    facts: { file: sha256Of(glb), format: 'glb', min: [0, 0, 0], size: [1, 1, 1], ...measures },
    facing: '+z',
    glb,
    collisionMesh: COLLISION_MESH,
  };
}

export const MODEL = checkedModel();

export const FURNISHING = {
  place: [
    { asset: 'block', position: [3, 2, 0], rotation: [0, 0.5, 0], scale: [1, 2, 1], tint: '#ff8800' },
    { asset: MODEL.facts.file, position: [-2, 2, 1], collision: 'hull' },
    { asset: 'ball', position: [0, 2, 1] },
    { asset: 'car', position: [0, 2, 5] },
    { asset: 'plane', position: [0, 2, -7] },
  ],
};

type WorldsOptions = ConstructorParameters<typeof Worlds>[0];

export interface SampleWorld {
  readonly worlds: Worlds;
  readonly site: Site;
  /** Of the objects in `FURNISHING`. */
  readonly ids: string[];
}

/** Pass a virtual clock and seeded chance. */
export async function sampleWorld(
  options: Pick<WorldsOptions, 'clock' | 'random' | 'onError' | 'limits'>,
): Promise<SampleWorld> {
  const worlds = new Worlds({
    ...options,
    store: memoryStore(),
    ownerToken: OWNER.key,
    now: () => 1000,
    stretch: async (password, salt) => password + salt,
  });
  await worlds.create(OWNER, WORLD, () => newWorld({ terrain: GROUND, spawn: SPAWN, objects: [] }));
  const { site } = await worlds.hold(WORLD);
  await site.uploads.add(OWNER, MODEL, { name: 'Tent' });
  const ids = (await site.edits.apply(OWNER, FURNISHING)).objects.map(({ id }) => id);
  await site.edits.apply(OWNER, { update: [{ id: ids[0], tint: '#0088ff' }], spawn: { ...SPAWN, yaw: 1 } });
  await site.permissions.changeSettings(OWNER, { phrases: ['Hi'] });
  return { worlds, site, ids };
}
