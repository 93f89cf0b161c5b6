import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // Takes the library from this checkout's source. A copy that installs the package needs no such line.
  resolve: { conditions: ['@wingyard/source', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: { target: 'es2022', chunkSizeWarningLimit: 4096, reportCompressedSize: false },
});
