import { recordAudit } from '#modules/audit/api.ts';
import { getCard } from '#modules/content/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import { endOfDay } from '#platform/clock.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { assignmentReceived, assignmentWithdrawn, dueEntry } from './notices.ts';
import { lockObligations } from './obligations.ts';
import { isInCharge, withdrawableAssignments } from './policy.ts';

/** Takes back the reasons for an open obligation that the actor may. It stays open while any other is left. */
export function withdrawAssignment(outer: UserContext, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const now = ctx.clock.now();
    const findOpen = async () =>
      found(
        await ctx.db
          .selectFrom('obligations as obligation')
          .innerJoin('people as person', 'person.id', 'personId')
          .select(['personId', 'cardId', 'dueDate', 'dueZone'])
          .where('obligation.id', '=', id)
          .where('obligation.status', '=', 'open')
          .where(isInCharge(ctx))
          .executeTakeFirst(),
      );
    await lockObligations(ctx, (await findOpen()).cardId, 'exclusive');
    // It may have been completed while the lock was awaited.
    const { personId, cardId, dueDate, dueZone } = await findOpen();

    const withdrawn = await ctx.db
      .updateTable('obligationReasons')
      .set({ withdrawnAt: now })
      .where('obligationId', '=', id)
      .where('withdrawnAt', 'is', null)
      .where('assignmentId', 'in', withdrawableAssignments(ctx))
      .returning('assignmentId')
      .execute();
    if (withdrawn.length === 0) throw new Problem('forbidden');

    const earliest = await ctx.db
      .selectFrom('obligationReasons')
      .innerJoin('assignments', 'assignments.id', 'assignmentId')
      .select('dueDate')
      .where('obligationId', '=', id)
      .where('withdrawnAt', 'is', null)
      .orderBy('dueDate')
      .executeTakeFirst();

    const deadline =
      earliest?.dueDate && dueZone
        ? { dueDate: earliest.dueDate, dueAt: endOfDay(earliest.dueDate, dueZone) }
        : { dueDate: null, dueZone: null, dueAt: null };
    await ctx.db
      .updateTable('obligations')
      .set(earliest ? deadline : { status: 'withdrawn', closedAt: now })
      .where('id', '=', id)
      .execute();
    await recordAudit(ctx, 'assignment.withdrawn', { personId, details: { cardId } });
    const assignmentIds = withdrawn.map(({ assignmentId }) => assignmentId);
    await retract(ctx, assignmentReceived, { keys: assignmentIds, from: [personId] });
    if (earliest) return;

    const card = await getCard(ctx, cardId);
    await notify(ctx, assignmentWithdrawn, {
      key: id,
      to: [personId],
      params: { cardId, name: await actorName(ctx), title: card.title },
      path: paths.card(card),
      calendar: dueDate ? dueEntry(card, dueDate, Math.max(...assignmentIds), true) : undefined,
    });
  });
}
