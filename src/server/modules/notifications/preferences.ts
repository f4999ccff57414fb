import { isAllowed, type CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/notifications.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { findKind, hiddenKinds, registeredKinds } from './kinds.ts';

/** How a person hears of every kind, with the defaults filled in. */
export async function findPreferences(ctx: Context, personId: number) {
  const chosen = await ctx.db
    .selectFrom('notificationPreferences')
    .selectAll()
    .where('personId', '=', personId)
    .execute();
  const unsubscribed = await ctx.db
    .selectFrom('unsubscribedPeople')
    .selectAll()
    .where('personId', '=', personId)
    .executeTakeFirst();

  const items = registeredKinds(ctx).map(({ key, mail, isMandatory = false }) => {
    const own = isMandatory ? undefined : chosen.find(({ kind }) => kind === key);
    return { kind: key, isMandatory, isInInbox: own?.isInInbox ?? true, mail: own?.mail ?? mail };
  });
  return { items, isUnsubscribed: unsubscribed !== undefined };
}

/** Only the kinds that the actor could receive. */
export async function getPreferences(ctx: UserContext) {
  const hidden = await hiddenKinds(ctx);
  const offered = registeredKinds(ctx)
    .filter(
      ({ key, isMailOnly, access = 'signed-in' }) =>
        !isMailOnly && !hidden.includes(key) && isAllowed(access, ctx.actor.permissions),
    )
    .map(({ key }) => key);
  const { items, isUnsubscribed } = await findPreferences(ctx, ctx.actor.id);
  return { items: items.filter(({ kind }) => offered.includes(kind)), isUnsubscribed };
}

export function setPreferences(
  outer: Context,
  personId: number,
  { items, isUnsubscribed }: CheckedInput<typeof contract.setNotificationPreferences>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    for (const { kind: key, isInInbox, mail } of items) {
      const kind = findKind(ctx, key);
      if (!kind) throw invalidField('items', 'unknownItem');
      if (kind.isMandatory) {
        if (isInInbox && mail === kind.mail) continue;
        throw new Problem('noticeIsMandatory');
      }
      await ctx.db
        .insertInto('notificationPreferences')
        .values({ personId, kind: key, isInInbox, mail })
        .onConflict((conflict) =>
          conflict.columns(['personId', 'kind']).doUpdateSet({ isInInbox, mail }),
        )
        .execute();
    }

    if (isUnsubscribed === false)
      await ctx.db.deleteFrom('unsubscribedPeople').where('personId', '=', personId).execute();
    if (isUnsubscribed)
      await ctx.db
        .insertInto('unsubscribedPeople')
        .values({ personId })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  });
}
