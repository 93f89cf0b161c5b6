import { defineConfig } from 'vitest/config';

const conditions = ['@wingyard/source', 'node'];

const SERVER = 'apps/server/src/**/*.test.ts';
/** Files that replace modules, or fill the page's own, need a process each. The rest share one, which saves a minute. */
const ISOLATED = ['apps/web/src/**/*.test.ts', 'apps/server/src/http/api/moderation.test.ts'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    // The default leaves one core free, which on two halves the speed.
    maxWorkers: '100%',
    // A guard against hangs, not a measure of speed: some tests simulate many minutes of play.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'logic',
          include: ['packages/*/src/**/*.test.ts', 'scripts/**/*.test.ts', 'bench/src/**/*.test.ts'],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'server',
          include: [SERVER],
          exclude: ISOLATED,
          globalSetup: 'apps/server/src/cli/bundle.fixture.ts',
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
