import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { ageRunningJobs, findDamage } from '#testing/faults/damage.ts';
import { startTrellis } from '#testing/faults/running.ts';
import { startWorkload } from '#testing/faults/workload.ts';

const moments = [
  'completing',
  'applying',
  'assigning',
  'completing',
  'previewing',
  'applying',
  'assigning',
];
const kills = 20;

describe.concurrent.each([
  { on: 'the embedded database', settings: { DATABASE_URL: '' } },
  { on: 'PostgreSQL', settings: {} },
])('kill -9', ({ on, settings }) => {
  test.skipIf(on === 'PostgreSQL' && !process.env.TRELLIS_TEST_DATABASE_URL)(
    `on ${on}, twenty kills lose nothing that was acknowledged, and leave nothing half done or done twice`,
    async ({ expect, onTestFinished }) => {
      const trellis = await startTrellis(settings, onTestFinished);
      const { DATABASE_URL } = trellis.settings;
      const work = await startWorkload(trellis);

      for (let kill = 0; kill < kills; kill++) {
        await once(work.events, moments[kill % moments.length]);
        // So that the kills fall at different points of the work.
        await setTimeout((kill * 37) % 100);
        await trellis.server().stop('SIGKILL');
        if (DATABASE_URL) await ageRunningJobs(DATABASE_URL);
        await trellis.startAgain();
      }
      await work.finish();
      await trellis.server().stop();

      expect([...work.refusals]).toEqual(['no answer']);
      expect([...work.importFailures]).toEqual([]);
      expect(await findDamage(trellis.settings, work.acknowledged)).toEqual({});
    },
    1_800_000,
  );
});
