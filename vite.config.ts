import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import pdfjs from 'pdfjs-dist/package.json' with { type: 'json' };
import { defineConfig, type Plugin } from 'vite';
import { plainEndpoints } from './vite.contract.ts';
import { standalone } from './vite.standalone.ts';
import { textsWithCode } from './vite.texts.ts';

/** Writes a `.gz` beside each script and style sheet, so the server never compresses them. */
export const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '.' }, bundle) {
    for (const [name, file] of Object.entries(bundle)) {
      if (!/\.(js|css)$/.test(name)) continue;
      writeFileSync(
        join(dir, `${name}.gz`),
        gzipSync(file.type === 'chunk' ? file.code : file.source),
      );
    }
  },
};

/** What PDF.js fetches for some documents: character maps, fonts that they only name, and decoders for scans. */
const pdfSupport: Plugin = {
  name: 'pdf-support',
  writeBundle({ dir = '.' }) {
    for (const folder of ['cmaps', 'standard_fonts', 'wasm'])
      cpSync(
        `node_modules/pdfjs-dist/${folder}`,
        join(dir, 'assets', `pdfjs-${pdfjs.version}`, folder),
        {
          recursive: true,
          filter: (path) => !/\.wasm$|quickjs/i.test(path),
        },
      );
  },
};

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        publicDir: false,
        build: {
          outDir: 'dist/server',
          target: 'node24',
          rolldownOptions: {
            input: [
              'src/server/cli/main.ts',
              'src/server/cli/serve.ts',
              'src/server/modules/detection/documents/pdf-worker.ts',
            ],
          },
        },
      }
    : {
        root: 'src/web',
        plugins: [react(), textsWithCode, plainEndpoints, precompress, pdfSupport, standalone()],
        build: {
          outDir: '../../dist/web',
          emptyOutDir: true,
          assetsInlineLimit: 0,
          // The first with `light-dark()`. Rewritten for older browsers, it does not follow Mantine's colour scheme.
          cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
          chunkSizeWarningLimit: 1000,
          reportCompressedSize: false,
          // What the shell and the home page need compresses far better as one file than as eighty.
          rolldownOptions: {
            checks: { ineffectiveDynamicImport: false },
            output: { codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] } },
          },
        },
        server: {
          host: '127.0.0.1',
          proxy: { '^/(api|live)/': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}` } },
        },
      },
);
