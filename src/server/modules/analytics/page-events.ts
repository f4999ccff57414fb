import { sql } from 'kysely';
import { orgToday, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { inputRows } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import type { PageEvent } from '#rules/analytics.ts';
import { addDays } from '#rules/days.ts';
import { pageEventRetentionDays } from './settings.ts';

/** One person's count of one kind of page stops here each day, so that a script cannot swamp a figure. */
const mostInDay = 500;

export async function addPageEvents(
  { db }: Context,
  events: Tables['pageEvents'][],
): Promise<void> {
  await sql`
    insert into page_events (day, person_id, page, times)
    select day, person_id, page, sum(times)
    from ${inputRows(events, { day: 'date', personId: 'bigint', page: 'text', times: 'int' })}
    group by day, person_id, page
    on conflict (day, person_id, page) do update set times = least(page_events.times + excluded.times, ${mostInDay})
  `.execute(db);
}

export async function recordPageEvent(ctx: Context, { page }: { page: PageEvent }): Promise<void> {
  const personId = ctx.actor.id;
  if (personId === null || (await readSetting(ctx, pageEventRetentionDays)) === 0) return;
  await addPageEvents(ctx, [{ day: await orgToday(ctx), personId, page, times: 1 }]);
}

export const forgetPageEvents: Job = {
  name: 'analytics.forget-page-events',
  schedule: '7 3 * * *',
  async run(ctx) {
    const lastDay = addDays(await orgToday(ctx), -(await readSetting(ctx, pageEventRetentionDays)));
    await ctx.db.deleteFrom('pageEvents').where('day', '<=', lastDay).execute();
  },
};
