import { retract } from '#modules/notifications/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import type { InvitationStatus, RaterRole } from '#rules/skill-assessments.ts';
import { ratingAsked } from './notices.ts';
import { lockRatingsOf, raterRole } from './policy.ts';
import { releaseRatings } from './release-ratings.ts';

/** An invitation that still waits, and in which the actor is on this side. It takes `lockRatingsOf`. */
export async function lockInvitation(ctx: UserContext, id: number, side: 'personId' | 'raterId') {
  const query = ctx.db
    .selectFrom('ratingInvitations as invitation')
    .innerJoin('ratingRequests as request', 'request.id', 'invitation.requestId')
    .innerJoin('people as person', 'person.id', 'invitation.personId')
    .innerJoin('people as rater', 'rater.id', 'invitation.raterId')
    .select(['invitation.id', 'invitation.personId', 'invitation.status', 'requestId', 'raterId'])
    .select(['remindedOn', 'dueDay', 'dueZone', raterRole.as('role')])
    .select(['person.name as personName', 'rater.name as raterName'])
    .where('invitation.id', '=', id)
    .where(`invitation.${side}`, '=', ctx.actor.id)
    .where('person.status', '<>', 'left');
  await lockRatingsOf(ctx, found(await query.executeTakeFirst()).personId);
  const invitation = found(await query.executeTakeFirst());
  if (invitation.status !== 'pending') throw new Problem('ratingRequestClosed');
  return invitation;
}

/** The caller holds `lockRatingsOf`. Whatever the answer, it may be the last that others' ratings were waiting for. */
export async function closeInvitation(
  ctx: Context,
  { id, personId, role }: { id: number; personId: number; role: RaterRole },
  status: Exclude<InvitationStatus, 'pending'>,
  reason = '',
): Promise<void> {
  await ctx.db
    .updateTable('ratingInvitations')
    .set({ status, reason, answeredAs: role, answeredAt: ctx.clock.now() })
    .where('id', '=', id)
    .execute();
  await retract(ctx, ratingAsked, { about: { invitationId: id } });
  await releaseRatings(ctx, personId);
}
