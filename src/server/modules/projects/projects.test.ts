import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { getApplication, moveApplication } from '#contract/applications.ts';
import { detectSkills, dismissDetectedSkill } from '#contract/detection.ts';
import { getFile } from '#contract/media.ts';
import { getOpportunityMatch } from '#contract/opportunities.ts';
import {
  closeOutParticipant,
  createProject,
  deleteProject,
  getProject,
  getProjectRules,
  listAllProjects,
  listOwnedProjects,
  setProjectStatus,
  updateProject,
} from '#contract/projects.ts';
import { apply, newsOf, postProject, stateIn } from '#testing/projects.ts';
import { newTeam } from '#testing/team.ts';

let org, max, nia, lea, kim, recruiter, sqlId, pythonId;
beforeAll(async () => {
  ({ org, max, nia, lea, kim } = await newTeam());
  recruiter = await org.person('Rita', 'marketplace_admin');
  [sqlId, pythonId] = await org.skills(['SQL', 'Python']);
});

const editOf = ({ id, version, title, description, owners }, changes = {}) => ({
  id,
  version,
  title,
  description,
  owners: owners.map((owner) => owner.id),
  ...changes,
});

test('the form’s fields are read back, and an edit can clear them', async () => {
  const project = await postProject(nia, {
    title: '  Tariff   study ',
    startDate: '2025-04-01',
    endDate: '2025-05-01',
    applicationDeadline: '2025-03-20',
    timeCommitment: '4 hours a week',
    remoteWorkPossible: true,
    maxPositions: 4,
    timezones: ['Europe/Berlin'],
    languages: ['de'],
    skillDetails: [{ id: sqlId, level: 3 }],
  });
  expect(await lea.call(getProject, { id: project.slug })).toMatchObject({
    title: 'Tariff study',
    startDate: '2025-04-01',
    endDate: '2025-05-01',
    applicationDeadline: '2025-03-20',
    timeCommitment: '4 hours a week',
    isRemotePossible: true,
    isApplicationRequired: true,
    maxPositions: 4,
    timeZones: ['Europe/Berlin'],
    languages: ['de'],
    skills: [{ name: 'SQL', level: 3, isRequired: true }],
    projectOwners: [{ id: nia.id, fullName: 'Nia' }],
    mayManage: false,
  });

  await nia.call(updateProject, editOf(project));
  expect(await nia.call(getProject, project)).toMatchObject({
    endDate: null,
    timeCommitment: '',
    skills: [],
    maxPositions: 1,
  });
  expect(await nia.refusal(updateProject, editOf(project))).toBe('editConflict');
});

test('what cannot be published is refused whole', async () => {
  const refusal = (fields) =>
    kim.refusal(createProject, {
      title: 'Bad',
      description: 'Work.',
      status: 'published',
      ...fields,
    });
  expect(await refusal({ title: ' ' })).toBe('invalidInput title required');
  expect(await refusal({ description: '' })).toBe('invalidInput description required');
  expect(await refusal({ maxPositions: 0 })).toBe('invalidInput maxPositions tooSmall');
  expect(await refusal({ startDate: '2025-05-02', endDate: '2025-05-01' })).toBe(
    'invalidInput endDate endBeforeStart',
  );
  expect((await kim.call(listOwnedProjects, { q: 'Bad' })).total).toBe(0);
});

test('a project goes from draft to published to closed and back, and only a draft is deleted', async () => {
  const { id } = await postProject(nia, { status: 'draft' });
  const set = (status, person = nia) => person.refusal(setProjectStatus, { id, status });
  expect(await lea.refusal(getProject, { id })).toBe('opportunityNotAvailable');
  expect(await set('closed')).toBe('opportunityNotPublished');
  expect(await set('published')).toBe('not refused');
  expect(await set('closed', lea)).toBe('forbidden');
  expect(await lea.refusal(deleteProject, { id })).toBe('forbidden');
  expect(await nia.refusal(deleteProject, { id })).toBe('opportunityPublished');
  expect(await set('closed', recruiter)).toBe('not refused');
  expect((await lea.call(getProject, { id })).phase).toBe('closed');
  await set('published');
  expect((await apply(lea, { id })).state).toBe('applied');

  const draft = await postProject(nia, { status: 'draft' });
  await nia.call(deleteProject, draft);
  expect(await nia.refusal(getProject, draft)).toBe('opportunityNotAvailable');
});

test('owners are told when they are added, and only a marketplace admin posts for others alone', async () => {
  const project = await postProject(nia, { title: 'Shared', owners: [max.id] });
  expect(project.owners.map(({ name }) => name)).toEqual(['Max', 'Nia']);
  expect(
    await max.call(updateProject, editOf(project, { owners: [nia.id, kim.id] })),
  ).toMatchObject({
    mayManage: false,
  });
  expect(await newsOf(max, project)).toEqual(['Nia made you an owner of the project X']);
  expect(await newsOf(kim, project)).toEqual(['Max made you an owner of the project X']);
  expect(await newsOf(nia, project)).toEqual([]);

  await apply(lea, project);
  const listed = [{ owners: ['Kim', 'Nia'], waiting: 1 }];
  expect((await kim.call(listOwnedProjects, { q: 'Shared' })).items).toMatchObject(listed);
  expect((await recruiter.call(listAllProjects, { q: 'Shared' })).items).toMatchObject(listed);
  expect((await max.call(listOwnedProjects, { q: 'Shared' })).total).toBe(0);
  expect((await kim.call(listOwnedProjects, { status: 'draft' })).total).toBe(0);
  expect((await postProject(recruiter, { owners: [max.id] })).owners).toMatchObject([
    { name: 'Max' },
  ]);
});

test('a duplicate can use the picture that another owner uploaded', async () => {
  const create = { width: 400, height: 200, channels: 3, background: 'teal' } as const;
  const file = await nia.uploadFile(await sharp({ create }).png().toBuffer(), 'cover.png');
  const thumbnail = {
    source: 'upload',
    fileId: file.id,
    url: '',
    alt: '',
    blurHash: null,
    credit: null,
  };
  const original = await postProject(nia, { thumbnail, owners: [max.id], status: 'draft' });
  expect(await lea.refusal(getFile, file)).toBe('fileNotAvailable');

  const copy = { title: 'Copy', thumbnail, duplicateOf: original.id };
  expect(await lea.refusal(createProject, copy)).toBe('opportunityNotAvailable');
  await postProject(max, copy);
  await nia.call(deleteProject, original);
  expect(await lea.refusal(getFile, file)).toBe('not refused');
});

test('an organisation can make every project require an application', async () => {
  const project = await postProject(nia, { requireApplication: false });
  expect(project).toMatchObject({ isApplicationRequired: false, maxPositions: null });
  await org.set({ isProjectApplicationRequiredHidden: true });
  expect(await nia.call(getProjectRules)).toEqual({ isApplicationAlwaysRequired: true });
  expect((await postProject(nia, { requireApplication: false })).isApplicationRequired).toBe(true);
  await nia.call(updateProject, editOf(project, { requireApplication: false }));
  expect((await nia.call(getProject, project)).isApplicationRequired).toBe(true);
  await org.set({ isProjectApplicationRequiredHidden: false });
});

test('a project remembers the suggested skills that its owners dismissed', async () => {
  const subject = { type: 'project', id: (await postProject(nia)).id };
  expect(await lea.refusal(dismissDetectedSkill, { subject, skillId: sqlId })).toBe('forbidden');
  await nia.call(dismissDetectedSkill, { subject, skillId: sqlId });
  const { items } = await nia.call(detectSkills, { subject, text: 'We use SQL and Python.' });
  expect(items.map(({ skill }) => skill.name)).toEqual(['Python']);
});

describe('the close-out', () => {
  async function working(person) {
    const project = await postProject(nia, {
      requireApplication: false,
      startDate: '2025-03-01',
      skillDetails: [{ id: sqlId, level: 2 }],
    });
    return { project, id: (await apply(person, project)).id };
  }
  const closing = (id, level = 2) => ({
    id,
    feedback: 'Well done.',
    skills: [{ id: sqlId, level }],
  });

  test('turns confirmed skills into verified evidence, which raises the match', async () => {
    const { project, id } = await working(lea);
    expect((await lea.call(getOpportunityMatch, project)).score).toBe(0);
    await nia.call(closeOutParticipant, closing(id));

    expect(await lea.call(getOpportunityMatch, project)).toMatchObject({
      score: 100,
      skills: [
        { evidence: [{ source: 'project', isVerified: true, origin: { name: project.title } }] },
      ],
    });
    const application = await lea.call(getApplication, { id });
    expect(application).toMatchObject({
      state: 'completed',
      match: { score: 0 },
      confirmedSkills: [{ name: 'SQL', level: 2 }],
    });
    expect(application.history.at(-1).comment).toBe('Well done.');
    expect(await nia.refusal(closeOutParticipant, closing(id, 3))).toBe('moveNotAllowed');
  });

  test('needs feedback and real levels', async () => {
    const { project, id } = await working(kim);
    const refusal = (changes) => nia.refusal(closeOutParticipant, { ...closing(id), ...changes });
    expect(await refusal({ feedback: ' ' })).toBe('invalidInput feedback required');
    expect(await refusal({ skills: [{ id: pythonId, level: 4 }] })).toBe(
      'invalidInput skills unknownLevel',
    );
    expect(await stateIn(kim, project)).toBe('inprogress');
  });

  test('is not for oneself: as an admin, as a later owner, or in an owner’s name', async () => {
    const admins = await working(org.admin);
    expect(await org.admin.refusal(closeOutParticipant, closing(admins.id))).toBe('moveNotAllowed');
    const acting = await org.signedIn(org.admin.id);
    await acting.call(startActing, { personId: nia.id, type: 'impersonation' });
    expect(await acting.refusal(closeOutParticipant, closing(admins.id))).toBe('notWhileActing');

    const { project, id } = await working(max);
    await nia.call(updateProject, editOf(project, { owners: [max.id] }));
    expect(await max.refusal(closeOutParticipant, closing(id))).toBe('moveNotAllowed');
    expect(await max.refusal(moveApplication, { id, to: 'rejected', reason: 'placeFilled' })).toBe(
      'moveNotAllowed',
    );
  });
});
