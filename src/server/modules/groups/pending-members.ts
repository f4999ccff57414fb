import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/groups.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { checkColleagues, colleague } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, isAnyOf, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { closeRequests } from './close-requests.ts';
import { changeGroup, findGroup } from './find-group.ts';
import { admit, tellOfMembership } from './join-group.ts';
import { about, groupNotices } from './notices.ts';

const selectOutsiders = ({ db }: UserContext, groupId: number) =>
  db
    .selectFrom('people as person')
    .where('person.status', '<>', 'left')
    .where(
      sql<boolean>`not exists (select from group_memberships where group_id = ${groupId} and person_id = person.id and ended_at is null)`,
    );

export async function listInvitablePeople(
  ctx: UserContext,
  { id, q, ...paging }: CheckedInput<typeof contract.listInvitablePeople>,
) {
  await findGroup(ctx, id, 'invite');
  let query = selectOutsiders(ctx, id)
    .leftJoin('orgUnits as unit', 'unit.id', 'person.unitId')
    .select(['person.id', 'person.name', 'jobTitle', 'unit.name as department'])
    .where(matchesSearch('search', q));
  if (q) query = query.orderBy(matchesTitle('search', q), 'desc');
  return pageFrom(query.orderBy(byName('person.name')).orderBy('person.id'), paging);
}

export function inviteToGroup(
  outer: UserContext,
  { id, personIds, message }: CheckedInput<typeof contract.inviteToGroup>,
) {
  return changeGroup(outer, id, 'invite', async (ctx, group) => {
    await checkColleagues(ctx, 'personIds', personIds);

    const requests = await ctx.db
      .selectFrom('groupRequests')
      .select('personId')
      .where('groupId', '=', id)
      .where(isAnyOf('personId', personIds))
      .where('invitedBy', 'is', null)
      .execute();
    const added =
      group.access === 'mandatory'
        ? await admit(ctx, group, personIds, 'added')
        : await admit(
            ctx,
            group,
            requests.map(({ personId }) => personId),
            'admitted',
          );
    if (added.length > 0)
      await recordAudit(ctx, 'group.members_added', {
        details: { groupId: id, personIds: added, joined: added.length },
        personal: { title: group.name },
      });

    const { rows: invited } = await sql<{ personId: number }>`
      insert into group_requests (group_id, person_id, invited_by, message, created_at)
      select ${id}, id, ${ctx.actor.id}, ${message}, ${ctx.clock.now()}
      from ${selectOutsiders(ctx, id).select('person.id').where(isAnyOf('person.id', personIds))} as outsiders
      on conflict do nothing returning person_id
    `.execute(ctx.db);
    if (invited.length > 0) {
      await recordAudit(ctx, 'group.invited', {
        details: { groupId: id, people: invited.length },
        personal: { title: group.name },
      });
      if (!group.actions.includes('administer')) await checkInvitationLimit(ctx);
      await notify(ctx, groupNotices.invited, {
        key: randomUUID(),
        to: invited.map(({ personId }) => personId),
        params: await about(ctx, group, message),
        path: paths.group(group),
      });
    }
    return { invited: invited.length, added: added.length };
  });
}

/** Anyone can found a group, and an invitation is a mail in their own words. The audit log also counts those taken back. */
async function checkInvitationLimit(ctx: UserContext): Promise<void> {
  const { total } = await ctx.db
    .selectFrom('auditEntries')
    .select(sql<number>`sum((details->>'people')::int)`.as('total'))
    .where('action', '=', 'group.invited')
    .where('actorId', '=', ctx.actor.id)
    .where('at', '>', fromNow(ctx.clock, -1, 'days'))
    .executeTakeFirstOrThrow();
  if (total > limits.invitationsPerDay)
    throw new Problem('tooManyInvitations', { limit: limits.invitationsPerDay });
}

export async function listPendingMembers(
  ctx: UserContext,
  { id, q, ...paging }: CheckedInput<typeof contract.listPendingMembers>,
) {
  await findGroup(ctx, id, 'moderate');
  const query = ctx.db
    .selectFrom('groupRequests as request')
    .innerJoin('people as person', 'person.id', 'request.personId')
    .leftJoin('people as inviter', 'inviter.id', 'request.invitedBy')
    .select([
      'request.id',
      'message',
      'request.createdAt',
      colleague.as('person'),
      namedOrNull('inviter').as('invitedBy'),
    ])
    .where('groupId', '=', id)
    .where(matchesSearch('person.search', q));
  return pageFrom(query.orderBy(sql`invited_by is not null`).orderBy('request.id'), paging);
}

export function answerPendingMember(
  outer: UserContext,
  { id, personId, isApproved }: CheckedInput<typeof contract.answerPendingMember>,
): Promise<void> {
  return changeGroup(outer, id, 'moderate', async (ctx, group) => {
    const [request] = await closeRequests(ctx, sql`group_id = ${id} and person_id = ${personId}`);
    const { invitedBy } = found(request, 'requestAlreadyAnswered');
    if (invitedBy !== null) {
      // An invitation is for its person to accept.
      if (isApproved) throw new Problem('forbidden');
    } else if (isApproved) {
      await admit(ctx, group, [personId], 'admitted');
      await recordAudit(ctx, 'group.members_added', {
        personId,
        details: { groupId: id },
        personal: { title: group.name },
      });
    } else await tellOfMembership(ctx, group, [personId], 'declined');
  });
}
