import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/steps/browser.js';

const CHROMIUM_FLAGS = [
  // Software rendering everywhere, so that every machine runs the same tests.
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** These test input, the network and the interface, and run with WebGL's draw calls turned off. The rest draw for real. */
const UNPAINTED = /(chat|controls|lan|managing|moderating|reconnecting|senses|vehicles|voice)\.spec\.ts$/;

export default defineConfig({
  testDir: 'e2e',
  // One page that is drawn in software is all that two cores can take, but one that is not mostly waits.
  workers: 2,
  projects: [
    { name: 'painted', testIgnore: UNPAINTED, workers: 1 },
    { name: 'unpainted', testMatch: UNPAINTED, workers: 1 },
  ],
  forbidOnly: Boolean(process.env.CI),
  // Guards against hangs, not measures of speed: WebGL may be drawn in software on a busy machine.
  timeout: 120_000,
  expect: { timeout: 40_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findBrowser(process.env), args: CHROMIUM_FLAGS },
  },
});
