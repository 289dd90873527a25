import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const fromRoot = (path: string): string => resolve(import.meta.dirname, path);

/** Each `*.node-worker.ts` is an entry of its own, built beside the command so that it can be started by name. */
const nodeWorkers = Object.fromEntries(
  readdirSync(fromRoot('src/app'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.node-worker.ts'))
    .map((file) => [basename(file, '.ts'), fromRoot(`src/app/${file}`)]),
);

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { '@': fromRoot('src') } },
  worker: { format: 'es' },
  builder: {},
  environments: {
    client: {
      // The CSP allows no data: fonts or scripts, so nothing is inlined.
      build: { outDir: 'dist/browser', assetsInlineLimit: 0, reportCompressedSize: false },
    },
    ssr: {
      build: {
        outDir: 'dist/node',
        target: 'node20',
        copyPublicDir: false,
        rolldownOptions: {
          input: { cli: fromRoot('src/app/cli/main.ts'), ...nodeWorkers },
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
