import { recordAudit } from '#modules/audit/api.ts';
import { lockDirectory } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { findPerson } from './read-people.ts';

export function placeLegalHold(
  outer: Context,
  { id, reason }: { id: number; reason: string },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    // Erasure holds this lock too, so a hold comes wholly before or after it.
    await lockDirectory(ctx);
    await findPerson(ctx, id);
    const hold = { reason, placedBy: ctx.actor.id, placedAt: ctx.clock.now() };
    await ctx.db
      .insertInto('legalHolds')
      .values({ personId: id, ...hold })
      .onConflict((conflict) => conflict.column('personId').doUpdateSet(hold))
      .execute();
    await recordAudit(ctx, 'privacy.hold_placed', { personId: id, personal: { reason } });
  });
}

export function liftLegalHold(outer: Context, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await findPerson(ctx, id);
    const lifted = await ctx.db
      .deleteFrom('legalHolds')
      .where('personId', '=', id)
      .returning('personId')
      .execute();
    if (lifted.length > 0) await recordAudit(ctx, 'privacy.hold_lifted', { personId: id });
  });
}
