import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#platform/context.ts';

/** Call it before an update. `coming` selects the `id`, `first_name`, `last_name` and `employee_id` that people are about to have. */
export async function keepFormerNames(ctx: Context, coming: RawBuilder<unknown>): Promise<void> {
  await sql`
    insert into former_person_names (person_id, name, employee_id, search, known_until)
    select id, name, people.employee_id, search, ${ctx.clock.now()}
    from people join (${coming}) as coming (id, first_name, last_name, employee_id) using (id)
    where (people.first_name, people.last_name, people.employee_id) is distinct from (coming.first_name, coming.last_name, coming.employee_id)
  `.execute(ctx.db);
}

/** A subquery for `people` with the `id`, `name`, `employee_id` and `search` that were on record at a moment. */
export const peopleKnownAt = (moment: Date) => sql<{
  id: number;
  name: string;
  employeeId: string | null;
}>`(
  select people.id, coalesce(former.name, people.name) as name, coalesce(former.search, people.search) as search,
    case when former.id is null then people.employee_id else former.employee_id end as employee_id
  from people left join (
    select distinct on (person_id) * from former_person_names where known_until > ${moment} order by person_id, id
  ) former on former.person_id = people.id
)`;
