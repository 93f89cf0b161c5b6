/** The sights of the island, each a reason to go somewhere. */
import type { Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { heightAt, type Terrain } from '../terrain/terrain.ts';
import { LIGHTHOUSE_CAPE } from './coast.ts';
import { farm } from './farm.ts';
import { SUMMIT } from './mountains.ts';
import { footing, named, type Placing } from './placing.ts';
import { COURSE, courseYaw, rings, SEA_ARCH } from './ring-course.ts';
import { boat, homeBeach, lakeCamp } from './shores.ts';

const BALLOONS: { at: Vec3; tint: string }[] = [
  { at: [105, 74, -375], tint: '#ff6b5e' },
  { at: [-175, 105, -285], tint: '#ffc93c' },
  { at: [395, 62, -640], tint: '#8d66e0' },
  { at: [430, 88, -330], tint: '#25b8ad' },
  { at: [-380, 70, -500], tint: '#ff8fb5' },
];
/** They are objects because far terrain is drawn too coarsely for anything so slim. */
const SEA_STACKS = [
  { x: 676, z: -578, heightM: 42 },
  { x: 590, z: -660, heightM: 27 },
  { x: 545, z: -385, heightM: 33 },
  { x: -240, z: -795, heightM: 33 },
  { x: -512, z: -675, heightM: 30 },
];
/** Each stack is a tall rock with two lesser ones at its foot. Places and sizes are shares of its height. */
const STACK_PARTS = [
  { x: 0, z: 0, size: 1 },
  { x: 0.2, z: -0.35, size: 0.625 },
  { x: -0.35, z: 0.1, size: 0.375 },
];
const TALL_ROCK_M = 3;
const ARCH_SCALE = 1.5;
const SUMMIT_SEARCH_M = 24;

function lighthouse(terrain: Terrain): Placing[] {
  const { x, z } = LIGHTHOUSE_CAPE;
  const inland = -1.2;
  return [
    { asset: 'lighthouse', at: footing(terrain, x + 4, z, 5.5), yaw: inland, scale: 1.5 },
    { asset: 'cottage', at: footing(terrain, x - 14, z + 2, 4), yaw: inland },
  ];
}

function seaArch(terrain: Terrain): Placing {
  const [x, , z] = SEA_ARCH;
  return {
    asset: 'rock-arch',
    at: footing(terrain, x, z, 30),
    yaw: courseYaw(COURSE.indexOf(SEA_ARCH)),
    scale: ARCH_SCALE,
  };
}

function seaStack(terrain: Terrain, { x, z, heightM }: (typeof SEA_STACKS)[number]): Placing[] {
  return STACK_PARTS.map((part, index) => {
    const scale = (heightM * part.size) / TALL_ROCK_M;
    const at = footing(terrain, x + part.x * heightM, z + part.z * heightM, scale);
    return { asset: 'rock-tall', at, yaw: x + index, scale: [0.875 * scale, scale, scale], tint: '#b3a08f' };
  });
}

function summitFlag(terrain: Terrain): Placing {
  const onGrid = (value: number) => Math.round(value / terrain.cellM) * terrain.cellM;
  let top: Vec3 = [0, 0, 0];
  for (let x = onGrid(SUMMIT.x - SUMMIT_SEARCH_M); x <= SUMMIT.x + SUMMIT_SEARCH_M; x += terrain.cellM) {
    for (let z = onGrid(SUMMIT.z - SUMMIT_SEARCH_M); z <= SUMMIT.z + SUMMIT_SEARCH_M; z += terrain.cellM) {
      if (heightAt(terrain, x, z) > top[1]) top = [x, heightAt(terrain, x, z), z];
    }
  }
  return { asset: 'flag', at: footing(terrain, top[0], top[2], 0.7), scale: 2.5, tint: '#e8483f' };
}

export function landmarks(terrain: Terrain): WorldObject[] {
  const balloons = BALLOONS.map(({ at, tint }): Placing => ({ asset: 'balloon', at, scale: 1.25, tint }));
  const stacks = SEA_STACKS.flatMap((stack) => seaStack(terrain, stack));
  const boats = [boat(600, -565, 0.7, 1, 2), boat(575, -320, 2.4, 0, 2), boat(-390, -700, 2, 4, 2)];
  return [
    ...named('ring', rings()),
    ...named('sight', [
      ...lighthouse(terrain),
      seaArch(terrain),
      summitFlag(terrain),
      ...stacks,
      ...balloons,
      ...boats,
    ]),
    ...named('farm', farm(terrain)),
    ...named('beach', homeBeach(terrain)),
    ...named('camp', lakeCamp(terrain)),
  ];
}
