/** Fills the default world around its spawn point with players and objects. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { KIT } from '@wingyard/art/catalog';
import { MAX_EDIT_OBJECTS, type NewObject, type Spawn, type Vec3 } from '@wingyard/game';
import { seededRandom } from '@wingyard/net/testing';
import type { Product } from '../browser/product.ts';

/** The players roam within this of the spawn point, and the objects stand outside it. */
const CLEARING_M = 15;
const OBJECTS_WITHIN_M = 120;
const FULL_TURN = 2 * Math.PI;

export async function spawnPoint(product: Product): Promise<Vec3> {
  return (await product.call<{ spawn: Spawn }>('GET', '')).spawn.position;
}

/** Every piece of the kit in turn, at its natural size, evenly over a ring. */
export async function placeObjects(product: Product, count: number): Promise<void> {
  const [x, y, z] = await spawnPoint(product);
  const random = seededRandom(1);
  const objects = Array.from({ length: count }, (_, index): NewObject => {
    const { id, size } = KIT[index % KIT.length] as (typeof KIT)[number];
    const nearestM = CLEARING_M + Math.hypot(size[0], size[2]) / 2;
    const distanceM = Math.sqrt(nearestM ** 2 + random() * (OBJECTS_WITHIN_M ** 2 - nearestM ** 2));
    const bearing = random() * FULL_TURN;
    const position: Vec3 = [x + distanceM * Math.sin(bearing), y, z + distanceM * Math.cos(bearing)];
    return { asset: id, position, rotation: [0, random() * FULL_TURN, 0] };
  });
  for (let first = 0; first < count; first += MAX_EDIT_OBJECTS) {
    await product.call('POST', '/edits', { place: objects.slice(first, first + MAX_EDIT_OBJECTS) });
  }
}

/** Players who move about, from a process of their own, until the returned function is called. */
export async function joinPlayers(product: Product, count: number): Promise<() => Promise<void>> {
  const [x, , z] = await spawnPoint(product);
  const child = fork(new URL('./throng-process.ts', import.meta.url), [product.url, count, x, z].map(String));
  const exit = once(child, 'exit');
  const failure = exit.then(() => Promise.reject(new Error('The players could not join.')));
  await Promise.race([once(child, 'message'), failure]);
  return async () => {
    child.kill();
    await exit;
  };
}
