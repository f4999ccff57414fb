import { join } from 'node:path';
import { build, type Plugin } from 'vite';

/** Builds what shares no code with the application into its `i` folder, where addresses never change. */
export function standalone(): Plugin {
  return {
    name: 'standalone',
    async writeBundle({ dir = '.' }, bundle) {
      const outDir = join(dir, 'i');
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
      await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        // Its name holds a hash of all the application, so the worker differs whenever that does.
        define: { APPLICATION_SCRIPT: JSON.stringify(`/${entry?.fileName}`) },
        build: {
          outDir,
          rolldownOptions: {
            input: 'src/web/app/installed/worker.ts',
            output: { format: 'iife', entryFileNames: 'sw-lxp.js' },
          },
        },
      });
      await build({
        root: 'examples/study-planner',
        logLevel: 'warn',
        build: { outDir: join(outDir, 'study-planner'), emptyOutDir: true },
      });
    },
  };
}
