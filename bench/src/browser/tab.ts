/** Chromium, and a page in it that is played with real input. */
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, type BrowserContextOptions, type CDPSession, chromium, type Page } from '@playwright/test';
import { installProbe } from './probe.ts';

const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
/** A guard against hangs. One frame in software can take seconds. */
const TIMEOUT_MS = 180_000;
const POLL_MS = 20;
/** tsx wraps named functions in this, and those sent to a page take the wrapper along. */
const NAME_SHIM = 'globalThis.__name = (named) => named';

/** The part of `window.wingyard.state()` that is read here. */
interface PageState {
  connection: string;
  me: { position: [number, number, number]; yaw: number; vehicle: number | null } | null;
  players: { name: string; visible: boolean; status: string }[];
  objects: number;
  render: { frame: number; calls: number; triangles: number };
}

declare global {
  interface Window {
    wingyard: { state(): PageState };
  }
}

export async function withBrowser<Result>(use: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH, args: CHROMIUM_FLAGS });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

export class Tab {
  readonly page: Page;
  readonly session: CDPSession;

  /** In a new profile, so with a cold cache. */
  static async open(browser: Browser, url: string, device: BrowserContextOptions): Promise<Tab> {
    const page = await browser.newPage(device);
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', (error) => console.error(`The page threw ${error.stack}`));
    await page.addInitScript(NAME_SHIM);
    await page.addInitScript(installProbe);
    await page.goto(url);
    return new Tab(page, await page.context().newCDPSession(page));
  }

  private constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
  }

  state(): Promise<PageState> {
    return this.page.evaluate(() => window.wingyard.state());
  }

  /** `holds` runs in the page, so it may use nothing but its arguments. */
  async until<Given>(holds: (state: PageState, given: Given) => boolean, given?: Given): Promise<void> {
    // Playwright's own polling would evaluate the text inside the page, which its content security policy forbids.
    const check = `(${holds})(window.wingyard.state(), ${JSON.stringify(given)})`;
    const deadlineMs = performance.now() + TIMEOUT_MS;
    while (!(await this.page.evaluate(check))) {
      if (performance.now() > deadlineMs) throw new Error(`The page never came to ${holds}.`);
      await sleep(POLL_MS);
    }
  }

  async frames(count: number): Promise<void> {
    await this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  press(button: string): Promise<void> {
    return this.page.getByRole('button', { name: button, exact: true }).click();
  }

  async enter(name: string): Promise<void> {
    await this.page.getByLabel('Name').fill(name);
    await this.press('Enter');
    await this.until(({ connection }) => connection === 'online');
  }

  async leave(): Promise<void> {
    await this.press('Menu');
    await this.press('Leave');
  }

  /** With the mouse, from the middle of the page. */
  async drag(acrossPx: number, downPx: number): Promise<void> {
    const { mouse } = this.page;
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    await mouse.move(width / 2, height / 2);
    await mouse.down();
    await mouse.move(width / 2 + acrossPx, height / 2 + downPx, { steps: 8 });
    await mouse.up();
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
