import { defineConfig } from 'tsdown';

// The workspaces are bundled from source. Only the root package's dependencies stay outside.
export default defineConfig({
  entry: [
    'apps/server/src/index.ts',
    'apps/server/src/bot.ts',
    'apps/server/src/cli.ts',
    'apps/server/src/assets/check-process.ts',
    'apps/server/src/store/sqlite/sqlite-worker.ts',
    'apps/server/src/store/postgres/postgres-worker.ts',
  ],
  tsconfig: 'apps/server/tsconfig.json',
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: true,
  // The page is built into dist/web at the same time.
  clean: false,
  deps: { onlyBundle: [] },
  inputOptions: { resolve: { conditionNames: ['@wingyard/source', 'node', 'import', 'default'] } },
});
