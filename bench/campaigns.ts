/**
 * For an organisation that has its people and cards: two years of an annual campaign for each card, in which nine in ten complete,
 * with everyone in one group, and a tenth moved in between. The product's own tests cover how such rows come about.
 */
export const campaignsSql = `
  set session_replication_role = replica;
  insert into person_facts (person_id, fact, value_id, status, effective_on, recorded_at)
  select person_id, fact, value_id, status, '2023-06-01', '2023-06-01' from person_facts order by id;
  insert into person_facts (person_id, fact, value_id, effective_on, recorded_at)
  select people.id, 'unit', other.unit_id, '2024-09-01', '2024-09-01' from people join people other on other.id = people.id + 1 where people.id % 10 = 0;
  update card_versions set published_at = '2023-06-01';

  insert into groups (slug, name, name_key, description, access, posting, search, created_at)
  select 'g' || n, 'Group ' || n, 'group ' || n, '', 'mandatory', 'leaders', '', '2023-06-01' from generate_series(0, 50) n;
  insert into group_memberships (group_id, person_id, role, is_by_rule, joined_at)
  select groups.id, people.id, 'member', false, '2023-06-01' from people join groups on slug in ('g0', 'g' || 1 + people.id % 50);

  insert into assignments (card_id, assigned_by, message, created_at, time_zone, tells_assigner, schedule, checked_on)
  select id, author_id, '', '2023-12-01', 'UTC', false,
    '{"startDate": "2024-01-01", "dueDate": "2024-03-01", "everyMonths": 12, "isRolling": false, "renewalDays": 0, "endDate": "2025-01-01"}', current_date
  from cards;
  insert into assignment_groups select assignments.id, groups.id from assignments, groups where slug = 'g0';

  create temporary table plan as
  select row_number() over (order by cycle, assignments.id, people.id) as id, assignments.id as assignment_id, people.id as person_id, card_id, cycle,
    make_date(2023 + cycle, 1, 1) as opens, make_date(2023 + cycle, 3, 1) as due,
    case when (people.id + card_id + cycle) % 10 > 0 then make_date(2023 + cycle, 1, 2) + (people.id * card_id % 80)::int end as done
  from assignments, people, generate_series(1, 2) cycle;
  insert into enrolments (id, person_id, card_id, cycle, is_current, started_at, active_at, completed_at) overriding system value
  select id, person_id, card_id, cycle, cycle = 2, done, done, done from plan where done is not null;
  insert into completions (id, enrolment_id, person_id, card_id, card_version, completed_at, recorded_at, source) overriding system value
  select id, id, person_id, card_id, 1, done, done + case when id % 50 = 0 then 200 else 0 end, 'self' from plan where done is not null;
  insert into duties
  select id, assignment_id, person_id, card_id, cycle, cycle = 2,
    case when done is not null then 'completed' when cycle = 1 then 'missed' else 'open' end,
    due, 'UTC', due + time '23:59:59', opens, case when done is not null then id end, opens,
    coalesce(done + case when id % 50 = 0 then 200 else 0 end, '2025-01-01')
  from plan;
  insert into duty_history
  select id, 'open', due_date, due_zone, due_at, null, created_at, changed_at from duties where status <> 'open';
  analyze;
`;
