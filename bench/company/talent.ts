import { searchVector } from '#platform/text-search.ts';
import { seededRandom } from '../../src/server/sample/random.ts';
import type { Sql } from '../organisation.ts';
import { skewed, within, type Size } from './size.ts';
import { textOf, vocabulary } from './words.ts';

/** Skills and roles with names and descriptions. Each role needs about 40 skills, half of them required, as in ESCO. */
export async function fillTaxonomy(sql: Sql, size: Size): Promise<void> {
  const random = seededRandom(14);
  const named = (count: number, firstWord: number) =>
    JSON.stringify(
      Array.from({ length: count }, (_, index) => {
        const name = `${textOf(random, 1 + random.below(2))} ${vocabulary[firstWord + index]}`;
        const description = textOf(random, 25);
        return { name, description, search: searchVector(name, description) };
      }),
    );
  const sent = 'jsonb_to_recordset($1) as sent (name text, description text, search text)';
  await sql(
    `insert into skills (name, name_key, description, alternative_labels, search) select name, name, description, '{}', search::tsvector from ${sent}`,
    [named(size.skills, 1000)],
  );
  await sql(
    `insert into job_roles (title, description, alternative_labels, search, is_adopted) select name, description, '{}', search::tsvector, true from ${sent}`,
    [named(size.roles, 20_000)],
  );
  await sql(`
    update job_roles set family = 'Family ' || id % 30;
    insert into related_skills select id, id + 1 - 2 * ((id + 1) % 2) from skills where id % 4 in (1, 2);
    insert into job_role_skills select id, ${skewed(size.skills, 2)}, n % 2 = 0, 1 + n % 3 from job_roles, generate_series(1, 41) n on conflict do nothing;
    update job_roles set (required_count, optional_count) = (
      select count(*) filter (where is_required), count(*) filter (where not is_required) from job_role_skills where role_id = id
    )`);
}

/**
 * About 20 skills each: 12 of their role's and 8 others. A quarter come from content, some of it verified or expired.
 * On top of that, managers have rated 15 in 100, and three peers each have rated 3 in 100.
 */
export const evidenceSql = (size: Size) => `
  create temporary table held as
  select person_id, skill_id, random() as kind, 1 + person_id % ${size.people - 10} + 1 as other_id from (
    select id as person_id, skill_id from people join job_role_skills on role_id = job_role_id where random() < 0.3
    union select id, ${skewed(size.skills)} from people, generate_series(1, 8)
  ) as drawn;
  insert into skill_evidence (person_id, skill_id, level, source, origin_id, confirmed_by, recorded_at, expires_at)
  select person_id, skill_id, 1 + floor(3 * random()), source, origin_id, confirmed_by, ${within(700)}, expires_at
  from held, lateral (
    select 'declared', null::bigint, null::bigint, null::timestamptz where kind < 0.75
    union all select 'content', person_id * 31 + skill_id, case when kind > 0.85 then other_id end,
      case when kind > 0.92 then now() + (random() - 0.3) * interval '700 days' end where kind >= 0.75
    union all select 'manager', other_id, other_id, null where kind < 0.15
    union all select 'peer', other_id + peer, other_id + peer, null from generate_series(1, 3) as peer where kind between 0.13 and 0.16
  ) as piece (source, origin_id, confirmed_by, expires_at);
  insert into learning_goals select id, ${skewed(size.skills)}, 3, now() from people, generate_series(1, 3) on conflict do nothing`;

/** All opportunities are open, and four in five are vacancies. Each has 15 of a role's skills, and on average 12 applications. */
export const marketplaceSql = (size: Size) => `
  insert into opportunities (
    kind, slug, status, title, description, search, time_zone, is_application_required, max_positions,
    languages, time_zones, time_commitment, is_remote_possible, workplace_model, created_at, published_at, deadline_at
  )
  select case when n % 5 = 0 then 'project' else 'job_vacancy' end, 'opportunity-' || n, 'published', title, description, search, 'UTC', true, 1000,
    '{}', '{}', '', false, (array['on_site', 'hybrid', 'remote'])[n % 3 + 1], at, at, now() + interval '60 days'
  from (select n, ${within(365)} as at from generate_series(1, ${size.opportunities}) n) as made join job_roles on id = n % ${size.roles} + 1 order by n;
  insert into opportunity_roles select id, id % ${size.roles} + 1 from opportunities;
  insert into opportunity_owners select id, 1 + id % 200 from opportunities;
  insert into opportunity_locations select id, 1 + id % 40 from opportunities;
  insert into opportunity_units select opportunities.id, unit_id from opportunities join people on people.id = opportunities.id + 1;
  insert into opportunity_skills
  select opportunity_id, skill_id, is_required, level from (
    select *, row_number() over (partition by opportunity_id, is_required order by random()) as place
    from opportunity_roles join job_role_skills using (role_id)
  ) as need where place <= case when is_required then 8 else 7 end;

  insert into applications (opportunity_id, person_id, state, score, sent_at, moved_at)
  select id, person_id, case when state = 'completed' and kind = 'job_vacancy' then 'confirmed' else state end, 100 * random(), at, at + (now() - at) * random()
  from (
    select ${skewed(size.opportunities, 1.5)} as id, 201 + floor(${size.people - 200} * random()) as person_id, random() as age,
      (array['applied', 'applied', 'applied', 'rejected', 'rejected', 'rejected', 'withdrawn', 'completed'])[1 + n % 8] as state
    from generate_series(1, ${12 * size.opportunities}) n
  ) as sent join opportunities using (id), lateral (select published_at + (now() - published_at) * age as at) as day on conflict do nothing;
  insert into application_moves (application_id, state, party, actor_id, comment, moved_at) select id, 'applied', 'applicant', person_id, '', sent_at from applications;
  insert into application_moves (application_id, state, party, reason, comment, moved_at)
  select id, state, 'owner', case when state in ('rejected', 'withdrawn') then 'badTiming' end, '', moved_at from applications where state <> 'applied';
  update opportunities set (required_count, optional_count) = (
    select count(*) filter (where is_required), count(*) filter (where not is_required) from opportunity_skills where opportunity_id = id
  ), places_taken = (select count(*) from applications where opportunity_id = opportunities.id and state in ('confirmed', 'completed'));

  insert into mentors (id, slug, description, languages, capacity, places_taken, search, created_at)
  select id, 'mentor-' || id, 'Ask me.', '{}', 2, 1, 'ask:2 me:2', ${within(700)} from people where id % ${size.people / size.mentors} = 0;
  insert into mentor_skills select distinct person_id, skill_id from held join mentors on id = person_id where random() < 0.5;
  insert into mentor_options select mentors.id, options.id from mentors, mentorship_options options where (mentors.id / 20 + options.id) % 3 = 0;
  insert into mentorships (mentor_id, mentee_id, state, message, requested_at, started_at, closed_at, closed_by)
  select id, id - n, (array['active', 'ended'])[n], '', created_at, created_at, case when n = 2 then created_at + (now() - created_at) / 2 end, case when n = 2 then 'mentee' end
  from mentors, generate_series(1, 2) n`;
