/**
 * The fixture for browser tests: the built server on a free port, and players to put in it.
 * The world is flat unless `serverOptions` asks for the island, which takes seconds longer to enter.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import type { RunningServer, ServerOptions } from '../../apps/server/src/index.ts';
import { LinkProxy } from './link-proxy.ts';
import { limitPainting } from './painting.ts';
import { Player } from './player.ts';

// Small, and at half resolution, because every pixel may be drawn in software.
const DEVICES = {
  desktop: { viewport: { width: 480, height: 320 }, deviceScaleFactor: 0.5 },
  phone: { viewport: { width: 320, height: 480 }, deviceScaleFactor: 0.5, hasTouch: true, isMobile: true },
};

/** The owner's key on every test's server. */
export const OWNER_TOKEN = 'owner-token-for-tests';

const built = (file: string) => import(new URL(`../../dist/${file}`, import.meta.url).href);

const PAINT_EVERY_MS = 3000;

interface OpenOptions {
  device?: keyof typeof DEVICES;
  /** Goes through this proxy instead of straight to the server. */
  link?: LinkProxy;
  path?: string;
  debug?: boolean;
  /** An owner's or builder's key, put in the link. */
  key?: string;
  /** More options for the page, such as `edit` or `edit&quality=high`. */
  query?: string;
  /** Runs before the page loads, to set up routes and init scripts. */
  prepare?(page: Page): Promise<unknown>;
}

export class World {
  /** Console errors, bad WebGL calls, uncaught exceptions and requests to other hosts. Any that is left fails the test. */
  readonly problems: string[] = [];
  /** The server's data folder, which outlasts a restart but not the test. */
  readonly data = mkdtempSync(join(tmpdir(), 'wingyard-e2e-'));
  private readonly browser: Browser;
  private readonly options: ServerOptions;
  private readonly paints: boolean;
  private readonly tolerated: RegExp[] = [];
  private readonly cleanUps: (() => unknown)[] = [];
  private server: RunningServer | undefined;

  constructor(browser: Browser, options: ServerOptions, paints = false) {
    this.paints = paints;
    this.browser = browser;
    this.options = options;
  }

  /** Starts the server: after `stopServer`, on the same port again. */
  async startServer(): Promise<void> {
    const { startServer } = await built('index.js');
    const usual = { logLevel: 'warn', start: 'flat', data: this.data, ownerToken: OWNER_TOKEN };
    this.server = await startServer({ ...usual, ...this.options, port: this.server?.port ?? 0 });
  }

  async stopServer(): Promise<void> {
    await this.server?.close();
  }

  get url(): string {
    return this.running.url;
  }

  /** Calls a route such as `/api/worlds/main/objects` as the owner, and gives the answer's JSON. Throws if refused. */
  async api(method: string, path: string, body?: unknown) {
    const isRaw = body instanceof Uint8Array || body instanceof FormData;
    const response = await fetch(`${this.url}${path}`, {
      method,
      headers: { Authorization: `Bearer ${OWNER_TOKEN}`, Connection: 'close' },
      body: isRaw ? (body as BodyInit) : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
    return text ? JSON.parse(text) : null;
  }

  async link(): Promise<LinkProxy> {
    const proxy = new LinkProxy();
    await proxy.listen(this.running.port);
    this.cleanUps.push(() => proxy.close());
    return proxy;
  }

  /** Opens the page in a browser profile of its own, at the welcome screen. */
  async open({ device = 'desktop', link, path = '/', debug, key, query, prepare }: OpenOptions = {}): Promise<Player> {
    const origin = link?.url ?? this.running.url;
    const context = await this.browser.newContext(DEVICES[device]);
    this.cleanUps.push(() => context.close());
    this.watch(context, origin);
    const page = await context.newPage();
    await context.addInitScript(limitPainting, this.paints ? PAINT_EVERY_MS : null);
    await prepare?.(page);
    const options = [query?.includes('quality=') ? '' : 'quality=low', debug && 'debug', query].filter(Boolean);
    await page.goto(`${origin}${path}?${options.join('&')}${key ? `#key=${key}` : ''}`);
    return this.adopt(page);
  }

  /** Opens another tab in the same browser profile. */
  async openBeside({ page }: Player, path: string): Promise<Player> {
    const tab = await page.context().newPage();
    await tab.goto(`${this.url}${path}?quality=low`);
    return this.adopt(tab);
  }

  async join(name: string, options?: OpenOptions): Promise<Player> {
    return (await this.open(options)).enter(name);
  }

  async adopt(page: Page): Promise<Player> {
    await page.waitForFunction(() => window.wingyard, null, { polling: 50 });
    return new Player(page, await page.context().newCDPSession(page));
  }

  /** A headless player: far cheaper than a page, where only one side needs to be seen. */
  async bot(name: string, avatar?: string, path = '') {
    const { joinBot } = await built('bot.js');
    const bot = await joinBot(this.running.url + path, { name, avatar });
    this.cleanUps.push(() => bot.leave());
    return bot;
  }

  /** Lets through console errors that the test itself causes. */
  tolerate(pattern: RegExp): void {
    this.tolerated.push(pattern);
  }

  async close(): Promise<void> {
    for (const cleanUp of this.cleanUps.reverse()) await cleanUp();
    await this.stopServer();
    rmSync(this.data, { recursive: true, force: true });
  }

  private get running(): RunningServer {
    if (!this.server) throw new Error('The server has not been started.');
    return this.server;
  }

  private watch(context: BrowserContext, origin: string): void {
    const checkHost = (url: string) => {
      if (new URL(url.replace(/^blob:/, '')).host !== new URL(origin).host)
        this.problems.push(`A request to another host: ${url}`);
    };
    context.on('request', (request) => checkHost(request.url()));
    context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
    context.on('weberror', (error) => this.problems.push(`Uncaught: ${error.error().stack}`));
    context.on('console', (message) => {
      const isExpected = this.tolerated.some((pattern) => pattern.test(message.text()));
      const isFault = message.type() === 'error' || message.text().includes('GL_INVALID');
      if (isFault && !isExpected) this.problems.push(`Console: ${message.text()}`);
    });
  }
}

export const test = base.extend<{ serverOptions: ServerOptions; paints: boolean; world: World }>({
  /** For tests about drawing: a frame is painted for real every few seconds. */
  paints: [false, { option: true }],
  serverOptions: [{}, { option: true }],
  world: async ({ browser, serverOptions, paints }, use) => {
    const world = new World(browser, serverOptions, paints);
    await world.startServer();
    await use(world);
    const problems = [...world.problems];
    await world.close();
    expect(problems).toEqual([]);
  },
});

export { expect };
