import { sql } from 'kysely';
import type { Deadline } from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skill-assessments.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { colleague } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { byName, isAnyOf, pageFrom, type Paging } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { raterRole } from './policy.ts';

/** The deadline of `rating_requests as request`. */
export const dueValue = sql<Deadline>`json_build_object('day', request.due_day, 'time_zone', request.due_zone, 'at', request.due_at)`;

/** All that a rater is told. It does not say why a skill was chosen, which may be a private goal. */
const requestValue = sql<contract.ReceivedRequest['request']>`json_build_object(
  'id', request.id, 'message', request.message, 'created_at', request.created_at, 'due', ${dueValue},
  'skills', (
    select coalesce(json_agg(json_build_object('id', skills.id, 'name', skills.name) order by ${byName('skills.name')}), '[]')
    from rating_request_skills join skills on skills.id = skill_id where request_id = request.id and retired_at is null
  )
)`;

/** `person` is whoever is on this side of each invitation. */
const selectInvitations = ({ db, clock }: Context, other: 'personId' | 'raterId') =>
  db
    .selectFrom('ratingInvitations as invitation')
    .innerJoin('ratingRequests as request', 'request.id', 'invitation.requestId')
    .innerJoin('people as person', 'person.id', `invitation.${other}`)
    .select(['invitation.id', 'invitation.status', 'reason'])
    .select([
      raterRole.as('role'),
      colleague.as('person'),
      sql<boolean>`invitation.status = 'pending' and request.due_at < ${clock.now()}`.as(
        'isOverdue',
      ),
    ]);

export async function listSentRequests(ctx: UserContext, paging: Paging) {
  const { items, total } = await pageFrom(
    ctx.db
      .selectFrom('ratingRequests as request')
      .select(requestValue.as('request'))
      .where('personId', '=', ctx.actor.id)
      .orderBy('id', 'desc'),
    paging,
  );
  const requestIds = items.map(({ request }) => request.id);
  const invitations = await selectInvitations(ctx, 'raterId')
    .select(['requestId', 'remindedOn as lastReminderDate', 'person.status as raterStatus'])
    .where(isAnyOf('requestId', requestIds))
    .orderBy(byName('person.name'))
    .execute();

  const day = await orgToday(ctx);
  function actionsFor({ status, raterStatus, lastReminderDate }: (typeof invitations)[number]) {
    if (status !== 'pending' || !isInOwnName(ctx)) return [];
    const mayRemind = raterStatus !== 'left' && (lastReminderDate ?? '') < day;
    return [...(mayRemind ? ['remind' as const] : []), 'withdraw' as const];
  }
  return {
    total,
    items: items.map(({ request }) => ({
      ...request,
      invitations: invitations
        .filter(({ requestId }) => requestId === request.id)
        .map((one) => ({ ...one, rater: one.person, actions: actionsFor(one) })),
    })),
  };
}

export const selectReceived = (ctx: UserContext) =>
  selectInvitations(ctx, 'personId')
    .select(requestValue.as('request'))
    .where('raterId', '=', ctx.actor.id)
    .where('person.status', '<>', 'left');

async function withActions<Row extends Pick<contract.ReceivedRequest, 'status' | 'role'>>(
  ctx: UserContext,
  rows: Row[],
) {
  const mayReview = await isFeatureOpen(ctx, 'skillReview');
  function actionsFor({ status, role }: Row): contract.ReceivedRequest['actions'] {
    if (status !== 'pending' || !isInOwnName(ctx)) return [];
    if (role === 'peer') return ['rate', 'decline'];
    return mayReview ? ['review', 'decline'] : ['decline'];
  }
  return rows.map((row) => ({ ...row, actions: actionsFor(row) }));
}

export async function listReceivedRequests(
  ctx: UserContext,
  { q, status, ...paging }: CheckedInput<typeof contract.listReceivedRequests>,
) {
  let query = selectReceived(ctx)
    .where(matchesSearch('person.search', q))
    .orderBy(sql`case when invitation.status = 'pending' then request.due_at end`)
    .orderBy('invitation.id', 'desc');
  if (status) query = query.where('invitation.status', '=', status);
  const { items, total } = await pageFrom(query, paging);
  return { total, items: await withActions(ctx, items) };
}

export async function getReceivedRequest(ctx: UserContext, { id }: { id: number }) {
  const rows = await selectReceived(ctx).where('invitation.id', '=', id).execute();
  return found((await withActions(ctx, rows))[0]);
}
