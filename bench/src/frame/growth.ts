/** Whether a page keeps anything of those who came and went, and of what was placed and removed. */
import type { Browser } from '@playwright/test';
import { AVATARS, KIT } from '@wingyard/art/catalog';
import type { Vec3 } from '@wingyard/game';
import { joinBot } from '../../../apps/server/src/bot.ts';
import type { Product } from '../browser/product.ts';
import { Tab } from '../browser/tab.ts';
import { type HeapSize, heapSize } from './heap-size.ts';
import { spawnPoint } from './throng.ts';

export const VISITS_PER_ROUND = 200;
/** The first round loads models and shaders, which the page keeps on purpose. */
const ROUNDS = 4;
const SCREEN = { viewport: { width: 844, height: 390 } };
/** Visitors who are there at once. The same ones return, since each new one would rightly leave one more ghost. */
const VISITORS = 10;
const OWN_RETURNS_PER_ROUND = 5;
const SETTLING_FRAMES = 400;
const ASSETS = [...KIT.map(({ id }) => id), 'car', 'plane'];

export interface Holdings extends HeapSize {
  gpuObjects: number;
  domNodes: number;
}

/** What the page holds at the start, and after each round. */
export async function measureGrowth(browser: Browser, product: Product): Promise<Holdings[]> {
  const spawn = await spawnPoint(product);
  const tab = await Tab.open(browser, `${product.url}/?quality=medium`, SCREEN);
  await tab.enter('Watcher');
  const holdings = [await holdingsOf(tab)];
  for (let round = 0; round < ROUNDS; round++) {
    for (let count = 0; count < OWN_RETURNS_PER_ROUND; count++) {
      await tab.leave();
      await tab.enter('Watcher');
    }
    for (let first = 0; first < VISITS_PER_ROUND; first += VISITORS) await visitTogether(tab, product, spawn, first);
    holdings.push(await holdingsOf(tab));
  }
  await tab.close();
  return holdings;
}

/** The page must draw every visitor and every object before they go. */
async function visitTogether(tab: Tab, product: Product, [x, y, z]: Vec3, first: number): Promise<void> {
  const { objects } = await tab.state();
  const visits = Array.from({ length: VISITORS }, async (_, visitor) => {
    const avatar = AVATARS[visitor % AVATARS.length]?.id;
    const bot = await joinBot(product.url, {
      name: `Visitor ${first + visitor}`,
      avatar,
      secret: `visitor-${visitor}`,
    });
    const object = { asset: ASSETS[(first + visitor) % ASSETS.length], position: [x + 3 * visitor - 15, y, z + 30] };
    const { id } = await product.call<{ id: string }>('POST', '/objects', object);
    return { bot, id };
  });
  const visitors = await Promise.all(visits);
  await untilDrawn(tab, VISITORS, objects + VISITORS);
  for (const { bot } of visitors) bot.leave();
  await product.call('POST', '/edits', { remove: visitors.map(({ id }) => id) });
  await untilDrawn(tab, 0, objects);
}

async function untilDrawn(tab: Tab, players: number, objects: number): Promise<void> {
  await tab.until(
    (state, wanted) =>
      state.objects === wanted.objects &&
      state.players.filter(({ status, visible }) => visible && status !== 'ghost').length === wanted.players,
    { players, objects },
  );
  await tab.frames(3);
}

async function holdingsOf(tab: Tab): Promise<Holdings> {
  const { session, page } = tab;
  await tab.frames(SETTLING_FRAMES);
  // Buffers are freed a moment after the collection that finds them.
  await session.send('HeapProfiler.collectGarbage');
  await tab.frames(30);
  const heap = await heapSize(session);
  const { nodes } = await session.send('Memory.getDOMCounters');
  const gpuObjects = await page.evaluate(() => window.probe.gpuObjects);
  return { gpuObjects, ...heap, domNodes: nodes };
}
