import type { Browser, BrowserContextOptions } from '@playwright/test';
import type { Vec3 } from '@wingyard/game';
import { type Bot, joinBot } from '../../../apps/server/src/bot.ts';
import type { Product } from '../browser/product.ts';
import { Tab } from '../browser/tab.ts';

/** A new default world, with the bots and the page that one scene puts in it. */
export class Studio {
  private readonly browser: Browser;
  private readonly product: Product;
  private readonly cleanUps: (() => unknown)[] = [];

  constructor(browser: Browser, product: Product) {
    this.browser = browser;
    this.product = product;
  }

  /** Whoever joins next starts here. */
  async startAt(position: Vec3, yaw: number): Promise<void> {
    await this.product.call('POST', '/edits', { spawn: { position, yaw } });
  }

  async bot(name: string, avatar: string): Promise<Bot> {
    const bot = await joinBot(this.product.url, { name, avatar });
    this.cleanUps.push(() => bot.leave());
    return bot;
  }

  /** Enters as someone who has been here before, and so gets no hints. */
  async enter(device: BrowserContextOptions, options: string): Promise<Tab> {
    const { url } = this.product;
    const localStorage = [{ name: 'wingyard.hints', value: 'false' }];
    const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
    const tab = await Tab.open(this.browser, `${url}/?${options}`, { ...device, storageState });
    this.cleanUps.push(() => tab.close());
    await tab.enter('Robin');
    await tab.frames(120);
    return tab;
  }

  async close(): Promise<void> {
    for (const cleanUp of this.cleanUps) await cleanUp();
  }
}
