import { sql, type RawBuilder } from 'kysely';
import type { Db } from '#platform/db/kysely.ts';
import { searchVector } from '#platform/text-search.ts';
import { bucketMinutes } from '#rules/cards.ts';
import type { Searchable } from './word-index.ts';

const bucketCases = Object.entries(bucketMinutes).map(
  ([name, [over, upTo]]) =>
    sql`when duration_minutes > ${sql.lit(over)} and duration_minutes <= ${sql.lit(upTo)} then ${sql.lit(name)}`,
);

/** Each selects, as a `Searchable`, all that anyone could find. The triggers in the migration name the same sources. */
const sources = {
  cards: sql`
    select id, title, search::text,
      json_build_object(
        'type', 'card', 'card_type', card_type, 'duration', case ${sql.join(bucketCases, sql` `)} end,
        'language', language, 'provider', nullif(provider, '')
      ) as facets,
      to_jsonb(array(select skill_id from card_skills where card_id = cards.id)) as skill_ids,
      case when audience = 'chosen' then json_build_object(
        'person_ids', author_id || array(select person_id from card_people where card_id = cards.id),
        'group_ids', array(select group_id from card_groups where card_id = cards.id)
      ) end as audience
    from cards where status = 'published' and course_id is null`,
  people: sql`
    select id, name as title, job_title as search, json_build_object('type', 'person') as facets
    from people where status <> 'left'`,
  channels: sql`
    select id, name as title, search::text, json_build_object('type', 'channel') as facets, 'ask' as audience
    from channels where deleted_at is null`,
  groups: sql`
    select id, name as title, search::text, json_build_object('type', 'group') as facets, 'ask' as audience
    from groups where deleted_at is null`,
  skills: sql`
    select id, name as title, search::text, json_build_object('type', 'skill') as facets, alternative_labels as labels
    from skills where retired_at is null`,
  roles: sql`
    select id, title, search::text, json_build_object('type', 'job_role') as facets,
      to_jsonb(array(select skill_id from job_role_skills where role_id = job_roles.id and is_required)) as skill_ids
    from job_roles where is_adopted`,
  opportunities: sql`
    select id, title, search::text, json_build_object('type', kind) as facets, 'ask' as audience,
      to_jsonb(array(select skill_id from opportunity_skills where opportunity_id = opportunities.id)) as skill_ids
    from opportunities where status = 'published'`,
};

export type Source = keyof typeof sources;
const isSource = (name: string): name is Source => Object.hasOwn(sources, name);
export const sourceNames = Object.keys(sources).filter(isSource);

export const rowsAtOnce = 500;

export async function readSource(db: Db, source: Source, condition: RawBuilder<boolean>) {
  const { rows } = await sql<Searchable>`
    select * from (${sources[source]}) as item where ${condition} order by id limit ${rowsAtOnce}
  `.execute(db);
  // A person's own search column also has their address and employee id, which colleagues are not shown.
  return source === 'people'
    ? rows.map((row) => ({ ...row, search: searchVector(row.title, row.search) }))
    : rows;
}
