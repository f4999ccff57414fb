import { sql } from 'kysely';
import { orgToday } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { lockDirectory } from './directory.ts';
import { peopleChanged } from './events.ts';
import { recordHistory } from './history.ts';

export function setJobRoles(
  outer: Context,
  links: readonly { personId: number; jobRoleId: number | null }[],
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const { rows } = await sql<{ id: number }>`
      update people set job_role_id = input.job_role_id, version = version + 1
      from ${inputRows(links, { personId: 'bigint', jobRoleId: 'bigint' })}
      where people.id = input.person_id and people.job_role_id is distinct from input.job_role_id
      returning id
    `.execute(ctx.db);

    const personIds = rows.map(({ id }) => id);
    await recordHistory(ctx, personIds, await orgToday(ctx));
    await peopleChanged.publish(ctx, { personIds, leftIds: [] });
  });
}
