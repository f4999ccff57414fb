import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#platform/context.ts';

/**
 * Dates what has changed about some people. Call it after updating them, in the same transaction.
 *
 * A change takes effect today, unless the person's own dates say when: joining and rejoining follow the
 * hire date, and leaving follows the leave date.
 */
export async function recordHistory(
  ctx: Context,
  personIds: RawBuilder<unknown> | readonly number[],
  today: string,
): Promise<void> {
  const ids = Array.isArray(personIds) ? sql`select unnest(${personIds}::bigint[])` : personIds;
  await sql`
    with known as (
      select distinct on (person_id, fact) person_id, fact, value_id, status, effective_on
      from person_facts where person_id in (${ids})
      order by person_id, fact, id desc
    ),
    changed as materialized (
      select person.id, current.fact, current.value_id, current.status, person.hire_date, person.leave_date,
        person.version = 1 as is_new, known.status as old_status, known.effective_on as old_since
      from people person
      cross join lateral (values
        ('manager', person.manager_id, null), ('unit', person.unit_id, null),
        ('job_role', person.job_role_id, null), ('location', person.location_id, null),
        ('status', null, person.status)
      ) as current (fact, value_id, status)
      left join known on known.person_id = person.id and known.fact = current.fact
      where person.id in (${ids})
        and (current.value_id, current.status) is distinct from (known.value_id, known.status)
    )
    insert into person_facts (person_id, fact, value_id, status, effective_on, recorded_at)
    select id, fact, value_id, status, effective_on, ${ctx.clock.now()} from (
      -- Someone who is first seen as a leaver, or on leave, was at work before that.
      select 1 as step, id, fact, value_id, 'active' as status, hire_date as effective_on
      from changed where is_new and status <> 'active' and hire_date is not null
      union all
      select 2, id, fact, value_id, status, coalesce(
        case
          when status = 'left' then leave_date + 1
          when status = 'on_leave' then null
          when is_new or (old_status = 'left' and hire_date >= old_since) then hire_date
        end,
        ${today}::date
      )
      from changed
    ) as facts
    order by step
  `.execute(ctx.db);
}
