import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['src/index.ts', 'src/browser.ts', 'src/node.ts', 'src/testing.ts'],
  platform: 'neutral',
  target: 'es2023',
  dts: true,
  deps: { neverBundle: [/^node:/], onlyBundle: [] },
});
