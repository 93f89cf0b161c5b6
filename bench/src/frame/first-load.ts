/** The bytes that a phone moves from opening the link to walking. */
import type { Browser } from '@playwright/test';
import type { Product } from '../browser/product.ts';
import { Tab } from '../browser/tab.ts';
import { countingProxy } from './counting-proxy.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const WALK_M = 3;
/** Downloads that walking does not wait for are counted too, until none has ended for this long. */
const QUIET_MS = 2000;

export async function measureFirstLoad(browser: Browser, product: Product): Promise<number> {
  const proxy = await countingProxy(product.url);
  try {
    const tab = await Tab.open(browser, proxy.url, PHONE);
    await tab.enter('Newcomer');
    const startZ = (await tab.state()).me?.position[2] ?? 0;
    await tab.page.touchscreen.tap(PHONE.viewport.width / 2, PHONE.viewport.height * 0.65);
    await tab.until(({ me }, goalZ) => me !== null && me.position[2] > goalZ, startZ + WALK_M);
    await untilQuiet(tab);
    const bytes = proxy.bytes();
    await tab.close();
    return bytes;
  } finally {
    proxy.close();
  }
}

async function untilQuiet({ page }: Tab): Promise<void> {
  const isAnotherDone = () => page.waitForEvent('requestfinished', { timeout: QUIET_MS }).then(Boolean, () => false);
  while (await isAnotherDone());
}
