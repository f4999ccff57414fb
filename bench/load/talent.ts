import assert from 'node:assert/strict';
import { findVacancies, getCareerFacets } from '#contract/career.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { searchMentors } from '#contract/mentors.ts';
import { listDirectorySkills } from '#contract/skill-directory.ts';
import { compareCandidates, listCandidates } from '#contract/sourcing.ts';
import type { Result } from '../measure.ts';
import { measureWait, member } from './drive.ts';
import type { Stage } from './stage.ts';

const pageSize = 12;

/** Each ranking is for a different person, or a different vacancy. */
export async function rankTalent({ call, size }: Stage): Promise<Result[]> {
  const vacancies = (size.opportunities * 4) / 5;
  const few = { times: 11 };
  const vacancyOf = (number: number) => 5 * number + 1;

  const best = (await call(1, listCandidates, { vacancyId: 1 })).items.slice(0, 4);
  const candidates = best.map(({ id }) => id).join();
  const compared = await call(1, compareCandidates, { vacancyId: 1, candidates });
  assert.deepEqual(
    best.map(({ match }) => match?.exactScore),
    compared.items.map(({ explanation }) => explanation.exactScore),
  );

  return [
    await measureWait('Rank the job roles for one person', { target: 0.03 }, async (number) => {
      const { items, total } = await call(member(size, number), listJobRoles, { pageSize });
      assert.ok(total === size.roles && (items[0]?.match?.score ?? 0) > 0);
    }),
    await measureWait('Rank the vacancies for one person', { target: 0.03 }, async (number) => {
      const { items, total } = await call(member(size, number), findVacancies, { pageSize });
      assert.ok(total === vacancies && (items[0]?.match?.score ?? 0) > 0);
    }),
    await measureWait('Count every filter of the vacancies', few, async (number) => {
      const facets = await call(member(size, number), getCareerFacets, { type: 'job_vacancy' });
      assert.equal(facets.buckets[0]?.count, vacancies);
    }),
    await measureWait('Rank everyone for a vacancy', { ...few, target: 0.3 }, async (number) => {
      const { total } = await call(1, listCandidates, { vacancyId: vacancyOf(number) });
      assert.equal(total, size.people);
    }),
    await measureWait('Rank the mentors for one person', few, async (number) => {
      const { items, total } = await call(member(size, number), searchMentors, { pageSize });
      assert.ok(total >= size.mentors - 1 && items.length === pageSize);
    }),
    await measureWait('Open the skills directory', few, async (number) => {
      const { items } = await call(member(size, number), listDirectorySkills, {});
      assert.ok((items[0]?.people ?? 0) > size.people / 5);
    }),
  ];
}
