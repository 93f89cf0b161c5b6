/** The fixture for the examples' tests: one example, started by its own command, and pages to open on it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { limitPainting } from './painting.ts';

const COMMAND = fileURLToPath(new URL('../../scripts/example.js', import.meta.url));

interface Example {
  url: string;
  /** In a browser profile of its own. `prepare` runs before the page loads. */
  open(url?: string, device?: BrowserContextOptions, prepare?: (page: Page) => Promise<unknown>): Promise<Page>;
}

async function start(name: string) {
  const child = spawn(process.execPath, [COMMAND, name, '--port', '0']);
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  for await (const line of createInterface(child.stdout)) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url) return { url, stop: () => child.kill() && closed };
  }
  throw new Error(`${name} ended without a link:\n${log}`);
}

export const test = base.extend<{ exampleName: string; example: Example }>({
  exampleName: ['', { option: true }],
  example: async ({ browser, exampleName }, use) => {
    const { url, stop } = await start(exampleName);
    const contexts = [];
    const problems = [];
    await use({
      url,
      async open(address = url, device = { viewport: { width: 480, height: 320 } }, prepare = async () => {}) {
        const context = await browser.newContext({ deviceScaleFactor: 0.5, ...device });
        contexts.push(context);
        context.on('weberror', (error) => problems.push(`Uncaught: ${error.error().stack}`));
        context.on('request', (request) => {
          const isOurs = request
            .url()
            .replace(/^blob:/, '')
            .startsWith(url);
          if (!isOurs) problems.push(`A request to another host: ${request.url()}`);
        });
        await context.addInitScript(limitPainting, null);
        const page = await context.newPage();
        await prepare(page);
        await page.goto(address);
        return page;
      },
    });
    for (const context of contexts) await context.close();
    await stop();
    expect(problems).toEqual([]);
  },
});

export { expect };
