import { sql } from 'kysely';
import { highestPriority } from '#modules/assignments/api.ts';
import { findCard } from '#modules/content/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { isFeatureEnabled, readSetting } from '#modules/org/api.ts';
import { momentIn, today } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, inputRows } from '#platform/db/sql.ts';
import type { Job, NotificationKind } from '#platform/module.ts';
import { addDays } from '#rules/days.ts';
import { paths } from '#rules/paths.ts';
import { reminderStep } from '#rules/reminders.ts';
import { isDaytime, isStillChased, selectChased } from './chased.ts';
import { daysAfter, daysBefore } from './settings.ts';

export const assignmentDue: NotificationKind<{
  variant: 'soon' | 'overdue';
  cardId: number;
  title: string;
  dueDate: string;
  dueZone: string;
}> = { key: 'assignmentDue', feature: 'assignments', mail: 'immediate', stillHolds: isStillChased };

/** For each deadline in use, the reminder whose turn it is. There are few deadlines, however many people have them. */
async function findSteps(ctx: Context) {
  const days = {
    before: (await readSetting(ctx, daysBefore)).map(Number),
    after: (await readSetting(ctx, daysAfter)).map(Number),
  };
  const { rows } = await sql<{ dueZone: string; dueDates: string[] }>`
    select due_zone, jsonb_agg(due_date) as due_dates
    from (select distinct due_zone, due_date from duties where status = 'open' and due_date is not null) deadlines group by due_zone
  `.execute(ctx.db);

  return rows.flatMap(({ dueZone, dueDates }) => {
    if (!isDaytime(ctx.clock, dueZone)) return [];
    const day = today(ctx.clock, dueZone);
    return dueDates.flatMap((dueDate) => {
      const step = reminderStep(dueDate, day, days);
      if (step === undefined) return [];
      const stepStart = momentIn(dueZone, `${addDays(dueDate, step)}T00:00`).toISOString();
      return { dueDate, dueZone, step, stepStart };
    });
  });
}

interface Batch {
  cardId: number;
  dueDate: string;
  dueZone: string;
  step: number;
  personIds: number[];
}

async function findBatches(ctx: Context): Promise<Batch[]> {
  const steps = inputRows(await findSteps(ctx), {
    dueDate: 'date',
    dueZone: 'text',
    step: 'int',
    stepStart: 'timestamptz',
  });
  const chased = selectChased(ctx)
    .select(['duty.personId', 'duty.cardId', 'duty.dueDate', 'duty.dueZone', 'duty.changedAt'])
    .select(highestPriority.as('priority'));
  // Whoever was assigned or extended on a step's day, or since, has just been told the date.
  const { rows } = await sql<Batch>`
    select card_id, due_date, due_zone, step, jsonb_agg(person_id) as person_ids
    from ${chased} chased join ${steps} using (due_date, due_zone)
    where changed_at < step_start and not exists (
      select from due_reminders sent
      where (sent.person_id, sent.card_id, sent.due_date) = (chased.person_id, chased.card_id, chased.due_date) and sent.step >= input.step
    ) and (step < 0 or priority <> 'optional')
    group by card_id, due_date, due_zone, step
  `.execute(ctx.db);
  return rows;
}

async function remind(ctx: Context, { cardId, dueDate, dueZone, step, personIds }: Batch) {
  const to = await idsFrom(
    ctx.db,
    sql`insert into due_reminders select unnest(${personIds}::bigint[]), ${cardId}::bigint, ${dueDate}::date, ${step}::int order by 1
      on conflict (person_id, card_id, due_date) do update set step = excluded.step where due_reminders.step < excluded.step
      returning person_id`,
  );
  const card = await findCard(ctx, cardId);
  await notify(ctx, assignmentDue, {
    key: `${cardId} ${dueDate} ${dueZone} ${step}`,
    to,
    params: { variant: step < 0 ? 'soon' : 'overdue', cardId, title: card.title, dueDate, dueZone },
    path: paths.card(card),
  });
}

export const sendReminders: Job = {
  name: 'reminders.send',
  schedule: '5 * * * *',
  async run(outer) {
    if (!(await isFeatureEnabled(outer, 'assignments'))) return;
    for (const batch of await findBatches(outer))
      await transaction(outer, (ctx) => remind(ctx, batch));
  },
};
