import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { GroupAction } from '#contract/groups.ts';
import type * as contract from '#contract/sharing.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { findGroup, membersOf } from '#modules/groups/api.ts';
import { countMails, notify } from '#modules/notifications/api.ts';
import {
  actorName,
  checkColleagues,
  reportsOfKind,
  searchColleagues,
  teamOf,
} from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { idsFrom, isAnyOf, lock } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { openCard } from './find-card.ts';
import { isOpenTo } from './policy.ts';
import { cardShared, noticeKey, retractShare, toldOf } from './share-notice.ts';

type Request = CheckedInput<typeof contract.shareCard>;

/** One's own team is not counted. Shares that were taken back are, or they could be sent again without end. */
async function refuseTooMany(ctx: UserContext, personIds: number[]) {
  if (personIds.length === 0) return;
  const counted = await idsFrom(
    ctx.db,
    sql`select id from (
      select unnest(${personIds}::bigint[]) as id
      union all select person_id from personal_shares where shared_by = ${ctx.actor.id} and shared_at > ${fromNow(ctx.clock, -1, 'days')}
    ) shared where id not in ${teamOf(ctx.actor.id, 'all')}`,
  );
  if (counted.length > limits.sharesPerDay && counted.some((id) => personIds.includes(id)))
    throw new Problem('tooManyShares', { limit: limits.sharesPerDay });
}

/** Checks a request, and finds what would be new. Sharing gives no access, so it passes over those outside the card's audience. */
async function propose(ctx: UserContext, request: Request) {
  const { cardId, personIds, reports, message } = request;
  const groupIds = [...new Set(request.groupIds)];
  const sharedBy = ctx.actor.id;
  if (groupIds.length > 0 && !(await isFeatureOpen(ctx, 'groups'))) throw new Problem('featureOff');
  if (groupIds.length + personIds.length === 0 && !reports)
    throw invalidField('groupIds', 'nobodyChosen');
  const card = await openCard(ctx, cardId);
  if (card.courseId) throw new Problem('lessonFollowsCourse');
  if (card.status !== 'published') throw new Problem('cardNotPublished');
  for (const id of groupIds) await findGroup(ctx, id, 'share');

  await checkColleagues(ctx, 'personIds', personIds);

  const isReport = reports ? sql`person.id in ${reportsOfKind(sharedBy, reports)}` : sql`false`;
  const isChosen = sql`(${isAnyOf('person.id', personIds)} or ${isReport})`;
  const mayOpen = sql`exists (select from cards card where card.id = ${cardId} and ${isOpenTo(sql`person.id`)})`;
  const isColleague = sql`person.status <> 'left' and person.id <> ${sharedBy}`;
  const newPersonIds = await idsFrom(
    ctx.db,
    sql`select id from people person where ${isColleague} and ${isChosen} and ${mayOpen} and not exists (
      select from personal_shares where person_id = person.id and card_id = ${cardId} and shared_by = ${sharedBy} and withdrawn_at is null
    )`,
  );
  await refuseTooMany(ctx, newPersonIds);
  const newGroupIds = await idsFrom(
    ctx.db,
    sql`select unnest(${groupIds}::bigint[]) except select group_id from card_shares where card_id = ${cardId}`,
  );

  const share = { cardId, sharedBy, message };
  const { rows: reached } = await sql<{ id: number; outcome: contract.ShareOutcome }>`
    select id, case
      when not ${mayOpen} then 'cannotOpen'
      when (${isAnyOf('person.id', newPersonIds)} or person.id in ${membersOf(newGroupIds)}) and person.id not in ${toldOf(share)} then 'told'
      else 'alreadyTold'
    end as outcome
    from people person where ${isColleague} and (${isChosen} or person.id in ${membersOf(groupIds)})
  `.execute(ctx.db);
  const idsOf = (outcome?: contract.ShareOutcome) =>
    reached.flatMap((one) => (one.outcome === outcome ? one.id : []));
  return { card, share, groupIds, newGroupIds, newPersonIds, idsOf };
}

export async function previewShare(
  ctx: UserContext,
  { show, page, pageSize, ...request }: CheckedInput<typeof contract.previewShare>,
) {
  const { idsOf } = await propose(ctx, request);
  const isShown = sql<boolean>`${isAnyOf('person.id', idsOf(show))}`;
  return {
    told: idsOf('told').length,
    alreadyTold: idsOf('alreadyTold').length,
    cannotOpen: idsOf('cannotOpen').length,
    mails: await countMails(ctx, cardShared, idsOf('told')),
    people: (await searchColleagues(ctx, isShown, { q: '', page, pageSize })).items,
  };
}

export function shareCard(outer: UserContext, request: Request) {
  return transaction(outer, async (ctx) => {
    // So that two requests at once cannot both fit under the day's limit.
    await lock(ctx.db, `shares of ${ctx.actor.id}`);
    const { card, share, groupIds, newGroupIds, newPersonIds, idsOf } = await propose(ctx, request);
    const values = sql`${card.id}::bigint, ${share.sharedBy}::bigint, ${share.message}::text, ${ctx.clock.now()}::timestamptz`;
    const shared = await idsFrom(
      ctx.db,
      sql`insert into card_shares (group_id, card_id, shared_by, message, shared_at)
        select unnest(${newGroupIds}::bigint[]), ${values} on conflict do nothing returning group_id`,
    );
    await sql`insert into personal_shares (person_id, card_id, shared_by, message, shared_at)
      select unnest(${newPersonIds}::bigint[]), ${values}`.execute(ctx.db);

    await notify(ctx, cardShared, {
      key: noticeKey(share),
      to: idsOf('told'),
      params: {
        cardId: card.id,
        name: await actorName(ctx),
        title: card.title,
        quote: share.message,
      },
      path: paths.card(card),
    });
    return {
      shared: shared.length,
      alreadyShared: groupIds.length - shared.length,
      people: newPersonIds.length,
    };
  });
}

export const mayUnshare = (ctx: UserContext, group: { actions: GroupAction[] }, sharedBy: number) =>
  sharedBy === ctx.actor.id || group.actions.includes('moderate');

export function unshareCard(
  outer: UserContext,
  { cardId, groupId }: CheckedInput<typeof contract.unshareCard>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const group = await findGroup(ctx, groupId, 'read');
    const share = found(
      await ctx.db
        .deleteFrom('cardShares')
        .where('groupId', '=', groupId)
        .where('cardId', '=', cardId)
        .returningAll()
        .executeTakeFirst(),
    );
    if (!mayUnshare(ctx, group, share.sharedBy)) throw new Problem('forbidden');
    await retractShare(ctx, share, membersOf([groupId]));
  });
}

export function withdrawShare(
  outer: UserContext,
  { cardId, personId }: CheckedInput<typeof contract.withdrawShare>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const share = found(
      await ctx.db
        .updateTable('personalShares')
        .set({ withdrawnAt: ctx.clock.now() })
        .where((eb) => eb.and({ cardId, personId, sharedBy: ctx.actor.id }))
        .where('withdrawnAt', 'is', null)
        .returningAll()
        .executeTakeFirst(),
    );
    await retractShare(ctx, share, sql<number>`(select ${personId}::bigint)`);
  });
}
