import { sql } from 'kysely';
import { analyticsRules, type SourceName } from '#rules/analytics.ts';
import { epoch } from './blocks.ts';
import { firstKind, type FactQuery, type Moment } from './source.ts';

/** `standing_completions`, which looks for a correction of each row in turn. This is several times as quick for them all. */
const standing = sql`(
  select original.id, original.person_id, original.card_id,
    coalesce(latest.completed_at, original.completed_at) as completed_at,
    coalesce(latest.credit_minutes, original.credit_minutes) as credit_minutes
  from completions original
  left join (select distinct on (completion_id) * from completion_corrections order by completion_id, id desc) as latest
    on latest.completion_id = original.id
  where latest.is_void is not true
)`;

const person = sql`person_id`;

function attempts({ now, dayOf }: Moment) {
  const isStalled = sql`enrolment.active_at < ${now}::timestamptz - make_interval(days => ${analyticsRules.stalledDays})`;
  const isFinished = sql`(enrolment.completed_at is not null or enrolment.finished_at is not null)`;
  // Retraining makes an enrolment before the person has done anything.
  const isUntouched = sql`(enrolment.outdated_completion_at is not null and enrolment.active_at = enrolment.started_at and enrolment.percent = 0)`;
  const common = { person: sql`enrolment.person_id`, day: dayOf('enrolment.startedAt') };
  return {
    starts: {
      ...common,
      from: sql`enrolments enrolment join cards card on card.id = enrolment.card_id
        where card.course_id is null and not card.is_record_only and (${isFinished} or not ${isUntouched})
          and not exists (select from completions where enrolment_id = enrolment.id and source in ('imported', 'by_hand'))`,
      item: sql`card.id`,
      kind: firstKind(
        'starts',
        ['finished', isFinished],
        ['underWay', sql`not ${isStalled}`],
        ['stalledAtStart', sql`percent = 0`],
        ['stalledEarly', sql`percent <= 33`],
        ['stalledMidway', sql`percent <= 66`],
        ['stalledLate', sql`true`],
      ),
      value: sql`case when ${isFinished} then 100 else percent end`,
    },
    stops: {
      ...common,
      from: sql`enrolments enrolment join outline_places on enrolment_id = enrolment.id
        where last_opened_id is not null and not ${isFinished} and ${isStalled}`,
      item: sql`last_opened_id`,
    },
  };
}

/** Exempt, excused, withdrawn and lapsed duties are in no figure. */
function duties({ now, today, dayOf }: Moment) {
  const counted = sql`(
    select duty.id, duty.person_id, duty.card_id, duty.assignment_id, duty.status, duty.is_latest, duty.due_date, duty.due_at,
      duty.created_at, priority, completion.completed_at
    from duties duty join assignments on assignments.id = duty.assignment_id join cards card on card.id = duty.card_id
    left join ${standing} as completion on completion.id = duty.completion_id
    where duty.status in ('completed', 'missed') or (duty.status = 'open' and card.status = 'published')
  ) as duty`;
  const kind = firstKind(
    'obligations',
    ['late', sql`duty.status = 'completed' and completed_at >= due_at + interval '1 second'`],
    ['onTime', sql`duty.status = 'completed'`],
    ['missed', sql`duty.status = 'missed'`],
    ['overdue', sql`due_at + interval '1 second' <= ${now}`],
    ['notYetDue', sql`true`],
  );
  // Assignments that overlap are one obligation, and the one that is open and due first stands for it.
  const leadingFirst = sql`duty.status = 'open' desc, case when duty.status = 'open' then due_at end, duty.id desc`;
  return {
    obligations: {
      from: sql`(
        select distinct on (person_id, card_id) duty.* from ${counted} join people on people.id = person_id
        where priority = 'mandatory' and is_latest and people.status <> 'left' order by person_id, card_id, ${leadingFirst}
      ) as duty`,
      person,
      item: sql`card_id`,
      kind,
    },
    deadlines: {
      from: sql`(
        select distinct on (person_id, card_id, due_date) * from ${counted}
        where priority = 'mandatory' and due_date <= ${today} order by person_id, card_id, due_date, ${leadingFirst}
      ) as duty`,
      person,
      day: sql`due_date`,
      item: sql`card_id`,
      kind,
    },
    groupDuties: {
      from: sql`${counted} where assignment_id in (select assignment_id from assignment_groups)
        and (priority = 'mandatory' or not exists (
          select from hidden_assignments hidden where hidden.person_id = duty.person_id and hidden.card_id = duty.card_id
        ))`,
      person,
      day: dayOf('duty.createdAt'),
      item: sql`assignment_id`,
      kind,
    },
  };
}

export function learningFacts(moment: Moment) {
  const { dayOf } = moment;
  const leftOn = sql`coalesce(
    leave_date, (select max(effective_on) from person_facts where person_id = people.id and fact = 'status'), ${epoch}
  )`;
  return {
    staff: {
      from: sql`people`,
      person: sql`id`,
      item: sql`greatest(hire_date - ${epoch}::date, 0)`,
      value: sql`case when status = 'left' then ${leftOn} else '9999-12-31' end - ${epoch}::date`,
    },
    visits: {
      from: sql`(select distinct day, person_id from page_events) as visit`,
      person,
      day: sql`day`,
    },
    pageViews: {
      from: sql`page_events where page <> 'other'`,
      person,
      day: sql`day`,
      kind: sql`page`,
      value: sql`times`,
    },
    completions: {
      from: sql`${standing} as completion join cards card on card.id = card_id where card.course_id is null`,
      person,
      day: dayOf('completedAt'),
      item: sql`card_id`,
      kind: sql`card_type`,
      value: sql`credit_minutes`,
    },
    ratings: {
      from: sql`card_ratings`,
      person,
      day: dayOf('createdAt'),
      item: sql`card_id`,
      value: sql`rating`,
    },
    follows: {
      from: sql`channel_members join channels on channels.id = channel_id join people on people.id = person_id
        where deleted_at is null and people.status <> 'left'`,
      person,
      item: sql`channel_id`,
    },
    channelCompletions: {
      from: sql`${standing} as completion join channel_cards using (card_id) join channels on channels.id = channel_id
        where completed_at >= posted_at and deleted_at is null`,
      person,
      day: dayOf('completedAt'),
      item: sql`channel_id`,
    },
    missedSearches: {
      from: sql`(select day, times, max(id) over (partition by key) as id from missed_searches) as missed`,
      person: sql`0`,
      day: sql`day`,
      item: sql`id`,
      value: sql`times`,
    },
    ...attempts(moment),
    ...duties(moment),
  } satisfies Partial<Record<SourceName, FactQuery>>;
}
