import { defaultClientConditions, defineConfig } from 'vite';
import { gameAssets } from './game-assets.config.ts';

const devServer = process.env.WINGYARD_DEV_SERVER;

export default defineConfig({
  base: '/',
  plugins: [gameAssets()],
  resolve: { conditions: ['@wingyard/source', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    // Three.js and Jolt are each one large script.
    chunkSizeWarningLimit: 1100,
  },
  server: {
    host: '127.0.0.1',
    // The Host header is kept, because the server checks a socket's Origin against it.
    proxy: devServer
      ? {
          '/socket': { target: devServer, ws: true },
          '/pair': { target: devServer, ws: true },
          '/api': { target: devServer },
          '/healthz': { target: devServer },
        }
      : undefined,
  },
});
