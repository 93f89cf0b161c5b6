/** A model's nodes: that they form trees of a bounded size, and where each one is. */
import { Denial } from '@wingyard/game';
import { damaged, type Gltf, type GltfNode, itemAt } from './gltf.ts';
import { compose, type Matrix, multiply } from './matrix.ts';
import { checkCount, MODEL_LIMITS } from './upload-limits.ts';

export interface SceneGraph {
  /** Of every node, by its index. */
  worldMatrices: Matrix[];
  /** The indices of the default scene's nodes. */
  shown: number[];
}

export function readSceneGraph(json: Gltf): SceneGraph {
  const { nodes = [], scenes = [] } = json;
  checkCount('The model has', nodes.length, MODEL_LIMITS.nodes, 'nodes');
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  const roots = [...nodes.keys()].filter((index) => !children.has(index));
  const worldMatrices: Matrix[] = [];
  const all = walk(nodes, roots, (index, parent) => {
    const local = localMatrix(itemAt(nodes, index, 'node'));
    worldMatrices[index] = parent === undefined ? local : multiply(itemAt(worldMatrices, parent, 'node'), local);
  });
  // What no root leads to hangs from itself.
  if (all.length < nodes.length) throw damaged('its nodes form a cycle');
  if (scenes.length === 0) throw new Denial('invalid', 'The model has no scene, so there is nothing to draw.');

  // A viewer builds every scene, shown or not.
  let sceneNodes = 0;
  const members = scenes.map((scene) => {
    const reached = walk(nodes, [...new Set(scene.nodes)]);
    sceneNodes += reached.length;
    checkCount("The model's scenes have at least", sceneNodes, MODEL_LIMITS.nodes, 'nodes');
    return reached;
  });
  return { worldMatrices, shown: itemAt(members, json.scene ?? 0, 'scene') };
}

/** Visits parents before their children, and lists what it reached. */
function walk(nodes: GltfNode[], roots: number[], visit?: (index: number, parent?: number) => void): number[] {
  const reached = new Set<number>();
  function enter(index: number, depth: number, parent?: number): void {
    if (reached.has(index)) throw damaged(`node ${index} is in a cycle, or has two parents`);
    checkCount("The model's nodes are nested at least", depth, MODEL_LIMITS.nodeDepth, 'deep');
    reached.add(index);
    visit?.(index, parent);
    for (const child of new Set(itemAt(nodes, index, 'node').children)) enter(child, depth + 1, index);
  }
  for (const root of roots) enter(root, 1);
  return [...reached];
}

function localMatrix({ matrix, translation, rotation, scale }: GltfNode): Matrix {
  return matrix ?? compose(translation, rotation, scale);
}
