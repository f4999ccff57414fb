import { sql, type Selectable } from 'kysely';
import type { Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { invalidField } from '#platform/problem.ts';
import { reportsOf } from './directory.ts';

/** What can be set on a person. An address is in lower case. */
export type PersonValues = Omit<
  Selectable<Tables['people']>,
  'id' | 'name' | 'search' | 'version' | 'createdAt' | 'isImported' | 'erasedAt'
>;

/** Refuses values that clash with other people or name things that do not exist. `id` is null for a new person. */
export async function checkPerson(
  { db }: Context,
  id: number | null,
  person: Partial<PersonValues> & Pick<PersonValues, 'email' | 'employeeId'>,
): Promise<void> {
  if (!person.email && !person.employeeId) throw invalidField('email', 'emailOrId');

  for (const field of ['email', 'employeeId'] as const) {
    const value = person[field];
    if (!value) continue;
    const holder = await db
      .selectFrom('people')
      .select('id')
      .where(field, '=', value)
      .executeTakeFirst();
    if (holder && holder.id !== id) throw invalidField(field, 'belongsToAnother');
  }

  const links = [
    ['unitId', 'orgUnits'],
    ['locationId', 'locations'],
    ['managerId', 'people'],
  ] as const;
  for (const [field, table] of links) {
    const target = person[field];
    if (!target) continue;
    if (!(await db.selectFrom(table).select('id').where('id', '=', target).executeTakeFirst()))
      throw invalidField(field, 'unknownItem');
  }

  if (id === null || !person.managerId) return;
  const { rows } =
    await sql`select where ${person.managerId}::bigint in ${reportsOf(id, 'all')}`.execute(db);
  if (person.managerId === id || rows.length > 0) throw invalidField('managerId', 'managerCycle');
}
