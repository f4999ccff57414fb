import { sql, type RawBuilder } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/sourcing.ts';
import { explainMatch } from '#modules/matching/api.ts';
import { requirementsOf, showsDepartmentsOn } from '#modules/opportunities/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { unitsWithin } from '#modules/people/api.ts';
import { locationsWithin } from '#modules/places/api.ts';
import { countedEvidenceFor, levelsIn } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, isAnyOf } from '#platform/db/sql.ts';
import { matchesTitle } from '#platform/text-search.ts';
import { computeMatch } from '#rules/match.ts';
import { describeCandidates } from './describe-candidates.ts';
import { rankPeople } from './rank-people.ts';
import { openScreening } from './screening.ts';

type Input = CheckedInput<typeof contract.listCandidates>;

/** Conditions on `people`. */
function filtersOf(ctx: Context, input: Input): RawBuilder<unknown>[] {
  const { vacancyId, q, among, skills, locations, units, roles } = input;
  const isVerifiedOnly = input.evidence === 'verified';
  return [
    q !== '' && matchesTitle('people.search', q),
    among === 'shortlisted' &&
      sql`id in (select person_id from shortlisted_people where vacancy_id = ${vacancyId})`,
    among === 'applicants' &&
      sql`id in (select person_id from applications where opportunity_id = ${vacancyId})`,
    locations.length > 0 &&
      sql`location_id in (${sql.join(locations.map(locationsWithin), sql` union `)})`,
    units.length > 0 && sql`unit_id in ${unitsWithin(units)}`,
    roles.length > 0 && isAnyOf('jobRoleId', roles),
    ...skills.map((skillId) => {
      const evidence = countedEvidenceFor(ctx, { skillId: sql`${skillId}`, isVerifiedOnly });
      return sql`id in (select person_id from ${evidence} as piece)`;
    }),
  ].filter((filter) => filter !== false);
}

async function namesOfChosen({ db }: Context, input: Input) {
  async function namesIn(table: string, column: string, ids: number[]) {
    if (ids.length === 0) return [];
    const { rows } = await sql<{ id: number; name: string }>`
      select id, ${sql.ref(column)} as name from ${sql.table(table)} where ${isAnyOf('id', ids)} order by ${byName(column)}
    `.execute(db);
    return rows;
  }
  return {
    skills: await namesIn('skills', 'name', input.skills),
    locations: await namesIn('locations', 'name', input.locations),
    units: await namesIn('orgUnits', 'name', input.units),
    roles: await namesIn('jobRoles', 'title', input.roles),
  };
}

export async function listCandidates(ctx: Context, input: Input) {
  const screening = await openScreening(ctx, input.vacancyId);
  // Anyone can hide the names while a colleague has one in the search box.
  const q = screening.hidesNames ? '' : input.q;
  const requirements = await requirementsOf(ctx, input.vacancyId);
  const isVerifiedOnly = input.evidence === 'verified';

  const { items, total } = await rankPeople(ctx, {
    ...input,
    requirements,
    isVerifiedOnly,
    filters: filtersOf(ctx, { ...input, q }),
  });
  const matches = new Map(items.map(({ personId, match }) => [personId, match]));
  const candidates = await describeCandidates(
    ctx,
    screening,
    requirements,
    [...matches.keys()],
    isVerifiedOnly,
  );

  const required = requirements.filter(({ isRequired }) => isRequired);
  return {
    total,
    hidesNames: screening.hidesNames,
    showsDepartments: (await readSetting(ctx, showsDepartmentsOn)).includes('sourcing_table'),
    chosen: await namesOfChosen(ctx, input),
    items: candidates.map((candidate) => ({
      ...candidate,
      match: matches.get(candidate.personId) ?? null,
      required: (computeMatch(required, levelsIn(candidate.held))?.lines ?? []).map(
        ({ requirement: { skillId, name }, credit }) => ({ id: skillId, name, credit }),
      ),
    })),
  };
}

export async function compareCandidates(
  ctx: Context,
  { vacancyId, candidates, evidence }: CheckedInput<typeof contract.compareCandidates>,
) {
  const screening = await openScreening(ctx, vacancyId);
  const requirements = await requirementsOf(ctx, vacancyId);
  const described = await describeCandidates(
    ctx,
    screening,
    requirements,
    candidates.map(screening.personIdOf),
    evidence === 'verified',
  );
  const items = [];
  for (const candidate of described)
    items.push({
      ...candidate,
      explanation: await explainMatch(ctx, requirements, candidate.held),
    });
  return { items };
}
