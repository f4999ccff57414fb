import { configDefaults, defineConfig } from 'vitest/config';
import type { Reporter } from 'vitest/node';

const failOnSkip: Reporter = {
  onTestRunEnd(modules) {
    const isEmbedded = !process.env.TRELLIS_TEST_DATABASE_URL;
    const skipped = modules
      .flatMap((module) => [...module.children.allTests('skipped')])
      .filter(({ name }) => !(isEmbedded && name.startsWith('on PostgreSQL, ')));
    if (skipped.length === 0) return;
    process.stderr.write(
      `Skipped tests fail this run: ${skipped.map((test) => test.fullName).join('; ')}\n`,
    );
    process.exitCode = 1;
  },
};

/** They start whole installations or load whole taxonomies. `npm test` leaves them to `npm test -- long`, to stay under ten minutes. */
const long = [
  'src/server/cli/{main,backup,processes}.test.ts',
  'src/server/app/{releases,backup/backup}.test.ts',
  'src/server/modules/operations/operations.test.ts',
  'src/server/modules/analytics/analytics.test.ts',
  'src/server/app/{erasure,installation}.test.ts',
  'src/server/modules/job-roles/import/**/*.test.ts',
  'src/server/modules/notifications/send-mail.test.ts',
  'src/server/modules/reports/{delivery,reports}.test.ts',
];
/** They kill and restart servers, and only `npm test -- faults` runs them. */
const faults = ['src/server/faults/*.test.ts'];
const length = process.env.TRELLIS_TEST_LENGTH;

export default defineConfig({
  test: {
    include: length === 'long' ? long : length === 'faults' ? faults : ['src/**/*.test.ts'],
    exclude: [
      ...configDefaults.exclude,
      ...(length === 'short' ? long : []),
      ...(length === 'faults' ? [] : faults),
    ],
    // Each worker starts one database and keeps it. Tests are kept apart by having an organisation each.
    isolate: false,
    // One more than the cores that we plan for, since some tests mostly wait for a server.
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default of one second is too short for a job on a busy machine.
    expect: { poll: { timeout: 60_000 } },
    globalSetup: 'src/server/testing/global-setup.ts',
    reporters: process.env.TRELLIS_NO_SKIPS ? ['default', failOnSkip] : ['default'],
  },
});
