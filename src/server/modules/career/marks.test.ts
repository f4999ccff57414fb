import { beforeEach, describe, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { applyToOpportunity, shareApplication } from '#contract/applications.ts';
import * as career from '#contract/career.ts';
import { pathFields } from '#contract/endpoint.ts';
import { listJobRoles, renameJobFamily } from '#contract/job-roles.ts';
import { listNotifications } from '#contract/notifications.ts';
import { createJobRole, mergeSkill } from '#contract/taxonomy-editing.ts';
import { countsOf, post, titlesIn } from '#testing/career.ts';
import { newTeam } from '#testing/team.ts';
import { modules } from '../../app/modules.ts';
import { announceFinds } from './announce-finds.ts';

const { addMark, findProjects, getSharedCareer, removeMark, saveSearch } = career;
let org, as, lea, kim, max, head;
beforeEach(async () => {
  ({ org, as, lea, kim, max, head } = await newTeam());
});

const newRole = (title, more) => org.admin.call(createJobRole, { title, ...more });
const aspiration = ({ id }) => ({ type: 'job_role', id, mark: 'aspire' });

test('marks move things between one’s own buckets, and each can be taken back', async () => {
  const [kept, gone, sent] = [
    await post(org, 'project', 'Kept', { applicationDeadline: '2025-03-03' }),
    await post(org, 'project', 'Gone'),
    await post(org, 'project', 'Sent'),
  ];
  const dismissal = { type: 'project', id: gone.id, mark: 'dismiss' };
  for (const mark of [dismissal, dismissal, { type: 'project', id: kept.id, mark: 'bookmark' }])
    await lea.call(addMark, mark);
  await lea.call(applyToOpportunity, { opportunityId: sent.id });

  const inBucket = (bucket) => titlesIn(lea, findProjects, { bucket });
  expect(await Promise.all(['all', 'bookmarked', 'applied', 'dismissed'].map(inBucket))).toEqual([
    ['Kept', 'Sent'],
    ['Kept'],
    ['Sent'],
    ['Gone'],
  ]);
  expect((await countsOf(kim, 'project')).buckets).toEqual({
    all: 3,
    bookmarked: 0,
    applied: 0,
    dismissed: 0,
  });

  await lea.call(removeMark, dismissal);
  org.clock.set('2025-03-04T00:00:00Z');
  lea = await as('Lea');
  expect(await inBucket('all')).toEqual(['Gone', 'Sent']);
  expect((await lea.call(findProjects, { bucket: 'bookmarked' })).items).toMatchObject([
    { title: 'Kept', phase: 'expired', isBookmarked: true },
  ]);
});

test('only what one can see can be marked, and only a role aspired to', async () => {
  const { id } = await post(org, 'job_vacancy', 'Later', { opensOn: '2025-06-01' });
  expect(await lea.refusal(addMark, { type: 'job_vacancy', id, mark: 'bookmark' })).toBe(
    'notFound',
  );
  expect(await lea.refusal(addMark, { type: 'project', id, mark: 'aspire' })).toBe(
    'invalidInput mark onlyRolesAreAspired',
  );
});

test('nobody aspires to more roles than the setting allows, even all at once', async () => {
  const roles = [];
  for (const title of 'ABCDE') roles.push(await newRole(title));
  const answers = await Promise.all(roles.map((role) => lea.refusal(addMark, aspiration(role))));
  expect(answers.filter((answer) => answer === 'tooManyAspirations')).toHaveLength(2);

  await org.set({ maxAspirationalRoles: 5 });
  for (const role of roles) await lea.call(addMark, aspiration(role));
  expect(await titlesIn(lea, listJobRoles, { bucket: 'aspired' })).toHaveLength(5);
});

describe('privacy', () => {
  /** Everything that the caller can read, with each id in turn as every parameter. */
  async function readAll(caller, ids) {
    const answers = {};
    const endpoints = modules.flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint));
    for (const endpoint of endpoints) {
      if (endpoint.method !== 'GET' || endpoint.access === 'public') continue;
      const { shape } = endpoint.input;
      const fields = [
        ...new Set([...pathFields(endpoint), ...('personId' in shape ? ['personId'] : [])]),
      ];
      const inputs =
        fields.length === 0
          ? [{}]
          : ids.map((id) => Object.fromEntries(fields.map((field) => [field, id])));
      for (const input of inputs)
        for (const type of fields.includes('type') ? ['job_role', 'project'] : [undefined]) {
          const { statusCode, body, headers } = await caller.send(endpoint, { ...input, type });
          const isText = /json|text/.test(headers['content-type']);
          answers[`${endpoint.name} ${JSON.stringify(input)} ${type}`] =
            `${statusCode} ${isText && body}`;
        }
    }
    return answers;
  }

  test('nothing that a manager can read, even as a proxy, changes with what a report keeps private', async () => {
    const [role, project] = [await newRole('Pilot'), await post(org, 'project', 'Escape')];
    const proxy = await as('Max');
    await proxy.call(startActing, { personId: lea.id, type: 'user_dashboard' });
    const ids = [...new Set([role.id, project.id, lea.id])];
    const readBoth = async () => [await readAll(max, ids), await readAll(proxy, ids)];
    const before = await readBoth();

    await lea.call(addMark, aspiration(role));
    await lea.call(addMark, { type: 'project', id: project.id, mark: 'bookmark' });
    await lea.call(career.setCareerPreferences, { workplaceModel: 'remote' });
    await lea.call(saveSearch, { type: 'project', name: 'Out', filters: {} });
    const application = await lea.call(applyToOpportunity, { opportunityId: project.id });
    expect(ids).toContain(application.id);
    expect(await readBoth()).toEqual(before);

    await lea.call(addMark, { ...aspiration(role), isShared: true });
    await lea.call(shareApplication, { id: application.id, isShared: true });
    expect(await readAll(max, ids)).not.toEqual(before[0]);
  });

  test('what is shared reaches one’s own manager alone, until it is taken back', async () => {
    const [role, other] = [await newRole('Pilot'), await newRole('Diver')];
    const { id: opportunityId } = await post(org, 'project', 'Escape');
    await lea.call(addMark, { ...aspiration(role), isShared: true });
    await lea.call(addMark, aspiration(other));
    await lea.call(applyToOpportunity, { opportunityId, isShared: true });

    const personId = lea.id;
    expect(await max.call(getSharedCareer, { personId })).toMatchObject({
      aspirations: [{ title: 'Pilot' }],
      applications: [{ state: 'applied', opportunity: { title: 'Escape' } }],
    });
    expect(await head.refusal(getSharedCareer, { personId })).toBe('notFound');
    await lea.call(addMark, { ...aspiration(role), isShared: false });
    expect((await max.call(getSharedCareer, { personId })).aspirations).toEqual([]);
  });

  test('what was shared with one manager does not pass to the next', async () => {
    const { id: opportunityId } = await post(org, 'project', 'Escape');
    await lea.call(addMark, { ...aspiration(await newRole('Pilot')), isShared: true });
    await lea.call(applyToOpportunity, { opportunityId, isShared: true });
    const seenBy = async (manager) =>
      Object.values(await manager.call(getSharedCareer, { personId: lea.id })).flat();

    await org.importPeople('id,name,job title,manager\nLea,Lea,Analyst,Max');
    expect(await seenBy(max)).toHaveLength(2);
    await org.importPeople('id,name,job title,manager\nLea,Lea,Analyst,Head');
    expect(await seenBy(head)).toEqual([]);
  });
});

describe('saved searches', () => {
  async function announceAt(time) {
    org.clock.set(`2025-03-${time}:00:00Z`);
    await announceFinds.run(org.ctx);
    return (await as('Lea')).inbox();
  }

  test('tell of what has opened since, once, and lead to the search', async () => {
    await post(org, 'job_vacancy', 'Old solar job');
    const filters = { q: 'solar', schedule: 'part_time' };
    const { id } = await lea.call(saveSearch, { type: 'job_vacancy', name: 'Sun', filters });
    expect(await announceAt('03T10')).toEqual([]);

    const fitting = { schedule: 'part_time' };
    await post(org, 'job_vacancy', 'Solar fitter', fitting);
    await post(org, 'job_vacancy', 'Solar surveyor', { ...fitting, opensOn: '2025-03-05' });
    await post(org, 'job_vacancy', 'Solar lead', { schedule: 'full_time' });
    const told = 'New in your saved search “Sun”: 1';
    expect(await announceAt('03T13')).toEqual([told]);
    expect(await announceAt('04T13')).toEqual([told]);
    expect(await announceAt('05T01')).toEqual([told, told]);
    lea = await as('Lea');
    const [pathname, query] = (await lea.call(listNotifications)).items[0].path.split('?');
    expect([pathname, Object.fromEntries(new URLSearchParams(query))]).toEqual([
      '/career/job-vacancies',
      { ...filters, sort: 'newest' },
    ]);

    expect(await (await as('Kim')).refusal(career.updateSavedSearch, { id, notifies: false })).toBe(
      'notFound',
    );
    await lea.call(career.updateSavedSearch, { id, notifies: false });
    await post(org, 'job_vacancy', 'Solar cleaner', fitting);
    expect(await announceAt('06T01')).toEqual([told, told]);
  });

  test('follow a merged skill and a renamed family, as preferences do', async () => {
    const [from, into, other] = await org.skills(['From', 'Into', 'Other']);
    await newRole('Pilot', { family: 'Air, sea' });
    const filters = { skills: `${other},${from}`, jobFamily: 'Air; sea' };
    await lea.call(saveSearch, { type: 'job_role', name: 'Mine', filters });
    await lea.call(career.setCareerPreferences, { jobFamily: 'Air; sea' });

    await org.admin.call(mergeSkill, { id: from, intoId: into });
    await org.admin.call(renameJobFamily, { from: 'Air, sea', name: 'Transport' });
    expect((await lea.call(career.listSavedSearches)).items).toMatchObject([
      { notifies: false, filters: { skills: `${other},${into}`, jobFamily: 'Transport' } },
    ]);
    expect((await lea.call(career.getCareerPreferences)).items).toMatchObject([
      { label: 'Transport' },
    ]);
    expect(await titlesIn(lea, listJobRoles, { q: 'transport' })).toEqual(['Pilot']);
  });

  test('are limited in number, and only their owner removes one', async () => {
    const search = { type: 'project', name: 'Any', filters: {} };
    const saved = [];
    while (saved.length < 20) saved.push(await lea.call(saveSearch, search));
    await kim.call(career.removeSavedSearch, saved[0]);
    expect(await lea.refusal(saveSearch, search)).toBe('tooManySavedSearches');
    await lea.call(career.removeSavedSearch, saved[0]);
    expect(await lea.refusal(saveSearch, search)).toBe('not refused');
  });
});
