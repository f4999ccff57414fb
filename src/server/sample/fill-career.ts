import { careerFilters } from '#contract/career-search.ts';
import { saveSearch } from '#modules/career/api.ts';
import { addJobTerm, getManagedRole, updateJobRole } from '#modules/job-roles/api.ts';
import { addMark, setCareerPreferences } from '#modules/opportunities/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import type { JobTermKind } from '#rules/opportunities.ts';
import { lookUp, type Sample } from './sample.ts';

/** Each with the titles that have it. A role that none names gets the one that has no pattern. */
const terms: Record<JobTermKind, [name: string, titles?: RegExp][]> = {
  level: [
    ['Entry', /Representative|Adviser|Technician|IT Support/],
    ['Professional'],
    ['Senior', /Senior|Staff|Scientist|Security|Manager|Partner/],
    ['Executive', /Chief|President/],
  ],
  track: [
    ['Specialist'],
    ['Customer-facing', /Sales|Account Exec|Consultant|Adviser|Customer|Technician|Surveyor/],
    ['Management', /Chief|President|Team Manager|Project Manager/],
  ],
};

export async function fillJobTerms(ctx: Context): Promise<void> {
  async function addAll(kind: JobTermKind) {
    const added: { id: number; titles?: RegExp }[] = [];
    for (const [name, titles] of terms[kind])
      added.push({ ...(await addJobTerm(ctx, { kind, name })), titles });
    return (title: string) =>
      found(added.find(({ titles }) => titles?.test(title)) ?? added.find(({ titles }) => !titles))
        .id;
  }
  const [levelOf, trackOf] = [await addAll('level'), await addAll('track')];
  const roles = ctx.db.selectFrom('jobRoles').select('id').where('externalId', 'like', 'sample:%');
  for (const row of await roles.orderBy('id').execute()) {
    const role = await getManagedRole(ctx, row);
    await updateJobRole(ctx, {
      ...role,
      jobLevelId: levelOf(role.title),
      careerTrackId: trackOf(role.title),
    });
  }
}

/** What the learner is looking for. She shares one of her two aspirations with her manager. */
export async function fillCareer(now: Context, { people, skillId }: Sample): Promise<void> {
  const learner = found(people.find(({ persona }) => persona === 'learner'));
  const ctx = asPerson(now, learner.id);
  const idsIn = async (table: 'locations' | 'jobTerms') =>
    lookUp(await ctx.db.selectFrom(table).select(['id', 'name']).execute());
  const [locationId, termId] = [await idsIn('locations'), await idsIn('jobTerms')];
  const roleId = lookUp(
    await ctx.db.selectFrom('jobRoles').select(['id', 'title as name']).execute(),
  );

  const type = 'job_role';
  await addMark(ctx, { type, id: roleId('Senior Data Analyst'), mark: 'aspire', isShared: true });
  await addMark(ctx, { type, id: roleId('Data Scientist'), mark: 'aspire' });
  await addMark(ctx, { type, id: roleId('Product Manager'), mark: 'bookmark' });
  await addMark(ctx, { type, id: roleId('Accountant'), mark: 'dismiss' });
  await setCareerPreferences(ctx, {
    jobFamily: 'Data,Product and design',
    careerTrack: String(termId('Specialist')),
    locations: `${locationId('Bristol')},${locationId('Leeds')}`,
    workplaceModel: 'hybrid,remote',
  });
  for (const [kind, name, filters] of [
    ['job_vacancy', 'Data jobs', { jobFamily: 'Data' }],
    ['project', 'Projects that use SQL', { skills: String(skillId('SQL')) }],
  ] as const)
    await saveSearch(ctx, {
      type: kind,
      name,
      filters: careerFilters.parse(filters),
      notifies: true,
    });
}
