import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { ensureLocations, type Place } from '#modules/places/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { analyse } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { directoryStamp, lockDirectoryForImport } from '../directory.ts';
import { peopleChanged } from '../events.ts';
import { keepFormerNames } from '../former-names.ts';
import { recordHistory } from '../history.ts';
import { findImport } from './read-import.ts';

/** Marks a previewed import as applying. `runApply` does the work. */
export async function beginApply(ctx: Context, id: number, confirmLeavers: boolean): Promise<void> {
  const { summary, requestedBy } = await findImport(ctx, id);
  // The preview was checked against the access of whoever asked for it.
  if (requestedBy !== ctx.actor.id) throw new Problem('importOfAnother');
  if (summary?.needsConfirmation && !confirmLeavers)
    throw new Problem('leaversNotConfirmed', { leavers: summary.absent });

  const begun = await ctx.db
    .updateTable('peopleImports')
    .set({ state: 'applying' })
    .where('id', '=', id)
    .where('state', '=', 'ready')
    .where('requestedBy', 'is not distinct from', ctx.actor.id)
    .returning('id')
    .executeTakeFirst();
  if (!begun) throw new Problem('importNotReady');
}

/** Makes the staged changes in one transaction. */
export function runApply(outer: Context, id: number): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectoryForImport(ctx);
    const record = await findImport(ctx, id);
    if (record.state !== 'applying') return;
    if (record.directoryStamp !== (await directoryStamp(ctx))) throw new Problem('importOutOfDate');

    await collectStagedPeople(ctx, id);
    const { rows: changed } = await sql<{ id: number; isLeaving: boolean }>`
      select staged.id, staged.status = 'left' and people.status <> 'left' as is_leaving
      from staged left join people using (id)
    `.execute(ctx.db);

    await createDepartmentsAndLocations(ctx);
    await keepFormerNames(
      ctx,
      sql`select id, "firstName", "lastName", "employeeId" from staged where outcome = 'updated'`,
    );
    await writePeople(ctx);
    await writeCustomFields(ctx);
    await sql`
      update people set is_imported = true
      where not is_imported and id in (select person_id from people_import_rows where import_id = ${id})
    `.execute(ctx.db);
    await analyse(ctx.db, 'people');
    await recordHistory(ctx, sql`select id from staged`, await orgToday(ctx));
    await sql`drop table staged`.execute(ctx.db);

    await ctx.db.updateTable('peopleImports').set({ state: 'done' }).where('id', '=', id).execute();
    const { created, updated, unchanged, rejected } = record.summary ?? {};
    await recordAudit(ctx, 'people.imported', {
      details: { created, updated, unchanged, rejected },
      personal: { file: record.fileName },
    });
    if (changed.length === 0) return;
    await peopleChanged.publish(ctx, {
      personIds: changed.map((person) => person.id),
      leftIds: changed.filter(({ isLeaving }) => isLeaving).map((person) => person.id),
    });
  });
}

/** Unpacks the rows that change something. New people get their ids here, so that they can be managers at once. */
async function collectStagedPeople(ctx: Context, importId: number): Promise<void> {
  await sql`
    create temporary table staged on commit drop as
    with sequence as materialized (select pg_get_serial_sequence('people', 'id')::regclass as name)
    select position, outcome, coalesce(person_id, nextval(sequence.name)) as id, fields.*
    from sequence, (
      select * from people_import_rows
      where import_id = ${sql.lit(importId)} and outcome in ('created', 'updated') order by position
    ) as planned,
    jsonb_to_record(person) as fields (
      "employeeId" text, email text, "firstName" text, "lastName" text, "jobTitle" text, "hireDate" date,
      "leaveDate" date, status text, "timeZone" text, department jsonb, location jsonb,
      "managerId" bigint, "managerPosition" int, custom jsonb, search tsvector
    );
    analyze staged (position, id, outcome, "managerPosition")
  `.execute(ctx.db);
}

async function createDepartmentsAndLocations(ctx: Context): Promise<void> {
  await sql`
    insert into org_units (name, name_key)
    select distinct on (department->>'key') department->>'name', department->>'key' from staged
    where department is not null and department->>'key' not in (select name_key from org_units)
    order by department->>'key', position
  `.execute(ctx.db);

  const { rows } = await sql<{ location: Place }>`
    select distinct on (location->>'key') location from staged where location is not null order by location->>'key', position
  `.execute(ctx.db);
  await ensureLocations(
    ctx,
    rows.map(({ location }) => location),
  );
}

/** One statement, because ids, addresses and managers are checked when it ends and may refer to each other. */
async function writePeople(ctx: Context): Promise<void> {
  await sql`
    with resolved as (
      select staged.*, coalesce(staged."managerId", manager.id) as manager_id, unit.id as unit_id, locations.id as location_id
      from staged
      left join staged manager on manager.position = staged."managerPosition"
      left join (select name_key, min(id) as id from org_units group by name_key) as unit on unit.name_key = staged.department->>'key'
      left join locations on locations.name_key = staged.location->>'key'
    ),
    updated as (
      update people set
        employee_id = new."employeeId", email = new.email, first_name = new."firstName", last_name = new."lastName",
        job_title = new."jobTitle", unit_id = new.unit_id, location_id = new.location_id, manager_id = new.manager_id,
        status = new.status, hire_date = new."hireDate", leave_date = new."leaveDate",
        time_zone = coalesce(new."timeZone", time_zone), search = new.search, version = version + 1
      from resolved new where new.outcome = 'updated' and people.id = new.id
    )
    insert into people (
      id, employee_id, email, first_name, last_name, job_title, unit_id, location_id, manager_id,
      status, hire_date, leave_date, time_zone, search, is_imported, created_at
    )
    select id, "employeeId", email, "firstName", "lastName", "jobTitle", unit_id, location_id, manager_id,
      status, "hireDate", "leaveDate", "timeZone", search, true, ${ctx.clock.now()}
    from resolved where outcome = 'created'
  `.execute(ctx.db);
}

async function writeCustomFields(ctx: Context): Promise<void> {
  const given = sql`(select staged.id, item.* from staged, jsonb_to_recordset(custom) as item (name text, key text, value text)) as given`;
  await sql`
    insert into custom_fields (name, name_key) select distinct name, key from ${given} order by key on conflict do nothing;

    delete from custom_field_values using ${given}, custom_fields field
    where person_id = given.id and field_id = field.id and field.name_key = given.key;

    insert into custom_field_values (person_id, field_id, value)
    select given.id, field.id, value from ${given} join custom_fields field on field.name_key = given.key where value <> ''
  `.execute(ctx.db);
}
