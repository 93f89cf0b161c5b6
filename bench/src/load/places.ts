/** Where on the island bots live, and where vehicles can set off from. */
import { halfExtentM, heightAt, SEA_LEVEL_M, type Spawn, type Vec3, type WorldPlan } from '@wingyard/game';
import type { Random } from '@wingyard/net';

const DRY_M = SEA_LEVEL_M + 1.5;
const STRIDE_M = 5;
const MAX_TRIES = 1_000_000;

/** How far ahead the ground must be this gentle, and how wide a way must be free of objects' origins. */
const NEEDS = {
  walker: { aheadM: 5, gradient: 0.5, clearM: 4 },
  car: { aheadM: 20, gradient: 0.12, clearM: 12 },
  plane: { aheadM: 130, gradient: 0.06, clearM: 16 },
};

export type Mover = keyof typeof NEEDS;

export function onGround({ terrain }: WorldPlan, x: number, z: number): Vec3 {
  return [x, heightAt(terrain, x, z), z];
}

export function isDry(island: WorldPlan, x: number, z: number): boolean {
  return heightAt(island.terrain, x, z) > DRY_M;
}

/** Any place on the island that suits, each as likely as another. */
export function findPlace(island: WorldPlan, mover: Mover, random: Random, isFree = (_: Vec3) => true): Spawn {
  const anywhere = () => (2 * random() - 1) * halfExtentM(island.terrain);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const place = { position: onGround(island, anywhere(), anywhere()), yaw: (2 * random() - 1) * Math.PI };
    if (suits(island, place, NEEDS[mover]) && isFree(place.position)) return place;
  }
  throw new Error(`The island has no more room for a ${mover}.`);
}

function suits(
  island: WorldPlan,
  { position, yaw }: Spawn,
  { aheadM, gradient, clearM }: (typeof NEEDS)[Mover],
): boolean {
  const way: Vec3[] = [];
  for (let metres = 0; metres <= aheadM; metres += STRIDE_M) {
    const point = onGround(island, position[0] + Math.sin(yaw) * metres, position[2] + Math.cos(yaw) * metres);
    const rise = Math.abs(point[1] - (way.at(-1) ?? point)[1]);
    if (point[1] <= DRY_M || rise > gradient * STRIDE_M) return false;
    way.push(point);
  }
  return way.every((point) => island.objects.every((object) => apart(object.position, point) > clearM));
}

export function apart(first: Readonly<Vec3>, second: Readonly<Vec3>): number {
  return Math.sqrt((first[0] - second[0]) ** 2 + (first[2] - second[2]) ** 2);
}
