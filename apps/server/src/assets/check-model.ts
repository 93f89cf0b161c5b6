/** The upload checks, in order. They run in the child process alone. */
import { createHash } from 'node:crypto';
import { type CheckedModel, Denial, type ModelFacts } from '@wingyard/game';
import { buildCollisionMesh } from './collision/build.ts';
import { checkDeclaredSizes, checkDracoSizes } from './declared-sizes.ts';
import { decodeAccessors } from './decode-accessors.ts';
import { listDrawnParts } from './drawn-parts.ts';
import { isGlb } from './glb.ts';
import { type Gltf, itemAt, viewBytes } from './gltf.ts';
import { openModel } from './model-file.ts';
import { packModel } from './pack.ts';
import { checkReferences } from './references.ts';
import { readSceneGraph, type SceneGraph } from './scene-graph.ts';
import { type Surface, traceSurface } from './surface.ts';
import { checkTextures } from './textures.ts';
import type { UploadLimits } from './upload-limits.ts';
import type { ModelSource } from './upload-source.ts';

/** The facts are read from the packed GLB, so that they are what `examineGlb` finds in it later. */
export async function checkModel(source: ModelSource, limits: UploadLimits): Promise<CheckedModel> {
  const { json, binary } = openModel(source.model);
  checkOutline(json, limits);
  const glb = await packModel(json, binary, source, limits);
  const { facts, surface } = await examineGlb(glb, limits);
  const isOldVrm = json.extensions?.VRM !== undefined && json.extensions.VRMC_vrm === undefined;
  return { facts, facing: isOldVrm ? '-z' : '+z', glb, collisionMesh: await buildCollisionMesh(surface) };
}

/** Checks a self-contained GLB. Its clips are all listed, with their whole names. */
export async function examineGlb(
  glb: Uint8Array,
  limits: UploadLimits,
): Promise<{ facts: ModelFacts; surface: Surface }> {
  if (!isGlb(glb)) throw new Denial('invalid', 'The stored model is not a GLB.');
  const { json, binary = new Uint8Array() } = openModel(glb);
  if ([...(json.buffers ?? []), ...(json.images ?? [])].some(({ uri }) => uri !== undefined)) {
    throw new Denial('invalid', 'The stored model is not self-contained: it has a URI.');
  }
  const { shown, worldMatrices } = checkOutline(json, limits);
  const views = (json.bufferViews ?? []).map((_, index) => viewBytes({ json, buffers: [binary] }, index));
  checkDracoSizes(json, views);
  await checkReferences(json);
  await checkTextures(json, views, limits);

  const accessors = await decodeAccessors(json, binary);
  const parts = listDrawnParts(json, shown, (index) => itemAt(accessors, index, 'accessor').getCount(), limits);
  const surface = traceSurface({ json, accessors, worldMatrices }, parts);
  const facts: ModelFacts = {
    file: createHash('sha256').update(glb).digest('hex'),
    format: json.extensions?.VRM || json.extensions?.VRMC_vrm ? 'vrm' : 'glb',
    bytes: glb.length,
    triangles: surface.corners.length / 9,
    min: surface.min,
    size: surface.size,
    animations: (json.animations ?? []).map(clipName),
  };
  return { facts, surface };
}

/** All that can be told from the JSON alone. */
export function checkOutline(json: Gltf, limits: UploadLimits): SceneGraph {
  checkDeclaredSizes(json);
  const graph = readSceneGraph(json);
  listDrawnParts(json, graph.shown, (index) => itemAt(json.accessors, index, 'accessor').count, limits);
  return graph;
}

/** A clip with no name is called what the page's loader calls it. */
function clipName({ name }: Record<string, unknown>, index: number): string {
  return typeof name === 'string' && name !== '' ? name : `animation_${index}`;
}
