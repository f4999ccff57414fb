import { sql } from 'kysely';
import type * as contract from '#contract/checkins.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { colleague } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { planLimits, type CheckinKind } from '#rules/plans.ts';
import { tellOfCheckin } from './notices.ts';
import { isInForce, lockPlan, planSummary } from './policy.ts';

type Item = CheckedInput<typeof contract.removeCheckinItem>;

async function findCheckin({ db, actor }: UserContext, id: number) {
  const isOwner = sql<boolean>`plan.person_id = ${actor.id}`;
  return found(
    await db
      .selectFrom('planShares as share')
      .innerJoin('plans as plan', 'plan.id', 'share.planId')
      .innerJoin('people as person', (join) =>
        join.on(
          sql<boolean>`person.id = case when ${isOwner} then share.person_id else plan.person_id end`,
        ),
      )
      .select(['share.id', 'meetsOn', planSummary.as('plan'), colleague.as('partner')])
      .select(isInForce.as('isOpen'))
      .where('share.id', '=', id)
      .where(sql<boolean>`(${isOwner} or (share.person_id = ${actor.id} and ${isInForce}))`)
      .executeTakeFirst(),
  );
}

type Checkin = Awaited<ReturnType<typeof findCheckin>>;

const itemsOf = ({ db }: UserContext, id: number) =>
  db.selectFrom('checkinItems').selectAll().where('shareId', '=', id);

export const getCheckin = async (ctx: UserContext, { id }: { id: number }) => ({
  ...(await findCheckin(ctx, id)),
  items: await itemsOf(ctx, id).orderBy('id').execute(),
});

function change<Result>(
  outer: UserContext,
  id: number,
  work: (ctx: UserContext, checkin: Checkin) => Promise<Result>,
): Promise<Result> {
  return transaction(outer, async (ctx) => {
    await lockPlan(ctx, (await findCheckin(ctx, id)).plan.id);
    // Read again, since it may have been closed during the wait for the lock.
    const checkin = await findCheckin(ctx, id);
    if (!checkin.isOpen) throw new Problem('checkinClosed');
    return work(ctx, checkin);
  });
}

const findItem = async (ctx: UserContext, { id, itemId }: Item) =>
  found(await itemsOf(ctx, id).where('id', '=', itemId).executeTakeFirst());

async function findOwnItem(ctx: UserContext, reference: Item) {
  const item = await findItem(ctx, reference);
  if (item.authorId !== ctx.actor.id) throw new Problem('forbidden');
  return item;
}

/** Only an action has someone to do it, and a day. */
function termsOf(
  { actor }: UserContext,
  { partner }: Checkin,
  kind: CheckinKind,
  { text, assigneeId, dueOn }: Pick<contract.CheckinItem, 'text' | 'assigneeId' | 'dueOn'>,
) {
  if (kind !== 'action') return { text };
  if (assigneeId !== null && assigneeId !== actor.id && assigneeId !== partner.id)
    throw invalidField('assigneeId', 'unknownItem');
  return { text, dueOn, assigneeId: assigneeId ?? actor.id };
}

export const setCheckinDay = (
  outer: UserContext,
  { id, meetsOn }: CheckedInput<typeof contract.setCheckinDay>,
) =>
  change(outer, id, async (ctx, { partner }) => {
    await ctx.db.updateTable('planShares').set({ meetsOn }).where('id', '=', id).execute();
    await tellOfCheckin(ctx, id, partner.id);
  });

export const addCheckinItem = (
  outer: UserContext,
  { id, kind, ...fields }: CheckedInput<typeof contract.addCheckinItem>,
) =>
  change(outer, id, async (ctx, checkin) => {
    const max = planLimits.checkinItems;
    const last = itemsOf(ctx, id).offset(max - 1);
    if (await last.limit(1).executeTakeFirst()) throw new Problem('checkinFull', { max });
    await tellOfCheckin(ctx, id, checkin.partner.id);
    const written = { shareId: id, kind, authorId: ctx.actor.id, createdAt: ctx.clock.now() };
    return ctx.db
      .insertInto('checkinItems')
      .values({ ...termsOf(ctx, checkin, kind, fields), ...written })
      .returning('id')
      .executeTakeFirstOrThrow();
  });

export const updateCheckinItem = (
  outer: UserContext,
  input: CheckedInput<typeof contract.updateCheckinItem>,
) =>
  change(outer, input.id, async (ctx, checkin) => {
    const { id, kind, version } = await findOwnItem(ctx, input);
    if (version !== input.version) throw new Problem('editConflict');
    await ctx.db
      .updateTable('checkinItems')
      .set({ ...termsOf(ctx, checkin, kind, input), version: version + 1 })
      .where('id', '=', id)
      .execute();
  });

export const tickCheckinItem = (
  outer: UserContext,
  { isDone, ...reference }: CheckedInput<typeof contract.tickCheckinItem>,
) =>
  change(outer, reference.id, async (ctx) => {
    const { id, kind } = await findItem(ctx, reference);
    if (kind === 'note') throw invalidField('itemId', 'unknownItem');
    await ctx.db.updateTable('checkinItems').set({ isDone }).where('id', '=', id).execute();
  });

export const removeCheckinItem = (outer: UserContext, reference: Item) =>
  change(outer, reference.id, async (ctx) => {
    const { id } = await findOwnItem(ctx, reference);
    await ctx.db.deleteFrom('checkinItems').where('id', '=', id).execute();
  });
