/** What a scene draws, counted against the limits. */
import { Denial } from '@wingyard/game';
import { damaged, type Gltf, type GltfNode, type GltfPrimitive, INSTANCING, itemAt } from './gltf.ts';
import { checkCount, MODEL_LIMITS, type UploadLimits } from './upload-limits.ts';

export const MODE = { triangles: 4, strip: 5, fan: 6 };

/** One primitive under one node. */
export interface DrawnPart {
  nodeIndex: number;
  node: GltfNode;
  primitive: GltfPrimitive;
  instances: number;
  /** These two are for one instance. Points and lines have corners, but no triangles. */
  corners: number;
  triangles: number;
}

/** `countOf` gives an accessor's length: first as declared, and later as decoded. */
export function listDrawnParts(
  json: Gltf,
  shown: number[],
  countOf: (accessor: number) => number,
  { maxTriangles }: UploadLimits,
): DrawnPart[] {
  const parts: DrawnPart[] = [];
  let allInstances = 0;
  for (const nodeIndex of shown) {
    const node = itemAt(json.nodes, nodeIndex, 'node');
    if (node.mesh === undefined) continue;
    const instances = countInstances(node, countOf);
    allInstances += instances;
    for (const primitive of itemAt(json.meshes, node.mesh, 'mesh').primitives) {
      if (primitive.attributes.POSITION === undefined) continue;
      const corners = countOf(primitive.indices ?? primitive.attributes.POSITION);
      parts.push({ nodeIndex, node, primitive, instances, corners, triangles: countTriangles(primitive, corners) });
    }
    checkCount('The model draws at least', parts.length, MODEL_LIMITS.drawnParts, 'separate parts');
  }
  checkCount('The model has', totalTriangles(parts), maxTriangles, 'triangles');
  checkCount('The model has', allInstances, MODEL_LIMITS.instances, 'instances');
  const loose = parts.reduce((sum, part) => sum + (hasSurface(part) ? 0 : part.corners * part.instances), 0);
  checkCount("The model's points and lines have", loose, maxTriangles * 3, 'vertices');
  if (loose + totalTriangles(parts) === 0) throw new Denial('invalid', "The model's scene has nothing to draw.");
  return parts;
}

export function totalTriangles(parts: DrawnPart[]): number {
  return parts.reduce((sum, { triangles, instances }) => sum + triangles * instances, 0);
}

export function hasSurface({ primitive }: DrawnPart): boolean {
  return (primitive.mode ?? MODE.triangles) >= MODE.triangles;
}

function countTriangles({ mode = MODE.triangles }: GltfPrimitive, corners: number): number {
  if (mode === MODE.triangles) return Math.floor(corners / 3);
  return mode > MODE.triangles ? Math.max(0, corners - 2) : 0;
}

function countInstances(node: GltfNode, countOf: (accessor: number) => number): number {
  const counts = new Set(Object.values(node.extensions?.[INSTANCING]?.attributes ?? {}).map(countOf));
  if (counts.size > 1) throw damaged('the lists that place its instances differ in length');
  return [...counts][0] ?? 1;
}
