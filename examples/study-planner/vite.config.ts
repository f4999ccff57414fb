import { federation } from '@module-federation/vite';
import { defineConfig } from 'vite';

/** Trellis lends its own React, so the remote carries none. */
const borrowed = { singleton: true, import: false } as const;

export default defineConfig({
  base: './',
  plugins: [
    federation({
      name: 'study_planner',
      filename: 'remoteEntry.js',
      exposes: { './Page': './Page.tsx', './Widget': './Widget.tsx' },
      shared: { react: borrowed, 'react/jsx-runtime': borrowed },
      dts: false,
    }),
  ],
  // A remote has no page of its own.
  build: { rolldownOptions: { input: {} } },
});
