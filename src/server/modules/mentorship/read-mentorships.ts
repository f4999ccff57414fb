import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/mentorships.ts';
import { findTimeZone } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { can, type UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { actionNames, isActionOf, mentorshipActions, mentorshipLimits } from '#rules/mentorship.ts';
import { isMentor, selectOwn, type OwnMentorship } from './policy.ts';
import { byList } from './setup.ts';

const selectWithFeedback = (ctx: UserContext) =>
  selectOwn(ctx).select(
    sql<boolean>`exists (
      select from mentorship_feedback given
      where mentorship_id = mentorship.id and (given.side = 'mentor') = (mentorship.mentor_id = ${ctx.actor.id})
    )`.as('hasGivenFeedback'),
  );

const actionsOn = (ctx: UserContext, own: OwnMentorship & { hasGivenFeedback: boolean }) =>
  actionNames.filter(
    (action) =>
      mentorshipActions[action].state === own.state &&
      isActionOf(action, own.side) &&
      (action !== 'accept' || can(ctx, 'CAN_BE_A_MENTOR')) &&
      (action !== 'giveFeedback' || !own.hasGivenFeedback),
  );

export async function listMentorships(
  ctx: UserContext,
  { side, status, ...paging }: CheckedInput<typeof contract.listMentorships>,
) {
  const goals = sql`select count(*) from mentorship_goals where mentorship_id = mentorship.id`;
  let query = selectWithFeedback(ctx).select([
    sql<number>`(${goals})`.as('goalCount'),
    sql<number>`(${goals} and is_done)`.as('goalsDone'),
    sql<Date | null>`(
      select min(starts_at) from mentorship_meetings
      where mentorship_id = mentorship.id and not is_cancelled and ends_at > ${ctx.clock.now()}
    )`.as('nextMeetingAt'),
  ]);
  if (side) query = query.where(`${side}Id`, '=', ctx.actor.id);
  if (status === 'past') query = query.where('closedAt', 'is not', null);
  else if (status) query = query.where('state', '=', status);

  const page = await pageFrom(
    query
      .orderBy(sql`state = 'requested' and mentor_id = ${ctx.actor.id}`, 'desc')
      .orderBy(sql`closed_at desc nulls first, state = 'requested', mentorship.id desc`),
    paging,
  );
  return { ...page, items: page.items.map((own) => ({ ...own, actions: actionsOn(ctx, own) })) };
}

async function readRequest({ db }: UserContext, id: number) {
  const options = await db
    .selectFrom('mentorshipChoices')
    .innerJoin('mentorshipOptions', 'id', 'optionId')
    .select(['id', 'name', 'list'])
    .where('mentorshipId', '=', id)
    .orderBy('position')
    .execute();
  const { topics, programs, durations, types } = byList(options);
  return {
    topics,
    program: programs[0] ?? null,
    duration: durations[0] ?? null,
    type: types[0] ?? null,
    skills: await db
      .selectFrom('mentorshipSkills')
      .innerJoin('skills', 'id', 'skillId')
      .select(['id', 'name'])
      .where('mentorshipId', '=', id)
      .orderBy(byName('name'))
      .execute(),
  };
}

async function readWork({ db, clock }: UserContext, { id, side, state }: OwnMentorship) {
  const notes = await db
    .selectFrom('mentorshipNotes')
    .selectAll()
    .where('mentorshipId', '=', id)
    .orderBy('id', 'desc')
    .execute();
  return {
    goals: await db
      .selectFrom('mentorshipGoals')
      .selectAll()
      .where('mentorshipId', '=', id)
      .orderBy('id')
      .execute(),
    meetings: await db
      .selectFrom('mentorshipMeetings')
      .selectAll()
      .select([
        'startsAt as start',
        'endsAt as end',
        sql<'coming' | 'over' | 'cancelled'>`case
          when is_cancelled then 'cancelled' when ends_at > ${clock.now()} then 'coming' else 'over'
        end`.as('state'),
      ])
      .where('mentorshipId', '=', id)
      .orderBy('startsAt')
      .execute(),
    notes: notes.map((note) => ({
      ...note,
      mayRemove: state === 'active' && note.author === side,
    })),
    feedback: await db
      .selectFrom('mentorshipFeedback')
      .selectAll()
      .where('mentorshipId', '=', id)
      .orderBy('givenAt')
      .execute(),
  };
}

export async function getMentorship(ctx: UserContext, { id }: { id: number }) {
  const own = found(
    await selectWithFeedback(ctx)
      .select(
        sql<string | null>`(
          select slug from mentors mentor join people person using (id) where id = mentorship.mentor_id and ${isMentor}
        )`.as('mentorSlug'),
      )
      .where('mentorship.id', '=', id)
      .executeTakeFirst(),
  );
  const answerBy = fromNow({ now: () => own.requestedAt }, mentorshipLimits.daysToAnswer, 'days');
  return {
    ...own,
    ...(await readRequest(ctx, id)),
    ...(await readWork(ctx, own)),
    actions: actionsOn(ctx, own),
    mentorSlug: can(ctx, 'VIEW_MENTORSHIP_OPPORTUNITIES') ? own.mentorSlug : null,
    answerBy: own.state === 'requested' ? answerBy : null,
    partnerZone: await findTimeZone(ctx, own.partner.id),
  };
}
