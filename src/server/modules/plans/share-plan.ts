import { sql } from 'kysely';
import { retract } from '#modules/notifications/api.ts';
import { colleague, managersOf } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { planShared, shareKey, tellOfShare } from './notices.ts';
import { findOwnPlan, isInForce, lockPlan, mentorsOf, relationOf } from './policy.ts';

interface Share {
  id: number;
  personId: number;
}

export function describeShares({ db, actor }: UserContext, { id, personId }: Share) {
  const relation = relationOf(sql`person.id`, personId);
  const concerned =
    personId === actor.id
      ? sql`${managersOf(personId)} union ${mentorsOf(personId)} union select person_id from plan_shares where plan_id = ${id}`
      : sql`${actor.id}`;
  return db
    .selectFrom('people as person')
    .innerJoin('plans as plan', (join) => join.on('plan.id', '=', id))
    .leftJoin('planShares as share', (join) =>
      join.on('share.planId', '=', id).onRef('share.personId', '=', 'person.id'),
    )
    .select([
      colleague.as('person'),
      relation.as('relation'),
      sql<boolean>`coalesce(${isInForce}, false)`.as('isShared'),
      'share.id as conversationId',
    ])
    .where(sql<boolean>`person.id in (${concerned})`)
    .where(sql<boolean>`(share.id is not null or ${relation} is not null)`)
    .orderBy('relation')
    .orderBy(byName('person.name'))
    .execute();
}

export function sharePlan(outer: UserContext, { id: planId, personId }: Share) {
  return transaction(outer, async (ctx) => {
    await lockPlan(ctx, planId);
    const plan = await findOwnPlan(ctx, planId);
    const known = (await describeShares(ctx, plan)).find(({ person }) => person.id === personId);
    if (!known?.relation) throw new Problem('planNotShareable');
    if (known.isShared && known.conversationId) return { conversationId: known.conversationId };

    const shared = { sharedAt: ctx.clock.now(), isRevoked: false };
    const share = await ctx.db
      .insertInto('planShares')
      .values({ planId, personId, ...shared })
      .onConflict((conflict) => conflict.columns(['planId', 'personId']).doUpdateSet(shared))
      .returningAll()
      .executeTakeFirstOrThrow();
    await tellOfShare(ctx, plan, share);
    return { conversationId: share.id };
  });
}

/** With no person, it ends every share. Hold the plan's lock. */
export async function revokeShares(ctx: UserContext, planId: number, personId?: number) {
  const revoked = await ctx.db
    .updateTable('planShares')
    .set({ isRevoked: true })
    .where((eb) => eb.and({ planId, personId }))
    .returningAll()
    .execute();
  if (revoked.length > 0) await retract(ctx, planShared, { keys: revoked.map(shareKey) });
}

export function unsharePlan(outer: UserContext, { id, personId }: Share): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockPlan(ctx, id);
    await findOwnPlan(ctx, id);
    await revokeShares(ctx, id, personId);
  });
}
