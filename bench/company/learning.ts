import { courseEvery, itemsInOutline } from './library.ts';
import { everyoneId } from './people.ts';
import { skewed, type Size } from './size.ts';

/** The cards that everyone is assigned. Each is the last item of a pathway, so it is never private. */
const campaigns = [24, 74, 124, 174];

/**
 * Everyone takes one course, as far as they get, and most have done the campaigns. The rest is spread over the library: a few
 * people and cards account for much of it. Records are stored in the order in which they happened, as they would be in use.
 */
export const learningSql = (size: Size) => `
  create temporary table begun as
  select distinct on (person_id, card_id) person_id, card_id, at, is_done, percent from (
    select id as person_id, course - n as card_id, at - n * interval '1 day' as at, reach > ${itemsInOutline} - n or reach = ${itemsInOutline} as is_done,
      case when n = 0 then reach * 100 / ${itemsInOutline} else 0 end as percent, 0 as rank
    from (
      select id, ${courseEvery} * ${skewed(size.cards / courseEvery, 2)} as course, least(${itemsInOutline}, floor(14 * random()))::int as reach, random() as age from people
    ) as taking, generate_series(0, ${itemsInOutline}) n,
      lateral (select now() - age * (select now() - published_at from cards where cards.id = course) as at) as day
    where n = 0 or reach >= ${itemsInOutline} - n
    union all
    select id, card_id, now() - random() * interval '80 days', true, 0, 1
    from people, unnest(array[${campaigns.join()}]) card_id where random() < 0.95 - card_id / 400.0
    union all
    select person_id, id, published_at + (now() - published_at) * random() ^ 1.5, random() < 0.92, 0, 2 from (
      select (${skewed(size.people, 1.4)} * 7919::bigint) % ${size.people} + 1 as person_id, (${skewed(size.cards, 2.5)} * 104729::bigint) % ${size.cards} + 1 as id
      from generate_series(1, ${Math.round(size.completions * 1.27)})
    ) as drawn join cards using (id)
    where course_id is null and card_type not in ('course', 'pathways') and id not in (${campaigns.join()})
  ) as all_begun order by person_id, card_id, rank;

  -- More was drawn than is needed.
  delete from begun where ctid in (
    select ctid from begun where is_done and card_id % ${courseEvery} between 1 and 23
    order by random() limit (select count(*) - ${size.completions} from begun where is_done)
  );
  insert into enrolments (person_id, card_id, started_at, active_at, completed_at, percent)
  select person_id, card_id, at - interval '1 hour', at, case when is_done then at end, percent from begun order by at;
  insert into completions (enrolment_id, person_id, card_id, card_version, completed_at, recorded_at, score, credit_minutes, source)
  select id, person_id, card_id, 1, completed_at, completed_at, case when card_id % 4 = 0 then 60 + id % 41 end,
    case when card_id % ${courseEvery} = 0 then 0 else 2 + card_id * 7 % 180 end, case when card_id % 4 = 0 then 'passed' else 'self' end
  from enrolments where completed_at is not null order by id`;

/** The campaigns are due in two months. Each manager has also assigned one card to their reports, which is overdue for one team in ten. */
export const assignmentsSql = (size: Size) => `
  insert into assignments (card_id, assigned_by, due_date, priority, message, created_at, time_zone, checked_on)
  select card_id, 1, current_date + 60, 'mandatory', '', now() - interval '81 days', 'UTC', current_date from unnest(array[${campaigns.join()}]) card_id;
  insert into assignment_groups select id, ${everyoneId} from assignments;
  insert into assignments (card_id, assigned_by, due_date, priority, message, created_at, time_zone, checked_on)
  select 224 + manager_id % ${size.cards / 100} * ${courseEvery}, manager_id, current_date + case when manager_id % 10 = 0 then -3 else 45 end, 'recommended', '',
    now() - interval '30 days', 'UTC', current_date
  from people where manager_id is not null group by manager_id;
  insert into assignment_people select assignments.id, people.id from assignments join people on manager_id = assigned_by where priority = 'recommended';
  update assignments set last_membership_id = (select max(id) from group_memberships);

  insert into duties (assignment_id, person_id, card_id, cycle, status, due_date, due_zone, due_at, completion_id, created_at, changed_at)
  select assignments.id, person_id, card_id, 1, case when completions.id is null then 'open' else 'completed' end,
    due_date, 'UTC', due_date + time '23:59:59', completions.id, created_at, greatest(created_at, completed_at)
  from assignments join (
    select assignment_id, person_id from assignment_people
    union all select assignment_id, id from assignment_groups, people
  ) as audience on assignment_id = assignments.id left join completions using (person_id, card_id) order by 1, 2;
  insert into duty_history
  select id, 'open', due_date, due_zone, due_at, null, created_at, changed_at from duties where changed_at > created_at;

  insert into notices (kind, key, params, path)
  select 'assignmentReceived', assignments.id || '  ', jsonb_build_object(
    'name', 'A manager', 'quote', '', 'title', title, 'cardId', card_id, 'dueDate', due_date, 'dueZone', 'UTC', 'variant', '', 'assignmentId', assignments.id
  ), '/insights/' || slug from assignments join cards on cards.id = card_id order by assignments.id;
  insert into notifications (notice_id, person_id, is_in_inbox, created_at, seen_at)
  select assignment_id, person_id, true, created_at, case when status = 'completed' then changed_at end from duties`;
