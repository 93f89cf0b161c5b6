import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/steps/browser.js';

/** The first two take a second in every new profile. This list replaces Playwright's own, so the rest are from that. */
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

export const CHROMIUM_FLAGS = [
  // Software rendering everywhere, so that every machine runs the same tests.
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--allow-loopback-in-peer-connection',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${UNWANTED_FEATURES.join(',')}`,
];

export default defineConfig({
  testDir: 'e2e',
  // Two keep two cores busy. A third makes the run longer, since a page works for as long as its test takes.
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Guards against hangs, not measures of speed: WebGL may be drawn in software on a busy machine.
  timeout: 120_000,
  expect: { timeout: 40_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findBrowser(process.env), args: CHROMIUM_FLAGS },
  },
});
