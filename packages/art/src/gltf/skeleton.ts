// Adds bones, skin weights and animations to a model file.
import type { Node } from '@gltf-transform/core';
import { Matrix4, Vector3 } from 'three';
import { BONES, type BoneName, type Build, createSkeleton, PARENTS, restJoints } from '../model/rig.ts';
import type { Binding } from '../model/skin.ts';
import type { BakedClip } from '../motion/bake.ts';
import type { ModelFile } from './model-file.ts';

type BoneNodes = Record<BoneName, Node>;

export function addBones(file: ModelFile, build: Build): BoneNodes {
  const skeleton = createSkeleton(build);
  const joints = restJoints(build);
  const skin = file.document.createSkin();
  const nodes = Object.fromEntries(BONES.map((name) => [name, file.document.createNode(name)])) as BoneNodes;
  for (const name of BONES) {
    const parent = PARENTS[name];
    (parent === null ? file.scene : nodes[parent]).addChild(nodes[name]);
    skin.addJoint(nodes[name].setTranslation(skeleton[name].position.toArray()));
  }
  const unbind = (name: BoneName) => new Matrix4().makeTranslation(new Vector3(...joints[name]).negate()).toArray();
  file.node.setSkin(skin.setSkeleton(nodes.hips).setInverseBindMatrices(file.floats('MAT4', BONES.flatMap(unbind))));
  return nodes;
}

/** The weights sum to exactly 255, and unused slots hold joint 0, as glTF asks. */
function influences({ from, to, share }: Binding): { joints: number[]; weights: number[] } {
  const weight = Math.round(255 * share);
  if (weight === 0 || weight === 255) {
    return { joints: [BONES.indexOf(weight === 0 ? from : to), 0, 0, 0], weights: [255, 0, 0, 0] };
  }
  return { joints: [BONES.indexOf(from), BONES.indexOf(to), 0, 0], weights: [255 - weight, weight, 0, 0] };
}

export function addWeights(file: ModelFile, vertices: readonly Binding[]): void {
  const all = vertices.map(influences);
  const joints = Uint8Array.from(all.flatMap((vertex) => vertex.joints));
  const weights = Uint8Array.from(all.flatMap((vertex) => vertex.weights));
  file.primitive.setAttribute('JOINTS_0', file.accessor('VEC4', joints));
  file.primitive.setAttribute('WEIGHTS_0', file.accessor('VEC4', weights).setNormalized(true));
}

export function addAnimation(file: ModelFile, nodes: BoneNodes, name: string, { times, tracks }: BakedClip): void {
  const { document } = file;
  const animation = document.createAnimation(name);
  const input = file.floats('SCALAR', times);
  for (const { bone, path, values } of tracks) {
    const output = path === 'rotation' ? file.fractions('VEC4', Int16Array, values) : file.floats('VEC3', values);
    const sampler = document.createAnimationSampler().setInput(input).setOutput(output).setInterpolation('LINEAR');
    const channel = document.createAnimationChannel().setTargetNode(nodes[bone]).setTargetPath(path);
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
  }
}
