import { sql, type Selectable } from 'kysely';
import { getCareerSummary } from '#contract/career.ts';
import { notify } from '#modules/notifications/api.ts';
import { foundBy, mayBrowse, openCatalogue } from '#modules/opportunities/api.ts';
import { loadActor } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { asPerson, transaction, type Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { byName } from '#platform/db/sql.ts';
import type { Job, NotificationKind } from '#platform/module.ts';
import { searchPath } from '#rules/career-search.ts';

const batchSize = 200;
/** Something that is being published now is dated before it commits, and would otherwise be missed. */
const settlingMinutes = 1;

export const searchHasFinds: NotificationKind<{ name: string; title: string; total: number }> = {
  key: 'searchHasFinds',
  mail: 'daily',
  access: getCareerSummary.access,
  feature: 'careerGrowth',
};

/** Runs the search as its owner would, so it finds nothing that they could not see or have dismissed. */
async function announce(outer: Context, search: Selectable<Tables['savedSearches']>, upTo: Date) {
  const { id, personId, type, name, filters, checkedAt } = search;
  const ctx = asPerson({ ...outer, actor: await loadActor(outer, personId) }, personId);
  if (!(await mayBrowse(ctx, type))) return;
  const { rows } = await sql<{ title: string; total: number }>`
    select title, count(*) over () as total ${await foundBy(ctx, await openCatalogue(ctx, type), { ...filters, bucket: 'all' })}
      and item.listed_at > ${checkedAt} and item.listed_at <= ${upTo} and not item.is_applied
    order by score desc nulls last, ${byName('title')} limit 1
  `.execute(ctx.db);
  for (const best of rows)
    await notify(outer, searchHasFinds, {
      key: `${id} ${checkedAt.toISOString()}`,
      to: [personId],
      params: { name, ...best },
      path: searchPath(type, { ...filters, sort: 'newest' }),
    });
}

export const announceFinds: Job = {
  name: 'career.announce-finds',
  schedule: '40 */3 * * *',
  async run(outer) {
    const upTo = fromNow(outer.clock, -settlingMinutes, 'minutes');
    const due = outer.db
      .selectFrom('savedSearches')
      .selectAll()
      .where('notifies', '=', true)
      .where('checkedAt', '<', upTo)
      .orderBy('id')
      .limit(batchSize);
    for (let batch = await due.execute(); batch.length > 0; batch = await due.execute())
      for (const search of batch)
        await transaction(outer, async (ctx) => {
          await announce(ctx, search, upTo);
          await ctx.db
            .updateTable('savedSearches')
            .set({ checkedAt: upTo })
            .where('id', '=', search.id)
            .execute();
        });
  },
};
