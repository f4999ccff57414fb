import { closeExemption, dueEntry } from '#modules/assignments/api.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { findCard } from '#modules/content/api.ts';
import { lockLearningOf } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { actorName } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { reliefChanged } from './notices.ts';
import { findOwed } from './owed.ts';
import { findCharge } from './policy.ts';

export function endExemption(outer: UserContext, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { personId, cardId, ...exemption } = found(
      await ctx.db
        .selectFrom('reliefs as relief')
        .innerJoin('exemptions as exemption', 'exemption.id', 'exemptionId')
        .select(['exemption.id', 'relief.personId', 'relief.cardId', 'assignmentIds', 'lastDay'])
        .where('relief.id', '=', id)
        .executeTakeFirst(),
    );
    const { isAdministered } = await findCharge(ctx, personId);
    if (!exemption.assignmentIds && !isAdministered) throw new Problem('exemptionOfAdministrator');
    await lockLearningOf(ctx, personId, cardId);
    const today = await orgToday(ctx);
    if ((exemption.lastDay ?? today) < today || !(await closeExemption(ctx, exemption.id)))
      throw new Problem('exemptionEnded');
    await recordAudit(ctx, 'assignment.exemptionEnded', {
      personId,
      details: { cardId, reliefId: id },
    });

    const card = await findCard(ctx, cardId);
    const { dueDate, timeZone } = await findOwed(ctx, personId, cardId);
    await notify(ctx, reliefChanged, {
      key: `${id} ended`,
      to: [personId],
      params: {
        variant: 'ended',
        name: await actorName(ctx),
        title: card.title,
        quote: '',
        untilDay: '',
        dueZone: timeZone,
      },
      path: paths.card(card),
      calendar: dueDate ? await dueEntry(ctx, card, dueDate) : undefined,
    });
  });
}
