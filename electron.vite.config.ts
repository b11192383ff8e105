import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const BUNDLED_LICENCES = { fileName: 'LICENSES.md' };

/** electron-vite declares `__dirname` in a chunk that mentions it. The package `open` declares it too, and would not load. */
const ownDirname = {
  name: 'own-dirname',
  transform: {
    filter: { id: /node_modules/, code: /^const __dirname =/m },
    handler: (code: string): string => code.replaceAll('__dirname', 'ownDirname'),
  },
};

export default defineConfig({
  main: {
    plugins: [ownDirname],
    build: {
      target: 'node20.19',
      license: BUNDLED_LICENCES,
      // Only native modules are loaded from node_modules. One bundled file loads several times faster than zod's many.
      externalizeDeps: { include: ['better-sqlite3-node20', 'bufferutil', 'utf-8-validate'], exclude: ['zod'] },
      rolldownOptions: {
        input: {
          index: 'src/core/index.ts',
          cli: 'src/main/cli/index.ts',
          desktop: 'src/main/desktop/index.ts',
          worker: 'src/main/jobs/worker.ts',
        },
        preserveEntrySignatures: 'allow-extension',
        // V8 compiles a module's `const` into the code that uses it, but reads a `var` or an export afresh each time.
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        output: {
          topLevelVar: false,
          // Flat, so that the worker and the renderer are at the same relative address from every chunk.
          chunkFileNames: '[name]-[hash].js',
        },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload is one CommonJS file that requires only `electron`.
      externalizeDeps: false,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    plugins: [react()],
    worker: { format: 'es' },
    build: {
      minify: true,
      license: BUNDLED_LICENCES,
      // The content policy allows no font from a data: address.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 5000,
    },
  },
});
