/** Fills the default world around its spawn point with players and objects. */
import { AVATARS, KIT } from '@wingyard/art/catalog';
import { MAX_EDIT_OBJECTS, type NewObject, type Spawn, type Vec3 } from '@wingyard/game';
import { seededRandom } from '@wingyard/net/testing';
import { type Bot, joinBot } from '../../../apps/server/src/bot.ts';
import type { Product } from '../browser/product.ts';

/** The players roam within this of the spawn point, and the objects stand outside it. */
const CLEARING_M = 15;
const OBJECTS_WITHIN_M = 120;
const TURN_EVERY_MS = 1500;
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

/** Players in every avatar, who walk, run and jump about until the returned function is called. */
export async function joinPlayers(product: Product, count: number): Promise<() => void> {
  const centre = await spawnPoint(product);
  const random = seededRandom(2);
  const bots: Bot[] = [];
  const timer = setInterval(() => {
    for (const bot of bots) wander(bot, centre, random);
  }, TURN_EVERY_MS);
  timer.unref();
  while (bots.length < count) {
    const avatar = AVATARS[bots.length % AVATARS.length]?.id;
    bots.push(await joinBot(product.url, { name: `Player ${bots.length + 1}`, avatar }));
  }
  return () => {
    clearInterval(timer);
    for (const bot of bots) bot.leave();
  };
}

function wander(bot: Bot, centre: Vec3, random: () => number): void {
  const [x, , z] = bot.state().me?.position ?? centre;
  const isFar = Math.hypot(centre[0] - x, centre[2] - z) > CLEARING_M / 2;
  const look = isFar ? Math.atan2(centre[0] - x, centre[2] - z) + random() - 0.5 : random() * FULL_TURN;
  bot.setControls({ forward: 1, look, run: random() < 0.2, jump: random() < 0.1 });
}
