import { sql } from 'kysely';
import { vi } from 'vitest';
import { chainAuditLog, verifyAuditLog } from '#modules/audit/api.ts';
import { readConfig } from '#platform/config.ts';
import { openDatabase } from '#platform/db/database.ts';
import { createLog } from '#platform/log.ts';
import { openInstallation } from '../../app/installation.ts';
import { importSize, reportCount } from './workload.ts';

/** Each finds what a fault has left wrong. */
const searches = ({ completions, assignments, imports }) => ({
  'completions lost': sql`select unnest(${completions}::bigint[]) as id except select card_id from completions`,
  'completions recorded twice': sql`select card_id as id from completions group by 1 having count(*) > 1`,
  'completions at odds with their enrolment': sql`
    select enrolments.id from enrolments left join completions on enrolment_id = enrolments.id
    where (completions.id is null) <> (enrolments.completed_at is null)`,
  'completions that left their assignment open': sql`
    select duties.id from duties join completions using (person_id, card_id) where status <> 'completed'`,

  'assignments lost': sql`select unnest(${assignments}::bigint[]) as id except select id from assignments`,
  'assignments that did not reach each person once': sql`
    select id from assignments, lateral (
      select count(*) as duties, count(distinct person_id) as people from duties where assignment_id = assignments.id
    ) reached
    where sending_count is not null or duties <> people or people <> case when reports is null then 1 else ${reportCount}::int end`,
  'assignments not audited once': sql`
    select assignments.id from assignments
    left join audit_entries on action = 'assignment.created' and (details ->> 'assignmentId')::bigint = assignments.id
    group by 1 having count(audit_entries.id) <> 1`,
  'people not told once of each assignment': sql`
    select id from (select person_id as id, count(*) from duties group by 1) owed
    left join (select person_id as id, count(*) from notifications group by 1) told using (id)
    where owed.count <> coalesce(told.count, 0) and id in (select id from people where is_imported)`,

  'imports lost, or applied in part': sql`
    select id from unnest(${imports}::text[]) id
    full join (select split_part(employee_id, '-', 1) as id, count(*) from people where is_imported group by 1) stored using (id)
    where id <> all(${imports}) or count is distinct from case when id = 'B0' then ${reportCount}::int else ${importSize}::int end`,
  'imports not audited once': sql`
    select count(*) as id from audit_entries where action = 'people.imported' having count(*) <> ${imports.length}`,
  'imported people with no history': sql`select id from people except select person_id from person_facts`,

  'jobs that were given up': sql`select name as id from pgboss.job where state = 'failed'`,
});

/** Opens the data of a server that has stopped, lets its jobs finish, and names all that differs from what it acknowledged. */
export async function findDamage(settings, acknowledged) {
  const config = readConfig(settings);
  const log = createLog('error');
  const database = await openDatabase(config, log);
  const installation = await openInstallation({ config, log, database, runsJobs: true });
  try {
    const ctx = installation.contextFor((await installation.organisations())[0]);
    const { db } = ctx;
    const unfinished = sql`select from pgboss.job where state < 'completed' and data ? 'orgId'`;
    await vi.waitUntil(async () => (await unfinished.execute(db)).rows.length === 0, {
      timeout: 300_000,
      interval: 200,
    });
    const damage = {};
    for (const [name, search] of Object.entries(searches(acknowledged))) {
      const { rows } = await search.execute(db);
      if (rows.length > 0) damage[name] = rows.slice(0, 10).map(({ id }) => id);
    }
    await chainAuditLog.run(ctx, undefined);
    const { fault } = await verifyAuditLog(ctx, {});
    return fault ? { ...damage, 'audit chain': fault } : damage;
  } finally {
    await installation.stop();
    await database.close();
  }
}

/** Makes it as if the jobs that are running had been silent for a minute, so that a test need not wait that long after each fault. */
export async function ageRunningJobs(databaseUrl: string) {
  const database = await openDatabase({ databaseUrl }, createLog('error'));
  await database
    .execute(
      `update pgboss.job set heartbeat_on = heartbeat_on - interval '1 minute' where state = 'active'`,
    )
    .finally(() => database.close());
}
