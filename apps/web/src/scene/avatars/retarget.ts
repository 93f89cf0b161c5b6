/**
 * Plays the built-in clips on a VRM. A built-in bone has no rotation at rest, so its rotation in model space is the
 * whole of its move. The same move is given to the VRM's bone, from a rest pose in which its arms hang as theirs do.
 */
import {
  AnimationClip,
  type KeyframeTrack,
  type Object3D,
  Quaternion,
  QuaternionKeyframeTrack,
  Vector3,
  VectorKeyframeTrack,
} from 'three';
import type { Model } from '../model.ts';
import { slowed } from './cast-clips.ts';
import { evenTimes, film } from './film.ts';
import { HUMAN_BONES, type HumanBone, type Humanoid } from './humanoid.ts';

const KEYS_PER_S = 30;
const UP = new Vector3(0, 1, 0);
/** The built-in avatars are stout, and hold their arms further out than a person does. Sideways for each metre down. */
const ARM_TUCK = 0.13;
/** Each arm bone, the joint at its far end, and the side that it is on. */
const ARM_BONES = [
  ['leftUpperArm', 'leftLowerArm', 1],
  ['leftLowerArm', 'leftHand', 1],
  ['rightUpperArm', 'rightLowerArm', -1],
  ['rightLowerArm', 'rightHand', -1],
] as const;

type Bones = Record<HumanBone, Object3D>;

/** What a VRM's rest pose says about it, in the file's space. */
interface Build {
  /** Turns +Z to the way that it faces. */
  facing: Quaternion;
  /** Each bone's rotation when it stands with its arms down. */
  standing: Map<HumanBone, Quaternion>;
  hips: Vector3;
  ankleY: number;
  /** Its legs' length over that of the built-in ones. */
  legRatio: number;
}

const placeOf = (bone: Object3D) => bone.getWorldPosition(new Vector3());
const turnOf = (bone: Object3D) => bone.getWorldQuaternion(new Quaternion());
const lowerAnkleY = ({ leftFoot, rightFoot }: Bones) => Math.min(placeOf(leftFoot).y, placeOf(rightFoot).y);
const legLength = ({ leftUpperLeg, leftFoot }: Bones) => placeOf(leftUpperLeg).distanceTo(placeOf(leftFoot));

/** The humanoid's bones must have names of their own. `metre` is in the file's units. */
export function retarget(builtIn: Model, humanoid: Humanoid, metre: number): AnimationClip[] {
  const leader = Object.fromEntries(HUMAN_BONES.map((name) => [name, builtIn.scene.getObjectByName(name)])) as Bones;
  const build = measure(humanoid, leader);
  const leaderRest = { hips: placeOf(leader.hips), ankleY: lowerAnkleY(leader) };
  const restore = remember(humanoid);

  const clips = builtIn.animations.map((clip) => {
    const times = evenTimes(clip, Math.ceil(clip.duration * KEYS_PER_S));
    const keys = film(builtIn.scene, clip, times, () => {
      copyTurns(leader, humanoid, build);
      const shift = placeOf(leader.hips).sub(leaderRest.hips);
      placeHips(humanoid, build, shift, lowerAnkleY(leader) - leaderRest.ankleY);
      return keyOf(humanoid);
    });
    const copy = new AnimationClip(clip.name, clip.duration, tracksOf(humanoid, times, keys));
    // Longer legs take longer strides, and must take fewer or the feet would skate.
    return clip.name === 'walk' || clip.name === 'run' ? slowed(copy, build.legRatio / metre) : copy;
  });
  restore();
  return clips;
}

function measure(humanoid: Humanoid, leader: Bones): Build {
  const toLeft = placeOf(humanoid.leftUpperLeg).sub(placeOf(humanoid.rightUpperLeg));
  const facing = new Quaternion().setFromAxisAngle(UP, Math.atan2(-toLeft.z, toLeft.x));
  const standing = new Map(HUMAN_BONES.map((name) => [name, turnOf(humanoid[name])]));
  for (const [name, end, side] of ARM_BONES) {
    const pointing = placeOf(humanoid[end]).sub(placeOf(humanoid[name])).normalize();
    const hanging = new Vector3(-side * ARM_TUCK, -1, 0).normalize().applyQuaternion(facing);
    standing.get(name)?.premultiply(new Quaternion().setFromUnitVectors(pointing, hanging));
  }
  const legRatio = legLength(humanoid) / legLength(leader);
  return { facing, standing, hips: placeOf(humanoid.hips), ankleY: lowerAnkleY(humanoid), legRatio };
}

function copyTurns(leader: Bones, humanoid: Humanoid, { facing, standing }: Build): void {
  const unturn = facing.clone().invert();
  for (const [name, rest] of standing) {
    const bone = humanoid[name];
    const wanted = turnOf(leader[name]).premultiply(facing).multiply(unturn).multiply(rest);
    bone.quaternion.copy(wanted).premultiply(turnOf(bone.parent as Object3D).invert());
  }
}

/** The hips go to whatever height puts the lower foot where the built-in one is, whatever the legs' proportions. */
function placeHips(humanoid: Humanoid, build: Build, shift: Vector3, ankleLift: number): void {
  const { hips } = humanoid;
  const moveTo = (place: Vector3) => hips.position.copy((hips.parent as Object3D).worldToLocal(place.clone()));
  const place = shift.multiplyScalar(build.legRatio).applyQuaternion(build.facing).add(build.hips);
  moveTo(place);
  place.y += build.ankleY + ankleLift * build.legRatio - lowerAnkleY(humanoid);
  moveTo(place);
}

function keyOf(humanoid: Humanoid) {
  const turns = HUMAN_BONES.map((name) => humanoid[name].quaternion.toArray());
  return { hips: humanoid.hips.position.toArray(), turns };
}

function tracksOf(humanoid: Humanoid, times: number[], keys: ReturnType<typeof keyOf>[]): KeyframeTrack[] {
  const turnTracks = HUMAN_BONES.map((name, index) => {
    const values = keys.flatMap(({ turns }) => turns[index] ?? []);
    return new QuaternionKeyframeTrack(`${humanoid[name].name}.quaternion`, times, values);
  });
  const places = keys.flatMap(({ hips }) => hips);
  return [new VectorKeyframeTrack(`${humanoid.hips.name}.position`, times, places), ...turnTracks];
}

/** Returns how to put the bones back as they are now. */
function remember(humanoid: Humanoid): () => void {
  const { hips, turns } = keyOf(humanoid);
  return () => {
    humanoid.hips.position.fromArray(hips);
    for (const [index, name] of HUMAN_BONES.entries()) humanoid[name].quaternion.fromArray(turns[index] ?? []);
  };
}
