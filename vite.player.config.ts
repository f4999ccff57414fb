import { defineConfig } from 'vite';
import { precompress } from './vite.config.ts';

/** The page that runs SCORM courses on the content origin. */
export default defineConfig({
  root: 'src/player',
  base: './',
  plugins: [precompress],
  build: {
    outDir: '../../dist/player',
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
  },
});
