import { sql } from 'kysely';
import type { Deadline } from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skill-assessments.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName, teamOf } from '#modules/people/api.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { paths } from '#rules/paths.ts';
import { addRatings } from './add-ratings.ts';
import { findAssessment } from './assessment.ts';
import { closeInvitation } from './invitations.ts';
import { ratingAnswered } from './notices.ts';
import { findReport, lockRatingsOf } from './policy.ts';
import { dueValue, selectReceived } from './read-requests.ts';

export function listReviewees(
  { db, actor, clock }: UserContext,
  { q, ...paging }: CheckedInput<typeof contract.listReviewees>,
) {
  const query = db
    .selectFrom('people as person')
    .leftJoin('ratingInvitations as invitation', (join) =>
      join
        .onRef('invitation.personId', '=', 'person.id')
        .on('invitation.raterId', '=', actor.id)
        .on('invitation.status', '=', 'pending'),
    )
    .leftJoin('ratingRequests as request', 'request.id', 'invitation.requestId')
    .select(['person.id', 'name', 'jobTitle'])
    .select([
      sql<Deadline | null>`case when request.id is not null then ${dueValue} end`.as('due'),
      sql<boolean>`(request.due_at < ${clock.now()}) is true`.as('isOverdue'),
      sql<Date | null>`(
        select max(rated_at) from skill_ratings where person_id = person.id and role = 'manager'
      )`.as('reviewedAt'),
    ])
    .where('person.id', 'in', teamOf(actor.id, 'direct'))
    .where('person.status', '<>', 'left')
    .where(matchesSearch('person.search', q))
    .orderBy('request.dueAt')
    .orderBy(byName('name'))
    .orderBy('person.id');
  return pageFrom(query, paging);
}

const findWaiting = (ctx: UserContext, personId: number) =>
  selectReceived(ctx)
    .where('invitation.personId', '=', personId)
    .where('invitation.status', '=', 'pending')
    .executeTakeFirst();

export async function getReview(ctx: UserContext, { personId }: { personId: number }) {
  await findReport(ctx, personId);
  const request = (await findWaiting(ctx, personId))?.request ?? null;
  const assessment = await findAssessment(
    ctx,
    personId,
    (request?.skills ?? []).map(({ id }) => ({
      skillId: id,
      skillType: 'requested_skill',
      requiredLevel: null,
    })),
  );
  return { ...assessment, request };
}

export function reviewSkills(
  outer: UserContext,
  { personId, ratings }: CheckedInput<typeof contract.reviewSkills>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await findReport(ctx, personId);
    await lockRatingsOf(ctx, personId);
    const firstId = await addRatings(ctx, personId, 'manager', ratings);
    // With no origin, each replaces whatever any manager said of that skill before.
    await recordEvidence(
      ctx,
      ratings.map(({ skillId, level }) => ({
        personId,
        skillId,
        level,
        source: 'manager',
        confirmedBy: ctx.actor.id,
      })),
    );
    const waiting = await findWaiting(ctx, personId);
    if (waiting) await closeInvitation(ctx, { ...waiting, personId }, 'completed');

    await recordAudit(ctx, 'person.skills_reviewed', { personId });
    await notify(ctx, ratingAnswered, {
      key: `reviewed ${firstId}`,
      to: [personId],
      params: { variant: 'reviewed', name: await actorName(ctx), quote: '' },
      path: paths.skillReviews,
    });
  });
}
