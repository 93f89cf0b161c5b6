// Keeps a posed body on the ground, whatever it wears, by measuring its skinned vertices.
import { Matrix4, Vector3 } from 'three';
import { BONES, type BoneName, type Build, createSkeleton, restJoints } from '../model/rig.ts';
import type { SkinnedVertex } from '../model/skin.ts';
import { applyPose, type Pose } from './pose.ts';

/** The height of the lowest vertex in a pose, among those that follow `bones` (all, by default). */
export type Gauge = (pose: Pose, bones?: readonly BoneName[]) => number;

export function createGauge(build: Build, vertices: readonly SkinnedVertex[]): Gauge {
  const skeleton = createSkeleton(build);
  const joints = restJoints(build);
  const point = new Vector3();
  const skinMatrix = (name: BoneName) => {
    const unbind = new Matrix4().makeTranslation(new Vector3(...joints[name]).negate());
    return unbind.premultiply(skeleton[name].matrixWorld);
  };

  return (pose, bones = BONES) => {
    applyPose(skeleton, pose);
    const matrices = Object.fromEntries(BONES.map((name) => [name, skinMatrix(name)])) as Record<BoneName, Matrix4>;
    let lowest = Infinity;
    for (const { position, from, to, share } of vertices) {
      if (!bones.includes(share > 0.5 ? to : from)) continue;
      const fromHeight = point.copy(position).applyMatrix4(matrices[from]).y;
      const toHeight = point.copy(position).applyMatrix4(matrices[to]).y;
      lowest = Math.min(lowest, fromHeight + (toHeight - fromHeight) * share);
    }
    return lowest;
  };
}

/** Moves a pose up or down until the lowest vertex of `bones` is at `height`. */
export function placeAt(gauge: Gauge, pose: Pose, height: number, bones?: readonly BoneName[]): Pose {
  const [x, y, z] = pose.shift;
  return { ...pose, shift: [x, y + height - gauge(pose, bones), z] };
}

/** Turns the first of `bones` about one axis, from `raised` toward `lowered`, until the limb meets the ground. */
export function settle(
  gauge: Gauge,
  pose: Pose,
  bones: readonly [BoneName, ...BoneName[]],
  [axis, raised, lowered]: [0 | 1 | 2, number, number],
): Pose {
  const [joint] = bones;
  const turned = (angle: number): Pose => {
    const angles: [number, number, number] = [...(pose.turns[joint] ?? [0, 0, 0])];
    angles[axis] = angle;
    return { ...pose, turns: { ...pose.turns, [joint]: angles } };
  };
  let [clear, sunk] = [raised, lowered];
  for (let step = 0; step < 8; step++) {
    const middle = (clear + sunk) / 2;
    if (gauge(turned(middle), bones) >= 0) clear = middle;
    else sunk = middle;
  }
  return turned(clear);
}
