import type { Asset, Fit } from '@wingyard/game';
import { Box3, Group, Matrix4, type Object3D, Vector3 } from 'three';
import { bake } from './bake.ts';
import { drawablesOf } from './drawable.ts';
import { findMovingParts, type MovingPart } from './moving-parts.ts';

export function fitMatrix({ offset, yaw, scale }: Fit): Matrix4 {
  const move = new Matrix4().makeTranslation(...offset);
  return new Matrix4().makeScale(scale, scale, scale).multiply(new Matrix4().makeRotationY(yaw)).multiply(move);
}

/** Known before the file has loaded. */
export function fittedBox({ min, size, fit }: Asset): Box3 {
  const corner = new Vector3(...min);
  return new Box3(corner, new Vector3(...size).add(corner)).applyMatrix4(fitMatrix(fit));
}

/** A file's scene, baked as this asset. A vehicle's moving parts get the node names of the built-in ones. */
export function fitUpload(source: Object3D, { kind, fit }: Asset): Object3D {
  source.updateMatrixWorld(true);
  const matrix = fitMatrix(fit);
  const found = kind === 'car' || kind === 'plane' ? findMovingParts(source, matrix) : [];
  const moving = found.filter((each) => each.kind === 'wheel' || kind === 'plane');
  const taken = new Set(moving.flatMap(({ parts }) => parts));
  const still = drawablesOf(source).filter((part) => !taken.has(part));
  const root = new Group();
  for (const part of bake(still, matrix)) root.add(part);
  for (const [index, each] of moving.entries()) root.add(bakeAboutPivot(each, index, matrix));
  return root;
}

function bakeAboutPivot({ kind, pivot, parts }: MovingPart, index: number, fit: Matrix4): Object3D {
  const node = new Group();
  node.name = kind === 'wheel' ? `wheel-${index}` : kind;
  node.position.copy(pivot);
  const toPivot = new Matrix4().makeTranslation(pivot.clone().negate()).multiply(fit);
  for (const part of bake(parts, toPivot)) node.add(part);
  return node;
}
