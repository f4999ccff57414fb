import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/reliefs.ts';
import { quoteLength, withdrawRequests } from '#modules/approvals/api.ts';
import {
  addExemption,
  dueEntry,
  isShownToActor,
  moveDueDates,
  selectOwed,
} from '#modules/assignments/api.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { findCard } from '#modules/content/api.ts';
import { lockLearningOf } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { shorten } from '#platform/rich-text.ts';
import { paths } from '#rules/paths.ts';
import { reliefChanged } from './notices.ts';
import { faultIn, findOwed, type Owed } from './owed.ts';
import { findCharge, needsAdministrator } from './policy.ts';

type Terms = CheckedInput<typeof contract.grantRelief>;

interface Grant extends Terms {
  requestId?: number;
  /** What the person is told besides the fact. */
  words: string;
  byAdministrator: boolean;
}

/** The caller holds the person's learning lock, and has checked the terms and the actor's right. */
export async function grant(ctx: UserContext, owed: Owed, terms: Grant): Promise<number> {
  const { kind, personId, cardId, untilDay, reason, requestId } = terms;
  const newDue = kind === 'extension' ? untilDay : null;
  const changed = owed.duties.filter(({ dueDate }) => !newDue || (dueDate && dueDate < newDue));
  const dutyIds = changed.map(({ id }) => id);

  let exemptionId: number | undefined;
  if (newDue) await moveDueDates(ctx, dutyIds, newDue, owed.timeZone);
  else {
    // A manager's covers only what they could see, or it would excuse whatever an administrator assigns later.
    const assignmentIds = terms.byAdministrator ? null : changed.map((duty) => duty.assignmentId);
    exemptionId = await addExemption(ctx, { personId, cardId, assignmentIds, lastDay: untilDay });
  }
  const { id } = await ctx.db
    .insertInto('reliefs')
    .values({
      kind,
      personId,
      cardId,
      dutyIds,
      untilDay,
      exemptionId,
      requestId,
      reason,
      wasDue: owed.dueDate,
      approvedBy: ctx.actor.id,
      approvedAt: ctx.clock.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordAudit(ctx, newDue ? 'assignment.extended' : 'assignment.exempted', {
    personId,
    details: { cardId, reliefId: id, requestId, wasDue: owed.dueDate, untilDay },
    personal: { reason },
  });
  await withdrawRequests(
    ctx,
    sql`person_id = ${personId} and card_id = ${cardId} and gate in ('extension', ${kind})`,
  );

  const card = await findCard(ctx, cardId);
  const calendarDay = newDue ?? owed.dueDate;
  await notify(ctx, reliefChanged, {
    key: id,
    to: [personId],
    params: {
      variant: newDue ? 'extended' : untilDay ? 'exemptedUntil' : 'exempted',
      name: await actorName(ctx),
      title: card.title,
      quote: shorten(terms.words, quoteLength),
      untilDay: untilDay ?? '',
      dueZone: owed.timeZone,
    },
    path: paths.card(card),
    calendar: calendarDay ? await dueEntry(ctx, card, calendarDay, !newDue) : undefined,
  });
  return id;
}

export function grantRelief(outer: UserContext, terms: Terms) {
  const { kind, personId, cardId, untilDay, reason } = terms;
  return transaction(outer, async (ctx) => {
    if (personId === ctx.actor.id) throw new Problem('ownRelief');
    const { isAdministered } = await findCharge(ctx, personId);
    await lockLearningOf(ctx, personId, cardId);
    const seen = await selectOwed(ctx)
      .select(needsAdministrator(personId, cardId, ctx.actor.id).as('isReserved'))
      .where('duty.personId', '=', personId)
      .where('duty.cardId', '=', cardId)
      .where(await isShownToActor(ctx))
      .executeTakeFirst();
    if (!seen) throw new Problem('nothingOwed');
    if (kind === 'exemption' && seen.isReserved && !isAdministered)
      throw new Problem('exemptionNeedsAdministrator');

    const owed = await findOwed(ctx, personId, cardId);
    const fault = faultIn(owed, kind, untilDay);
    if (fault) throw fault;
    return {
      id: await grant(ctx, owed, { ...terms, words: reason, byAdministrator: isAdministered }),
    };
  });
}
