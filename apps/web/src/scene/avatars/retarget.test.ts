import { fitModel } from '@wingyard/game';
import { Bone, Group, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import { avatarGlb } from '../../../../../packages/art/src/avatars/avatar.ts';
import { pilot } from '../../../../../packages/art/src/avatars/pilot.ts';
import { dress } from './dress.ts';
import { readHumanoid } from './humanoid.ts';
import { posed } from './posing.fixture.ts';
import { retarget } from './retarget.ts';

const builtIn = await new GLTFLoader().parseAsync((await avatarGlb('pilot', pilot())).slice().buffer, '');

const ANKLE_Y = 0.08;
const limbs = (side, x) => [
  [`${side}Shoulder`, 'chest', 0.05 * x, 1.4],
  [`${side}UpperArm`, `${side}Shoulder`, 0.18 * x, 1.4],
  [`${side}LowerArm`, `${side}UpperArm`, 0.45 * x, 1.4],
  [`${side}Hand`, `${side}LowerArm`, 0.7 * x, 1.4],
  [`${side}UpperLeg`, 'hips', 0.09 * x, 0.9],
  [`${side}LowerLeg`, `${side}UpperLeg`, 0.09 * x, 0.55],
  [`${side}Foot`, `${side}LowerLeg`, 0.09 * x, ANKLE_Y],
];
/** A T pose that faces +Z: each bone, its parent, and its x and y. */
const JOINTS = [
  ['hips', null, 0, 0.95],
  ['spine', 'hips', 0, 1.05],
  ['chest', 'spine', 0, 1.2],
  ['head', 'chest', 0, 1.5],
  ...limbs('left', 1),
  ...limbs('right', -1),
];

/** Version 0.x faces -Z and has no rotations. In 1.0 a bone may be rotated in any way. */
function vrm(isOld) {
  const scene = new Group();
  const nodes = new Map();
  for (const [index, [name, parent, x, y]] of JOINTS.entries()) {
    const bone = new Bone();
    bone.name = `J_${name}`;
    bone.position.set(isOld ? -x : x, y, 0);
    if (!isOld) bone.rotation.set(index, 2 * index, 0.5);
    (scene.getObjectByName(`J_${parent}`) ?? scene).attach(bone);
    nodes.set(index, bone);
  }
  const list = JOINTS.map(([bone], node) => ({ bone, node }));
  const extensions = isOld
    ? { VRM: { humanoid: { humanBones: list } } }
    : { VRMC_vrm: { humanoid: { humanBones: Object.fromEntries(list.map(({ bone, node }) => [bone, { node }])) } } };
  return { scene, nodes, extensions };
}

describe.each([
  ['0.x', true],
  ['1.0', false],
])('a VRM %s', (_, isOld) => {
  const { scene, nodes, extensions } = vrm(isOld);
  const facts = { min: [-0.8, 0, -0.1], size: [1.6, 1.7, 0.2] };
  const asset = { ...facts, fit: fitModel(facts, 'avatar', isOld ? '-z' : '+z') };
  const clips = retarget(builtIn, readHumanoid(extensions, nodes), 1);
  const model = dress(scene, { clips, mimed: new Set() }, asset);
  const jointsAt = (animation, seconds) => {
    const root = posed(model, animation, seconds);
    return (name) => root.getObjectByName(`J_${name}`).getWorldPosition(new Vector3());
  };

  test('stands with its arms at its sides and its feet on the ground', () => {
    const at = jointsAt('idle', 0);
    for (const [side, sign] of Object.entries({ left: 1, right: -1 })) {
      expect(at(`${side}Hand`).y).toBeLessThan(0.95);
      expect(sign * at(`${side}Hand`).x).toBeGreaterThan(0.18);
      expect(sign * at(`${side}Hand`).x).toBeLessThan(0.35);
      expect(at(`${side}Foot`).y).toBeCloseTo(ANKLE_Y, 2);
    }
  });

  test('waves its right hand, and bows forward', () => {
    const waving = jointsAt('wave', 0.3);
    expect(waving('rightHand').y).toBeGreaterThan(1.5);
    expect(waving('leftHand').y).toBeLessThan(1);
    const bowing = jointsAt('bow', 1);
    expect(bowing('head').z - bowing('hips').z).toBeGreaterThan(0.3);
  });

  test('walks with its planted foot keeping pace with the ground', () => {
    const speeds = Array.from({ length: 20 }, (_, step) => {
      const [before, after] = [0, 0.02].map((later) => jointsAt('walk', step * 0.05 + later)('leftFoot'));
      expect(before.y).toBeGreaterThan(ANKLE_Y - 0.01);
      // While a foot rolls over its heel or toe, the ankle rises and does not keep pace.
      const isFlat = Math.max(before.y, after.y) < ANKLE_Y + 0.002;
      return isFlat ? [(after.z - before.z) / 0.02] : [];
    }).flat();
    expect(speeds.length).toBeGreaterThan(1);
    for (const speed of speeds) expect(speed).toBeCloseTo(-3, 0);
  });

  test('is no humanoid without one of its bones', () => {
    expect(readHumanoid(extensions, new Map([...nodes].slice(1)))).toBeNull();
  });
});

test('a file with no humanoid, or a malformed one, has none', () => {
  for (const extensions of [{}, { VRM: { humanoid: { humanBones: 7 } } }, { VRMC_vrm: { humanoid: null } }])
    expect(readHumanoid(extensions, new Map())).toBeNull();
});
