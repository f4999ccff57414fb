import { defineConfig } from 'vitest/config';
import type { Reporter } from 'vitest/node';

const failOnSkip: Reporter = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    if (skipped.length === 0) return;
    process.stderr.write(
      `Skipped tests fail this run: ${skipped.map((test) => test.fullName).join('; ')}\n`,
    );
    process.exitCode = 1;
  },
};

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    // Each worker starts one database and keeps it. Tests are kept apart by having an organisation each.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    globalSetup: 'src/server/testing/global-setup.ts',
    reporters: process.env.TRELLIS_NO_SKIPS ? ['default', failOnSkip] : ['default'],
  },
});
