import { setImmediate } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import { lockDirectory, peopleChanged, setJobRoles } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, inputRows, isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { followers } from './followers.ts';
import { titleKey } from './title-key.ts';

const peopleAtOnce = 2000;

/** Those of some people who do not have the role that their title is mapped to. */
const behind = (columns: RawBuilder<unknown>, isIncluded: RawBuilder<unknown>) => sql`
  select ${columns} from ${followers} as person join title_mappings on title_key = ${titleKey('person.job_title')}
  where ${isIncluded} and person.job_role_id is distinct from role_id
`;

/** Works from the present state, in short transactions, so that people can be edited meanwhile. */
async function applyMappings(ctx: Context): Promise<void> {
  const ids = await idsFrom(ctx.db, behind(sql`person.id`, sql`true`));
  for (let start = 0; start < ids.length; start += peopleAtOnce) {
    await transaction(ctx, (trx) => applyTo(trx, ids.slice(start, start + peopleAtOnce)));
    await setImmediate();
  }
}

async function applyTo(ctx: Context, personIds: number[]): Promise<void> {
  await lockDirectory(ctx);
  const { rows } = await sql<{
    personId: number;
    jobTitle: string;
    jobRoleId: number | null;
  }>`${behind(
    sql`person.id as person_id, person.job_title, role_id as job_role_id`,
    isAnyOf('person.id', personIds),
  )}`.execute(ctx.db);

  await ctx.db
    .deleteFrom('mappedPeople')
    .where(
      isAnyOf(
        'personId',
        rows.map(({ personId }) => personId),
      ),
    )
    .execute();
  await sql`
    insert into mapped_people (person_id, job_title, role_id)
    select * from ${inputRows(rows, { personId: 'bigint', jobTitle: 'text', jobRoleId: 'bigint' })}
    where job_role_id is not null
  `.execute(ctx.db);
  await setJobRoles(ctx, rows);
}

export const applyMappingsJob: Job<undefined> = {
  name: 'detection.apply-mappings',
  run: applyMappings,
};

/** A joiner, or someone with a new title, gets the role that was confirmed for that title. */
export const followTitles = peopleChanged.subscribe({
  name: 'detection.follow-titles',
  inTransaction: true,
  async run(ctx, { personIds }) {
    const { rows } = await sql`${behind(sql`1`, isAnyOf('person.id', personIds))} limit 1`.execute(
      ctx.db,
    );
    if (rows.length > 0) await enqueue(ctx, applyMappingsJob, undefined);
  },
});
