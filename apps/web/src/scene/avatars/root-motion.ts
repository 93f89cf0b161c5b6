/**
 * The game moves a player, so a clip must not. Files put such motion in any node, or in several, so it is measured on
 * the whole body and undone by one more track, on a node above them all.
 */
import { type AnimationClip, Bone, Mesh, type Object3D, SkinnedMesh, Vector3, VectorKeyframeTrack } from 'three';
import { evenTimes, film } from './film.ts';

const INTERVALS = 24;
/** How far a clip may sway or stagger from the player's place, and how far a falling body may land from it. */
const LEASH_M = 0.4;
const DEATH_LEASH_M = 1.2;
/** A jump that rises less than this only poses the body. */
const LEAP_M = 0.1;
/** Most of a rig's bones may be fingers, and raising them is no rise of the body. */
const RISE_QUANTILE = 0.15;

/** Adds a track for `carrier`, which must have a name. Returns its longest move. `metre` is in the file's units. */
export function holdInPlace(carrier: Object3D, clip: AnimationClip, metre: number): number {
  const times = evenTimes(clip, INTERVALS);
  const path = pathOf(carrier, clip, times);
  const playsOnce = clip.name === 'jump' || clip.name === 'death';
  const travel = playsOnce ? new Vector3() : (path.at(-1) as Vector3).clone().sub(path[0] as Vector3);
  const leash = metre * (clip.name === 'death' ? DEATH_LEASH_M : LEASH_M);

  const moves = path.map((point, index) => {
    const wanted = point.clone().addScaledVector(travel, -index / INTERVALS);
    wanted.setY(0).clampLength(0, leash);
    wanted.y = clip.name === 'jump' ? Math.min(0, point.y) : point.y;
    return wanted.sub(point);
  });
  if (clip.name === 'jump') endAtApex(clip, path, times, metre);
  const values = moves.flatMap((move) => move.toArray());
  clip.tracks.push(new VectorKeyframeTrack(`${carrier.name}.position`, times, values));
  return Math.max(...moves.map((move) => move.length()));
}

/** A jump holds its last pose for as long as the player is in the air, so that must not be the landing. */
function endAtApex(clip: AnimationClip, path: Vector3[], times: number[], metre: number): void {
  const heights = path.map(({ y }) => y);
  const apex = heights.indexOf(Math.max(...heights));
  if ((heights[apex] as number) > LEAP_M * metre && apex > 0) clip.duration = times[apex] as number;
}

/** How far the body is from its place at rest. A median, so that neither a swinging limb nor a fixed root counts. */
function pathOf(carrier: Object3D, clip: AnimationClip, times: number[]): Vector3[] {
  const parts: Object3D[] = [];
  carrier.updateMatrixWorld(true);
  carrier.traverse((part) => {
    if (part instanceof Bone || (part instanceof Mesh && !(part instanceof SkinnedMesh))) parts.push(part);
  });
  const places = () => parts.map(({ matrixWorld }) => new Vector3().setFromMatrixPosition(matrixWorld));
  const rest = places();
  return film(carrier, clip, times, () => {
    const moves = places().map((place, index) => place.sub(rest[index] as Vector3));
    const along = (axis: 'x' | 'y' | 'z') => moves.map((move) => move[axis]);
    return new Vector3(quantile(along('x'), 0.5), quantile(along('y'), RISE_QUANTILE), quantile(along('z'), 0.5));
  });
}

function quantile(values: number[], share: number): number {
  return values.sort((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;
}
