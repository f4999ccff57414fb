import { sql } from 'kysely';
import { fromNow } from '#platform/clock.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { limits } from '#rules/limits.ts';
import { unpackPackage } from './import-package.ts';

const importDays = 7;

/** Forgets old imports and traces, and takes up imports that an outage outlasted. */
export const tidyUp: Job = {
  name: 'scorm.tidy-up',
  schedule: '41 * * * *',
  async run(ctx) {
    const { db, clock } = ctx;
    const old = fromNow(clock, -importDays, 'days');
    await db.deleteFrom('scormImports').where('createdAt', '<', old).execute();
    await db
      .deleteFrom('scormPackages')
      .where('state', '=', 'failed')
      .where('createdAt', '<', old)
      .execute();
    await sql`delete from scorm_traces where visited_at < ${fromNow(clock, -limits.scormTraceDays, 'days')}`.execute(
      db,
    );

    const stuck = await db
      .selectFrom('scormPackages')
      .select('id')
      .where('state', 'in', ['waiting', 'unpacking'])
      .where('createdAt', '<', fromNow(clock, -10, 'minutes'))
      .execute();
    for (const { id } of stuck) await enqueue(ctx, unpackPackage, { packageId: id });
  },
};
