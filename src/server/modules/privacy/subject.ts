import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import type { Subject } from '#platform/personal-data.ts';

/** For someone who is already erased, and is known by nothing but their id. */
export const nameless = (id: number): Subject => ({
  id,
  names: [],
  addresses: [],
  keys: [],
  slugs: [],
});

/** All that a person has gone by. What is now someone else's is left out, so that erasing one never touches the other. */
export async function findSubject(
  ctx: Context,
  id: number,
): Promise<Subject & { hasNamesake: boolean }> {
  const { rows } = await sql<{ kind: string; value: string; isShared: boolean }>`
    with changes as (
      select change ->> 'field' as field, change ->> 'before' as value
      from audit_entries entry join audit_personal_values personal on personal.entry_id = entry.id,
        jsonb_array_elements(personal.details -> 'changes') change
      where entry.person_id = ${id}
    ),
    known (kind, value) as (
      select 'name', name from people where id = ${id} and erased_at is null
      union select 'name', name from former_person_names where person_id = ${id}
      union select 'address', email from people where id = ${id}
      union select 'address', address from mails where person_id = ${id}
      union select 'address', value from changes where field = 'email'
      union select 'key', lower(employee_id) from people where id = ${id}
      union select 'key', lower(employee_id) from former_person_names where person_id = ${id}
      union select 'key', user_name_key from scim_users where person_id = ${id}
      union select 'slug', handle from profiles where person_id = ${id}
      union select 'slug', slug from mentors where id = ${id}
    )
    select kind, value, case kind
      when 'name' then exists (select from people where id <> ${id} and erased_at is null and lower(name) = lower(value))
      when 'slug' then false
      else exists (select from people where id <> ${id} and (email = value or lower(employee_id) = value))
    end as is_shared
    from known where value <> ''
  `.execute(ctx.db);

  const own = (...kinds: string[]) =>
    rows
      .filter(({ kind, isShared }) => kinds.includes(kind) && !isShared)
      .map(({ value }) => value);
  return {
    id,
    names: own('name'),
    addresses: own('address'),
    keys: own('address', 'key'),
    slugs: own('slug'),
    hasNamesake: rows.some(({ kind, isShared }) => kind === 'name' && isShared),
  };
}
