/** A Chromium that treats hidden tabs as a user's does. Playwright's own keeps every page visible and its timers fast. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { WebSocket, WebSocketServer } from 'ws';
import { CHROMIUM_FLAGS } from '../../playwright.config.ts';
import { findBrowser } from '../../scripts/steps/browser.js';

/** Timers slow to once a minute after a second, where they would after five minutes. */
const THROTTLE_AT_ONCE = '--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/1';
const FLAGS = ['--headless', '--no-sandbox', '--remote-debugging-port=0', '--window-size=500,460', THROTTLE_AT_ONCE];

export async function openEverydayBrowser() {
  const profile = mkdtempSync(join(tmpdir(), 'wingyard-profile-'));
  const flags = [...CHROMIUM_FLAGS, ...FLAGS, `--user-data-dir=${profile}`, 'about:blank'];
  const child = spawn(findBrowser(process.env) ?? chromium.executablePath(), flags, {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // Its helper processes outlive it and still write to the profile. They share its stderr, which closes with the last.
  const exited = once(child, 'close');
  const proxy = await withoutFocusEmulation(await debuggingAddress(child.stderr));
  child.stderr.resume();
  const browser = await chromium.connectOverCDP(`ws://127.0.0.1:${proxy.address().port}`, { noDefaults: true });
  return {
    context: browser.contexts()[0],
    async close() {
      await browser.close();
      proxy.close();
      child.kill();
      await exited;
      rmSync(profile, { recursive: true, force: true });
    },
  };
}

async function debuggingAddress(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const [address] = /ws:\/\/\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('Chromium ended without a debugging address.');
}

/** Passes on Playwright's commands, but not its wish that every page count as focused, which has no option. */
async function withoutFocusEmulation(address: string): Promise<WebSocketServer> {
  const browser = new WebSocket(address);
  const proxy = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await Promise.all([once(browser, 'open'), once(proxy, 'listening')]);
  proxy.on('connection', (playwright) => {
    playwright.on('message', (text) => {
      const command = JSON.parse(String(text));
      if (command.method === 'Emulation.setFocusEmulationEnabled') command.params.enabled = false;
      browser.send(JSON.stringify(command));
    });
    browser.on('message', (text) => playwright.send(String(text)));
    playwright.on('close', () => browser.close());
  });
  return proxy;
}
