import { sessionCookie } from '#platform/http/exchange.ts';
import { csrfTokenFor } from '#platform/http/guard.ts';
import { circleCount, within, type Size } from './size.ts';

/** What a browser sends for someone who is signed in. Person 1 is the administrator. */
export const headersOf = (personId: number) => ({
  cookie: `${sessionCookie}=person${personId}`,
  'x-csrf-token': csrfTokenFor(`person${personId}`),
});

/** Opens the sessions that `headersOf` names. */
export const sessionsSql = `
  insert into sessions (token_hash, person_id, created_at, active_at, expires_at)
  select rtrim(translate(encode(sha256(('person' || id)::bytea), 'base64'), '+/', '-_'), '='), id, now(), now(), now() + interval '7 days' from people
  on conflict do nothing`;

/** The mandatory group that everyone is in. */
export const everyoneId = circleCount + 1;

/** For imported people: divisions over their departments, roles with three years of moves, groups, profiles and a session each. */
export const peopleSql = (size: Size) => `
  insert into org_units (name, name_key) select 'Division ' || n, 'division ' || n from generate_series(0, 9) n;
  update org_units set parent_id = (select id from org_units division where division.name = 'Division ' || org_units.id % 10)
  where name like 'Department%';

  update person_facts set effective_on = current_date - 1200, recorded_at = now() - interval '1200 days';
  update people set created_at = now() - interval '1200 days', job_role_id = 1 + floor(${size.roles / 3} * random() ^ 2);
  create temporary table moves as select id, ${within(1000)} as at from people where id % 5 = 0;
  insert into person_facts (person_id, fact, value_id, effective_on, recorded_at)
  select id, 'job_role', job_role_id + (id % 5 = 0)::int, current_date - 1200, created_at from people;
  insert into person_facts (person_id, fact, value_id, effective_on, recorded_at)
  select id, 'job_role', job_role_id, at, at from moves join people using (id);

  insert into groups (slug, name, name_key, description, access, posting, search, created_at)
  select 'circle-' || n, 'Circle ' || n, 'circle ' || n, '', 'private', 'members', ('circle:1A ' || n || ':1A')::tsvector, now() - interval '1100 days'
  from generate_series(0, ${circleCount - 1}) n;
  insert into groups (slug, name, name_key, description, access, posting, search, created_at)
  values ('everyone', 'Everyone', 'everyone', '', 'mandatory', 'leaders', 'everyone:1A', now() - interval '1100 days');
  insert into groups (slug, name, name_key, description, access, posting, search, created_at)
  select 'club-' || n, 'Club ' || n, 'club ' || n, '', 'open', 'members', ('club:1A ' || n || ':1A')::tsvector, now() - interval '1100 days'
  from generate_series(1, ${size.people / 100}) n;
  insert into group_memberships (group_id, person_id, role, is_by_rule, joined_at)
  select distinct group_id, id, case when id <= ${circleCount} then 'owner' else 'member' end, false, now() - interval '1100 days'
  from (
    select id, unnest(array[id % ${circleCount} + 1, ${everyoneId}, ${everyoneId} + 1 + floor(${size.people / 100} * random() ^ 2)]) as group_id from people
  ) as places;
  update groups set members_count = (select count(*) from group_memberships where group_id = groups.id);

  insert into profiles (person_id, handle, onboarded_at) select id, 'person.' || id, ${within(1000)} from people
  on conflict (person_id) do nothing;
  ${sessionsSql};
  insert into audit_entries (at, action, actor_id, details)
  select ${within(365)}, 'session.started', id, '{}' from people, generate_series(1, 10) order by 1`;
