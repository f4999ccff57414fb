import { sql } from 'kysely';
import { currentLevels, defaultLevel } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import type { SourceName } from '#rules/analytics.ts';
import { pathRules } from '#rules/career-paths/moves.ts';
import { firstKind, type FactQuery, type Moment } from './source.ts';

const person = sql`person_id`;
const isEmployed = sql`person_id in (select id from people where status <> 'left')`;

/** As for career paths, a role or unit that was held only briefly is taken for a correction. */
const moves = sql`(
  with stays as (
    select id, person_id, fact, value_id, effective_on,
      lead(effective_on) over (partition by person_id, fact order by id) - effective_on as days
    from person_facts where fact in ('job_role', 'unit')
  ),
  changes as (
    select *, lag(value_id) over (partition by person_id, fact order by id) as former_id
    from stays where days is null or days >= ${pathRules.shortestStayDays}
  )
  select person_id, effective_on, max(value_id) filter (where fact = 'job_role') as role_id, bool_or(fact = 'unit') as is_new_unit
  from changes where former_id <> value_id group by person_id, effective_on
) as move`;

export async function talentFacts(ctx: Context, { now, dayOf }: Moment) {
  return {
    skills: {
      from: sql`(
        select people.id as person_id, skill_id, coalesce(level, ${await defaultLevel(ctx)}) as needed_level
        from people join job_role_skills on role_id = job_role_id where is_required
      ) as need full join ${currentLevels(ctx)} as held using (person_id, skill_id)
      where ${isEmployed} and skill_id in (select id from skills where retired_at is null)`,
      person,
      item: sql`skill_id`,
      kind: firstKind(
        'skills',
        ['spare', sql`needed_level is null`],
        ['lacking', sql`level is null`],
        ['below', sql`level < needed_level`],
        ['met', sql`true`],
      ),
    },
    aspirations: {
      from: sql`career_marks where type = 'job_role' and mark = 'aspire' and ${isEmployed}`,
      person,
      item: sql`item_id`,
    },
    moves: {
      from: moves,
      person,
      day: sql`effective_on`,
      item: sql`role_id`,
      kind: firstKind(
        'moves',
        ['newUnit', sql`role_id is null`],
        ['newRoleAndUnit', sql`is_new_unit`],
        ['newRole', sql`true`],
      ),
    },
    postings: {
      from: sql`opportunities where published_at is not null and status <> 'draft'`,
      person: sql`(select min(person_id) from opportunity_owners where opportunity_id = opportunities.id)`,
      day: dayOf('publishedAt'),
      item: sql`id`,
      kind: sql`kind`,
    },
    sharedApplications: {
      from: sql`applications join opportunities on opportunities.id = opportunity_id where is_shared`,
      person,
      day: dayOf('sentAt'),
      item: sql`opportunity_id`,
      kind: sql`kind`,
    },
    placements: {
      from: sql`(
        select person_id, kind, move.state, min(move.moved_at) as moved_at
        from application_moves move join applications on applications.id = application_id
        join opportunities on opportunities.id = opportunity_id
        where move.state in ('confirmed', 'completed') group by application_id, person_id, kind, move.state
      ) as placement`,
      person,
      day: dayOf('movedAt'),
      kind: firstKind(
        'placements',
        ['hired', sql`kind = 'job_vacancy'`],
        ['joined', sql`state = 'confirmed'`],
        ['finished', sql`true`],
      ),
    },
    mentoring: {
      from: sql`(
        select mentee_id, started_at as at, 'began' as kind from mentorships where started_at is not null
        union all
        select mentee_id, starts_at, 'met' from mentorship_meetings join mentorships on mentorships.id = mentorship_id
        where not is_cancelled and ends_at <= ${now}
      ) as step`,
      person: sql`mentee_id`,
      day: dayOf('at'),
      kind: sql`kind`,
    },
  } satisfies Partial<Record<SourceName, FactQuery>>;
}
