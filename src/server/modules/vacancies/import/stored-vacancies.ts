import { sql } from 'kysely';
import type { VacancyFields } from '#contract/vacancies.ts';
import type { Context } from '#platform/context.ts';

const idsIn = (table: string, column: string, condition = sql`true`) => sql<number[]>`(
  select coalesce(json_agg(${sql.ref(column)}), '[]') from ${sql.table(table)} where opportunity_id = opportunities.id and ${condition}
)`;

/** Each vacancy that has a reference, with its fields as an edit would send them. */
export async function readStoredVacancies({ db }: Context) {
  const rows = await db
    .selectFrom('opportunities')
    .selectAll()
    .select([
      idsIn('opportunityRoles', 'roleId').as('roles'),
      idsIn('opportunityLocations', 'locationId').as('locations'),
      idsIn('opportunityUnits', 'unitId').as('divisions'),
      idsIn(
        'opportunityOwners',
        'personId',
        sql`exists (select from people where id = person_id and status <> 'left')`,
      ).as('owners'),
      sql<VacancyFields['skillDetails']>`(
        select coalesce(json_agg(json_build_object('id', skill_id, 'is_required', is_required, 'level', level)), '[]')
        from opportunity_skills where opportunity_id = opportunities.id and not is_retired
      )`.as('skillDetails'),
    ])
    .where('reference', 'is not', null)
    .execute();
  return rows.map((row) => ({
    ...row,
    reference: row.reference ?? '',
    maxPositions: row.maxPositions ?? 1,
  }));
}

export type StoredVacancy = Awaited<ReturnType<typeof readStoredVacancies>>[number];
