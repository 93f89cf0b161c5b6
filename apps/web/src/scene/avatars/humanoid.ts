/** Reads which of a VRM's nodes are its limbs. Versions 0.x and 1.0 name these bones alike, but list them differently. */
import type { Object3D } from 'three';

/** Those that a built-in avatar has too, parents first. Every VRM must have them. */
export const HUMAN_BONES = [
  'hips',
  'spine',
  'head',
  'leftUpperArm',
  'leftLowerArm',
  'rightUpperArm',
  'rightLowerArm',
  'leftUpperLeg',
  'leftLowerLeg',
  'leftFoot',
  'rightUpperLeg',
  'rightLowerLeg',
  'rightFoot',
] as const;

export type HumanBone = (typeof HUMAN_BONES)[number];

export type Humanoid = Record<HumanBone | 'leftHand' | 'rightHand', Object3D>;

/** Nothing checks a VRM's extension on upload, so any part of it may be missing or of another type. */
export interface VrmExtensions {
  VRMC_vrm?: { humanoid?: { humanBones?: Record<string, { node?: unknown } | undefined> } };
  VRM?: { humanoid?: { humanBones?: unknown } };
}

/** Null if the file is no VRM, or lacks a bone. `nodes` are those in the scene, by their index in the file. */
export function readHumanoid(extensions: VrmExtensions, nodes: ReadonlyMap<unknown, Object3D>): Humanoid | null {
  const names = [...HUMAN_BONES, 'leftHand', 'rightHand'];
  const entries = names.map((name) => [name, nodes.get(nodeIndexOf(extensions, name))]);
  return entries.every(([, node]) => node) ? Object.fromEntries(entries) : null;
}

function nodeIndexOf({ VRMC_vrm, VRM }: VrmExtensions, name: string): unknown {
  if (VRMC_vrm) return VRMC_vrm.humanoid?.humanBones?.[name]?.node;
  const list = VRM?.humanoid?.humanBones;
  return Array.isArray(list) ? list.find((entry) => entry?.bone === name)?.node : undefined;
}
