import { sql } from 'kysely';
import type { TitleMapping } from '#contract/job-titles.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { inputRows, isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import { invalidField } from '#platform/problem.ts';
import { applyMappingsJob } from './apply-mappings.ts';
import { surveyTitles } from './list-titles.ts';
import { titleKey } from './title-key.ts';

export async function mapJobTitles(ctx: Context, { mappings }: { mappings: TitleMapping[] }) {
  const roleIds = new Set(mappings.flatMap(({ roleId }) => roleId ?? []));
  const known = await ctx.db
    .selectFrom('jobRoles')
    .select('id')
    .where(isAnyOf('id', [...roleIds]))
    .execute();
  if (known.length < roleIds.size) throw invalidField('mappings', 'unknownItem');
  return saveMappings(ctx, mappings, 'replace');
}

export async function confirmClearTitles(ctx: Context) {
  const { titles } = await surveyTitles(ctx);
  const clear = titles.flatMap(({ title, roleId, state }) =>
    state === 'clear' ? [{ title, roleId }] : [],
  );
  // Another administrator may have decided one of them since the survey.
  return saveMappings(ctx, clear, 'keep');
}

/** People get their roles in a job, since there can be very many. */
function saveMappings(outer: Context, mappings: TitleMapping[], earlier: 'replace' | 'keep') {
  const input = inputRows(
    mappings.map((mapping, place) => ({ ...mapping, place })),
    { title: 'text', roleId: 'bigint', place: 'integer' },
  );
  const onConflict =
    earlier === 'keep'
      ? sql`nothing`
      : sql`update set role_id = excluded.role_id, confirmed_at = excluded.confirmed_at`;
  return transaction(outer, async (ctx) => {
    const { numAffectedRows } = await sql`
      insert into title_mappings (title_key, role_id, confirmed_at)
      select distinct on (1) ${titleKey('title')}, role_id, ${ctx.clock.now()}::timestamptz from ${input} order by 1, place desc
      on conflict (title_key) do ${onConflict}
    `.execute(ctx.db);
    const titles = Number(numAffectedRows);
    if (titles > 0) {
      await recordAudit(ctx, 'job_role.titles_mapped', { details: { jobTitles: titles } });
      await enqueue(ctx, applyMappingsJob, undefined);
    }
    return { titles };
  });
}
