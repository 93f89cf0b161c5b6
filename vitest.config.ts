import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const conditions = ['@wingyard/source', 'node'];

const SERVER = 'apps/server/src/**/*.test.ts';
/** Files that replace modules, or set the page's globals, need a process each. The rest share one, which saves a minute. */
const ISOLATED = [
  'apps/web/src/{page/standing,page/frame-guard,page/download,social/*,voice/*}.test.ts',
  'apps/server/src/http/api/moderation.test.ts',
];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    // One more than the cores, since the cluster's tests mostly wait for leases to lapse.
    maxWorkers: availableParallelism() + 1,
    // A guard against hangs, not a measure of speed: some tests simulate many minutes of play.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'logic',
          include: [
            '{packages/*,apps/web,bench,fuzz}/src/**/*.test.ts',
            'examples/*/src/**/*.test.ts',
            'scripts/**/*.test.ts',
          ],
          exclude: [...ISOLATED, '**/node_modules/**'],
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
