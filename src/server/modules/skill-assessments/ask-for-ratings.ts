import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skill-assessments.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { actorName, findTimeZone, loadActor } from '#modules/people/api.ts';
import { checkSkills } from '#modules/skills/api.ts';
import { endOfDay, fromNow, today } from '#platform/clock.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { byName, isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { daysFrom } from '#rules/days.ts';
import { paths } from '#rules/paths.ts';
import { ratingLimits } from '#rules/skill-assessments.ts';
import { closeInvitation, lockInvitation } from './invitations.ts';
import { ratingAsked } from './notices.ts';
import { leadersOf, lockRatingsOf } from './policy.ts';

const isAlreadyAsked = ({ actor }: UserContext) => sql<boolean>`exists (
  select from rating_invitations where person_id = ${actor.id} and rater_id = person.id and status = 'pending'
)`;

export function listPossibleRaters(
  ctx: UserContext,
  { q, ...paging }: CheckedInput<typeof contract.listPossibleRaters>,
) {
  const { id } = ctx.actor;
  const isTeammate = sql<boolean>`(
    manager_id = ${id} or manager_id = (select own.manager_id from people own where own.id = ${id})
  ) is true`;
  let query = ctx.db
    .selectFrom('people as person')
    .select(['id', 'name', 'jobTitle'])
    .where('status', '<>', 'left')
    .where('id', '<>', id)
    .where('id', 'not in', leadersOf(id))
    .where((eb) => eb.not(isAlreadyAsked(ctx)))
    .where(matchesSearch('search', q));
  if (q) query = query.orderBy(matchesTitle('search', q), 'desc');
  return pageFrom(query.orderBy(isTeammate, 'desc').orderBy(byName('name')).orderBy('id'), paging);
}

async function checkRaters(ctx: UserContext, raterIds: number[]): Promise<void> {
  if (raterIds.includes(ctx.actor.id)) throw new Problem('ownSkills');
  const raters = await ctx.db
    .selectFrom('people as person')
    .select(['id', 'name', 'status', isAlreadyAsked(ctx).as('isAsked')])
    .select(sql<boolean>`id in ${leadersOf(ctx.actor.id)}`.as('isManager'))
    .where(isAnyOf('id', raterIds))
    .execute();
  if (raters.length < raterIds.length) throw invalidField('raterIds', 'unknownItem');

  for (const { id, name, status, isAsked, isManager } of raters) {
    if (status === 'left') throw invalidField('raterIds', 'hasLeft');
    if (isAsked) throw new Problem('raterAlreadyAsked', { name });
    const asRater = { ...ctx, actor: await loadActor(ctx, id) };
    if (!(await isFeatureOpen(asRater, 'skillAssessment')))
      throw new Problem('raterHasNoAccess', { name });
    if (isManager && !(await isFeatureOpen(asRater, 'skillReview')))
      throw new Problem('managerReviewsOff', { name });
  }

  // Otherwise taking a request back and asking again would get round the one reminder a day without end.
  const { lately } = await ctx.db
    .selectFrom('ratingRequests as request')
    .innerJoin('ratingInvitations', 'requestId', 'request.id')
    .select(sql<number>`count(*)`.as('lately'))
    .where('request.personId', '=', ctx.actor.id)
    .where('createdAt', '>', fromNow(ctx.clock, -24, 'hours'))
    .executeTakeFirstOrThrow();
  if (lately + raterIds.length > ratingLimits.invitationsInDay)
    throw new Problem('tooManyRatingRequests', { limit: ratingLimits.invitationsInDay });
}

export function askForRatings(
  outer: UserContext,
  { raterIds, skillIds, dueDate, message }: CheckedInput<typeof contract.askForRatings>,
) {
  return transaction(outer, async (ctx) => {
    const personId = ctx.actor.id;
    const dueZone = await findTimeZone(ctx, personId);
    const daysLeft = daysFrom(today(ctx.clock, dueZone), dueDate);
    if (daysLeft < 0) throw invalidField('dueDate', 'dateInPast');
    if (daysLeft > ratingLimits.daysToAnswer)
      throw new Problem('dueTooLate', { limit: ratingLimits.daysToAnswer });
    await checkSkills(ctx, 'skillIds', skillIds);
    await lockRatingsOf(ctx, personId);
    await checkRaters(ctx, raterIds);

    const due = { dueDay: dueDate, dueZone, dueAt: endOfDay(dueDate, dueZone) };
    const { id: requestId } = await ctx.db
      .insertInto('ratingRequests')
      .values({ ...due, personId, message, createdAt: ctx.clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    await ctx.db
      .insertInto('ratingRequestSkills')
      .values(skillIds.map((skillId) => ({ requestId, skillId })))
      .execute();
    const invitations = await ctx.db
      .insertInto('ratingInvitations')
      .values(raterIds.map((raterId) => ({ requestId, personId, raterId })))
      .returning(['id', 'raterId'])
      .execute();

    const name = await actorName(ctx);
    for (const { id, raterId } of invitations)
      await notify(ctx, ratingAsked, {
        key: id,
        to: [raterId],
        params: {
          variant: 'asked',
          invitationId: id,
          name,
          quote: message,
          dueDate,
          dueZone,
        },
        path: paths.receivedRequest(id),
      });
    return { id: requestId };
  });
}

export function remindRater(outer: UserContext, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { raterId, raterName, remindedOn, dueDay, dueZone } = await lockInvitation(
      ctx,
      id,
      'personId',
    );
    // Not the person's own zone, which they can change.
    const day = await orgToday(ctx);
    if (remindedOn && remindedOn >= day) throw new Problem('remindedToday', { name: raterName });
    await ctx.db
      .updateTable('ratingInvitations')
      .set({ remindedOn: day })
      .where('id', '=', id)
      .execute();

    const name = await actorName(ctx);
    await notify(ctx, ratingAsked, {
      key: `${id} ${day}`,
      to: [raterId],
      params: {
        variant: 'reminded',
        invitationId: id,
        name,
        quote: '',
        dueDate: dueDay,
        dueZone,
      },
      path: paths.receivedRequest(id),
    });
  });
}

export function withdrawInvitation(outer: UserContext, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await closeInvitation(ctx, await lockInvitation(ctx, id, 'personId'), 'withdrawn');
  });
}
