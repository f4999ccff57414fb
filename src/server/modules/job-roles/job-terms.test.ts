import { expect, test } from 'vitest';
import * as lists from '#contract/job-roles.ts';
import { createJobRole, getManagedRole, updateJobRole } from '#contract/taxonomy-editing.ts';
import { newOrganisation } from '#testing/organisation.ts';

test('levels and tracks are added, ordered, given to roles and removed, and families are joined', async () => {
  const { admin } = await newOrganisation();
  const add = (kind, name) => admin.call(lists.addJobTerm, { kind, name });
  const [senior, entry] = [await add('level', 'Senior'), await add('level', 'Entry')];
  const track = await add('track', 'Senior');
  expect(await admin.refusal(lists.addJobTerm, { kind: 'level', name: 'entry' })).toBe(
    'invalidInput name nameTaken',
  );
  expect(await admin.refusal(lists.updateJobTerm, { id: entry.id, name: 'SENIOR' })).toBe(
    'invalidInput name nameTaken',
  );
  await admin.call(lists.updateJobTerm, { id: entry.id, name: 'Junior', position: 1 });

  expect(await admin.refusal(createJobRole, { title: 'Pilot', jobLevelId: track.id })).toBe(
    'invalidInput jobLevelId unknownItem',
  );
  const fields = { title: 'Pilot', family: 'Air' };
  const role = await admin.call(createJobRole, {
    ...fields,
    jobLevelId: senior.id,
    careerTrackId: track.id,
  });
  const { version } = await admin.call(getManagedRole, role);
  await admin.call(updateJobRole, { ...role, ...fields, version });
  expect((await admin.call(lists.listJobTerms)).items).toMatchObject([
    { name: 'Junior', roles: 0 },
    { name: 'Senior', roles: 1 },
    { kind: 'track', roles: 1 },
  ]);

  await admin.call(lists.removeJobTerm, senior);
  await admin.call(createJobRole, { title: 'Diver', family: 'Sea' });
  await admin.call(lists.renameJobFamily, { from: 'Air', name: 'Sea' });
  expect((await admin.call(lists.listJobFamilies)).items).toMatchObject([
    { name: 'Sea', roles: 2 },
  ]);
  expect(await admin.call(lists.getJobRole, role)).toMatchObject({
    jobLevel: null,
    careerTrack: { name: 'Senior' },
  });
});
