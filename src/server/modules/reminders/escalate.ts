import { sql, type RawBuilder } from 'kysely';
import { highestPriority, isHiddenFrom } from '#modules/assignments/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { isFeatureEnabled, orgTimeZone, readSetting } from '#modules/org/api.ts';
import { managersOf, teamOf } from '#modules/people/api.ts';
import { today } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { inputRows, lock } from '#platform/db/sql.ts';
import type { Job, NotificationKind } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { isDaytime, selectChased } from './chased.ts';
import { escalationDays } from './settings.ts';

const isEscalatedTo = (manager: RawBuilder<unknown> | number) => sql<boolean>`exists (
  select from escalations sent
  where (sent.person_id, sent.card_id, sent.due_date) = (duty.person_id, duty.card_id, duty.due_date) and sent.manager_id = ${manager}
)`;

export const teamOverdue: NotificationKind<{ count: number }> = {
  key: 'teamOverdue',
  feature: 'assignments',
  access: ['LEAD_TEAM'],
  mail: 'immediate',
  async stillHolds(ctx, managerId) {
    const overdue = selectChased(ctx)
      .select('duty.id')
      .where('duty.personId', 'in', teamOf(managerId, 'direct'))
      .where(isEscalatedTo(managerId))
      .limit(1);
    return (await overdue.executeTakeFirst()) !== undefined;
  },
};

/** The date in every zone that a person or a deadline has. */
async function findZones(ctx: Context, orgZone: string) {
  const { rows } = await sql<{ zone: string }>`
    select coalesce(time_zone, ${orgZone}) as zone from people
    union select due_zone from duties where status = 'open' and due_zone is not null
  `.execute(ctx.db);
  return inputRows(
    rows.map(({ zone }) => ({
      zone,
      today: today(ctx.clock, zone),
      isDaytime: isDaytime(ctx.clock, zone),
    })),
    { zone: 'text', today: 'date', isDaytime: 'boolean' },
  );
}

async function escalate(ctx: Context, days: number) {
  await lock(ctx.db, 'escalations');
  const orgZone = await readSetting(ctx, orgTimeZone);
  const overdue = selectChased(ctx)
    .selectAll('duty')
    .where('duty.dueAt', '<', ctx.clock.now())
    .where(
      sql<boolean>`duty.due_date + ${days}::int <= (select today from zones where zone = duty.due_zone)`,
    )
    .where(highestPriority, '<>', 'optional');

  // A manager who has had today's message hears of any others tomorrow.
  const { rows } = await sql<{ count: number; sentOn: string; managerIds: number[] }>`
    with zones as materialized (select * from ${await findZones(ctx, orgZone)}),
    noted as (
      insert into escalations
      select duty.person_id, duty.card_id, duty.due_date, manager.id, zones.today
      from ${overdue} duty cross join lateral ${managersOf(sql`duty.person_id`)} link
      join people manager on manager.id = link.manager_id and manager.status <> 'left'
      join zones on zone = coalesce(manager.time_zone, ${orgZone}) and is_daytime
      where not ${isEscalatedTo(sql`manager.id`)} and not ${await isHiddenFrom(ctx, sql`manager.id`)}
        and not exists (select from escalations where manager_id = manager.id and sent_on = zones.today)
      returning *
    )
    select count, sent_on, jsonb_agg(manager_id) as manager_ids
    from (select manager_id, sent_on, count(distinct person_id) from noted group by manager_id, sent_on) teams group by count, sent_on
  `.execute(ctx.db);

  for (const { count, sentOn, managerIds } of rows) {
    await notify(ctx, teamOverdue, {
      key: `${sentOn} ${count}`,
      to: managerIds,
      params: { count },
      path: `${paths.teamDue}?people=direct`,
    });
  }
}

export const sendEscalations: Job = {
  name: 'reminders.escalate',
  schedule: '10 * * * *',
  async run(outer) {
    const days = await readSetting(outer, escalationDays);
    if (days === 'never' || !(await isFeatureEnabled(outer, 'assignments'))) return;
    await transaction(outer, (ctx) => escalate(ctx, Number(days)));
  },
};
