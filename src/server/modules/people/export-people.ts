import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { joinPeople } from './read-people.ts';

const header = [
  'employee_id',
  'email',
  'first_name',
  'last_name',
  'job_title',
  'department',
  'manager_employee_id',
  'location',
  'hire_date',
  'status',
];

/** Ids are text, and are sorted as text. People with no id come last, by address. */
const exportOrder = sql`person.employee_id collate "C", person.email collate "C"`;

export async function exportPeople(ctx: Context): Promise<AsyncIterable<string>> {
  const everyone = await ctx.db
    .selectFrom('people as person')
    .select('id')
    .where('erasedAt', 'is', null)
    .orderBy(exportOrder)
    .execute();
  await recordAudit(ctx, 'people.exported', { details: { people: everyone.length } });

  async function* batches() {
    for (const batch of inBatches(everyone, 2000)) {
      const people = await joinPeople(ctx)
        .select([
          'person.employeeId',
          'person.email',
          'person.firstName',
          'person.lastName',
          'person.jobTitle',
          'unit.name as department',
          'manager.employeeId as manager',
          'location.name as location',
          'person.hireDate',
          'person.status',
        ])
        .where(
          isAnyOf(
            'person.id',
            batch.map(({ id }) => id),
          ),
        )
        .orderBy(exportOrder)
        .execute();
      yield people.map((person) => Object.values(person));
    }
  }
  return writeCsv(header, batches());
}
