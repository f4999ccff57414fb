import { beforeAll, expect, test } from 'vitest';
import { getRoleMatch } from '#contract/matching.ts';
import * as contract from '#contract/skill-assessments.ts';
import { saveJobRoles } from '#modules/job-roles/api.ts';
import { setJobRoles } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { ask, assessed, inAWeek, rate, waitingFrom } from '#testing/ratings.ts';

let org, sql, python, design, speaking, roleId, top, max, lea, tom, una, outsider;

beforeAll(async () => {
  org = await newOrganisation();
  [sql, python, design, speaking] = await org.skills(['SQL', 'Python', 'Design', 'Speaking']);
  await org.importPeople('id,name,manager_id\n1,Top,\n2,Max,1\n3,Lea,2\n4,Tom,2\n5,Una,2\n6,Out,');
  [top, max, lea, tom, una, outsider] = await Promise.all(
    ['1', '2', '3', '4', '5', '6'].map(org.employee),
  );
  await saveJobRoles(org.ctx, {
    source: null,
    roles: [
      { externalId: 'A', title: 'Analyst', description: '', family: null, alternativeLabels: [] },
    ],
    requirements: [
      { from: 'A', to: 'SQL', isRequired: true, level: 3 },
      { from: 'A', to: 'Python', isRequired: true, level: null },
    ],
  });
  ({ id: roleId } = await org.ctx.db.selectFrom('jobRoles').select('id').executeTakeFirst());
  await setJobRoles(
    org.ctx,
    [lea, tom, una].map(({ id }) => ({ personId: id, jobRoleId: roleId })),
  );
});

const tick = () => org.clock.set(new Date(org.clock.now().getTime() + 1000));
const rateOwn = (person, skillId, level) =>
  person.call(contract.assessOwnSkills, { ratings: [{ skillId, level }] });
function review(manager, { id }, skillId, level, comment = '') {
  tick();
  return manager.refusal(contract.reviewSkills, {
    personId: id,
    ratings: [{ skillId, level, comment }],
  });
}

test('an assessment lists role, goal and own skills, and a manager sees no goal', async () => {
  await org.ctx.db
    .insertInto('learningGoals')
    .values({ personId: tom.id, skillId: design, level: 3, createdAt: org.clock.now() })
    .execute();
  await rateOwn(tom, speaking, 1);
  const lines = ({ skills }) =>
    skills.map(({ name, skillType, requiredLevel }) => `${name} ${skillType} ${requiredLevel}`);
  const shared = ['Python job_role_skill 2', 'SQL job_role_skill 3', 'Speaking user_skill null'];
  const own = await tom.call(contract.getOwnAssessment);
  expect(lines(own)).toEqual(shared.toSpliced(2, 0, 'Design learning_goal_skill 3'));
  expect(own.managers).toMatchObject([{ name: 'Max', managerType: 'primary' }]);
  expect(lines(await max.call(contract.getReview, { personId: tom.id }))).toEqual(shared);

  await ask(org, tom, [max], [design]);
  expect(lines(await max.call(contract.getReview, { personId: tom.id }))).toEqual([
    ...shared,
    'Design requested_skill null',
  ]);
  expect(lines(await top.call(contract.getReview, { personId: tom.id }))).toEqual(shared);
  expect((await max.call(contract.listReviewees)).items[0]).toMatchObject({
    name: 'Tom',
    due: { day: inAWeek(org) },
  });
  expect((await waitingFrom(tom, max)).actions).toEqual(['review', 'decline']);
  await review(max, tom, design, 1);
  expect(await waitingFrom(tom, max)).toBeUndefined();

  await rateOwn(tom, speaking, null);
  expect(await assessed(tom, speaking)).toBeUndefined();
});

test('the latest manager’s rating is the level, until higher verified evidence comes', async () => {
  const now = async () => [
    (await assessed(lea, sql)).level,
    (await lea.call(getRoleMatch, { id: roleId })).score,
  ];
  await rateOwn(lea, sql, 3);
  expect(await now()).toEqual([3, 50]);
  await review(max, lea, sql, 1, 'Joins need work.');
  expect(await now()).toEqual([1, 17]);
  expect(await lea.inbox()).toEqual(['Max has reviewed your skills']);
  tick();
  await rateOwn(lea, sql, 3);
  expect(await now()).toEqual([1, 17]);

  await ask(org, lea, [tom, una, outsider], [sql]);
  for (const peer of [tom, una, outsider]) await rate(peer, lea, 3);
  expect(await now()).toEqual([3, 50]);
  await review(top, lea, sql, 2, 'Better.');
  expect(await now()).toEqual([2, 33]);
  expect(await assessed(lea, sql)).toMatchObject({
    selfLevel: 3,
    peerLevel: 3,
    managerLevel: 2,
    review: { by: { name: 'Top' }, comment: 'Better.' },
  });
  expect((await lea.call(contract.listReceivedRatings, { role: 'manager' })).items).toMatchObject([
    { manager: { name: 'Top' }, level: 2 },
    { manager: { name: 'Max' }, level: 1, comment: 'Joins need work.' },
  ]);
});

test('only those who lead a person review them, and nobody reviews themselves', async () => {
  expect(await review(max, max, sql, 3)).toBe('notFound');
  expect(await review(max, top, sql, 3)).toBe('notFound');
  expect(await review(max, outsider, sql, 3)).toBe('notFound');
  expect(await review(tom, lea, sql, 3)).toBe('forbidden');
  expect(await review(org.admin, lea, sql, 3)).toBe('forbidden');
  expect(await max.refusal(contract.getReview, { personId: outsider.id })).toBe('notFound');
});

test('the matrix sets each report’s levels against their role', async () => {
  await rateOwn(una, python, 2);
  await rateOwn(outsider, python, 3);
  const matrix = await max.call(contract.getSkillMatrix, { q: 'Una' });
  expect(matrix).toMatchObject({ total: 1, skillCount: 2, roles: [{ name: 'Analyst' }] });
  expect(matrix.skills[0]).toEqual({
    id: python,
    name: 'Python',
    source: null,
    required: 3,
    met: 1,
    held: 1,
  });
  expect(matrix.items[0].cells.toSorted((a, b) => a.level - b.level)).toEqual([
    { skillId: sql, level: 0, isVerified: false, requiredLevel: 3 },
    { skillId: python, level: 2, isVerified: false, requiredLevel: 2 },
  ]);
  const names = async (input) =>
    (await top.call(contract.getSkillMatrix, input)).items.map(({ person }) => person.name);
  expect(await names({})).toEqual(['Max']);
  expect(await names({ people: 'all', roleId })).toEqual(['Lea', 'Tom', 'Una']);
});

test('access follows career growth or its stand-in with the flag, or else the HR field', async () => {
  const { set, person, admin, importPeople } = await newOrganisation();
  const [yes, no] = [await person('Yes'), await person('No')];
  await importPeople('id,name,manager\n1,Report,yes@example.com');
  const isOpen = async (who, endpoint = contract.getOwnAssessment) =>
    (await who.refusal(endpoint)) !== 'featureOff';

  await set({ isOcgEnabled: false });
  expect(await isOpen(no)).toBe(true);
  await set({ isEgtEnabled: false });
  expect([await isOpen(no), await isOpen(yes, contract.getSkillMatrix)]).toEqual([false, false]);
  await set({ isOcgEnabled: true, show_skill_assessment: false });
  expect([await isOpen(no), await isOpen(yes, contract.getSkillMatrix)]).toEqual([true, false]);
  await set({ isSkillAssessmentEnabled: false });
  expect(await isOpen(admin)).toBe(false);

  await expect(set({ skillAssessmentAccessField: 'Assessed' })).rejects.toMatchObject({
    code: 'invalidInput',
  });
  await importPeople('email,name,Assessed\nyes@example.com,Yes,Yes\nno@example.com,No,No', {
    mapping: [['Assessed', 'custom']],
  });
  await set({ skillAssessmentAccessField: 'Assessed' });
  expect([await isOpen(yes), await isOpen(no)]).toEqual([true, false]);
});
