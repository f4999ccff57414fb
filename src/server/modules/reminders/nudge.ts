import { sql } from 'kysely';
import type * as contract from '#contract/dashboard.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { isInCharge, isShownToActor, stateAt } from '#modules/assignments/api.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { findCard } from '#modules/content/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { actorName, teamOf } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import type { NotificationKind } from '#platform/module.ts';
import { Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { isStillChased, selectChased } from './chased.ts';

export const assignmentNudged: NotificationKind<{
  variant: '' | 'due';
  cardId: number;
  title: string;
  name: string;
  quote: string;
  dueDate: string;
  dueZone: string;
}> = {
  key: 'assignmentNudged',
  feature: 'assignments',
  mail: 'immediate',
  stillHolds: isStillChased,
};

/** Of `duty`. */
export const isNudgedOn = (day: string) => sql<boolean>`exists (
  select from nudges where nudges.person_id = duty.person_id and nudges.card_id = duty.card_id and nudged_on >= ${day}
)`;

export function nudge(
  outer: UserContext,
  { obligationIds, overdue, message }: CheckedInput<typeof contract.nudge>,
) {
  return transaction(outer, async (ctx) => {
    const day = await orgToday(ctx);
    let chosen = selectChased(ctx)
      .select(['duty.personId', 'duty.cardId', 'duty.dueDate', 'duty.dueZone'])
      .where(isInCharge(ctx))
      .where('person.id', '<>', ctx.actor.id)
      .where(await isShownToActor(ctx));
    chosen = overdue
      ? chosen
          .where('person.id', 'in', teamOf(ctx.actor.id, overdue))
          .where(stateAt(ctx.clock.now()), '=', 'overdue')
      : chosen.where(isAnyOf('duty.id', obligationIds));

    const { rows } = await sql<{
      cardId: number;
      dueDate: string;
      dueZone: string;
      personIds: number[];
    }>`
      with chosen as materialized ${chosen}, noted as (
        insert into nudges select person_id, card_id, ${day}::date from chosen order by 1, 2
        on conflict (person_id, card_id) do update set nudged_on = excluded.nudged_on where nudges.nudged_on < excluded.nudged_on
        returning person_id, card_id
      )
      select card_id, coalesce(due_date::text, '') as due_date, coalesce(due_zone, '') as due_zone, jsonb_agg(person_id) as person_ids
      from noted join chosen using (person_id, card_id) group by 1, 2, 3 order by 1, 2, 3
    `.execute(ctx.db);
    if (rows.length === 0) throw new Problem('nobodyToNudge');

    const name = await actorName(ctx);
    // Each sending has its own words, so it cannot share a notice with another.
    const sending = crypto.randomUUID();
    for (const [cardId, batches] of Map.groupBy(rows, (row) => row.cardId)) {
      const card = await findCard(ctx, cardId);
      for (const { personIds, ...due } of batches) {
        await notify(ctx, assignmentNudged, {
          key: `${sending} ${cardId} ${due.dueDate} ${due.dueZone}`,
          to: personIds,
          params: {
            ...due,
            name,
            variant: due.dueDate ? 'due' : '',
            title: card.title,
            quote: message,
          },
          path: paths.card(card),
        });
      }
    }
    const nudged = rows.reduce((sum, { personIds }) => sum + personIds.length, 0);
    await recordAudit(ctx, 'assignment.nudged', { details: { count: nudged } });
    return { nudged };
  });
}
