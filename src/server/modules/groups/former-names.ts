import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';

/** Call it before a group is given this name. */
export async function keepFormerName({ db, clock }: Context, id: number, name: string) {
  await sql`
    insert into former_group_names (group_id, name, known_until)
    select id, name, ${clock.now()} from groups where id = ${id} and name <> ${name}
  `.execute(db);
}

/** What the row of `groups` was called at a moment. */
export const groupNameAt = (moment: Date) => sql<string>`coalesce(
  (select name from former_group_names where group_id = groups.id and known_until > ${moment} order by id limit 1), groups.name
)`;
