/** Plays each scene in the built product, and saves what the page shows into docs/screenshots. */
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { withProduct } from '../browser/product.ts';
import { type Tab, withBrowser } from '../browser/tab.ts';
import { SCENES, type Scene } from './scenes.ts';
import { Studio } from './studio.ts';

const FOLDER = fileURLToPath(new URL('../../../docs/screenshots', import.meta.url));
const WEBP = { quality: 86, smartSubsample: true };

/** The page plays at full speed without painting. Here it paints one frame and stands still. */
async function photograph({ page }: Tab): Promise<Buffer> {
  await page.evaluate(async () => {
    window.probe.isPainting = true;
    await new Promise(requestAnimationFrame);
    window.probe.held = [];
  });
  return page.screenshot();
}

function take(browser: Browser, scene: Scene): Promise<Buffer> {
  return withProduct(async (product) => {
    const studio = new Studio(browser, product);
    try {
      return await photograph(await scene(studio));
    } finally {
      await studio.close();
    }
  });
}

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SCENES.keys()];
const unknown = names.find((name) => !SCENES.has(name));
if (unknown !== undefined) {
  console.error(`There is no screenshot "${unknown}". Try: ${[...SCENES.keys()].join(', ')}.`);
  process.exit(1);
}
await mkdir(FOLDER, { recursive: true });
await withBrowser(async (browser) => {
  for (const name of names) {
    const file = join(FOLDER, `${name}.webp`);
    await sharp(await take(browser, SCENES.get(name) as Scene))
      .webp(WEBP)
      .toFile(file);
    console.log(`Saved ${file}`);
  }
});
