import { defineConfig } from 'vitest/config';

const conditions = ['@wingyard/source', 'node'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts', 'scripts/**/*.test.ts', 'bench/src/**/*.test.ts'],
    // The default leaves one core free, which on two halves the speed.
    maxWorkers: '100%',
    // A guard against hangs, not a measure of speed: some tests simulate many minutes of play.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
