import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { archiveCard, createCard, deleteCard } from '#contract/authoring.ts';
import { createGroup, deleteGroup, joinGroup, leaveGroup } from '#contract/groups.ts';
import { listCards } from '#contract/learning.ts';
import { editPerson, getPerson } from '#contract/people.ts';
import { search, suggestResults } from '#contract/search.ts';
import {
  adoptJobRoles,
  createJobRole,
  createSkill,
  retireSkill,
} from '#contract/taxonomy-editing.ts';
import { searchVector } from '#platform/text-search.ts';
import { republish } from '#testing/cards.ts';
import { post } from '#testing/career.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { titlesFound } from '#testing/search.ts';

let org, insider, outsider;
beforeAll(async () => {
  org = await newOrganisation();
  insider = await org.person('Ines');
  outsider = await org.person('Otto');
});

/** Not even a count, a correction or a suggestion differs from those of a word that exists nowhere. */
async function expectHidden(word: string, person = outsider) {
  const nothing = await person.call(search, { q: 'qqqqq' });
  for (const q of [word, word.slice(0, -1), word.replace(/(?<=^..)./, 'z')]) {
    expect(await person.call(search, { q })).toEqual(nothing);
    expect(await person.call(suggestResults, { q })).toEqual({ items: [] });
  }
}

const forInsider = () => ({ audience: 'chosen', personIds: [insider.id] });

test('a private card is in no result, count, correction or suggestion', async () => {
  await org.card({ title: 'Takeover', body: 'Of Zanzibar.', provider: 'Hush', ...forInsider() });
  for (const word of ['takeover', 'zanzibar']) await expectHidden(word);
  expect((await insider.call(search, { q: 'zanzibat' })).correctedTo).toBe('zanzibar');
});

test('a private word neither wins a correction nor prevents one', async () => {
  await org.card({ title: 'Walnut' });
  for (const title of ['Walnuk', 'Walnuk again']) await org.card({ title, ...forInsider() });
  for (const q of ['walnuk', 'walnux'])
    expect(await outsider.call(search, { q })).toMatchObject({ correctedTo: 'walnut', total: 1 });
  expect((await insider.call(search, { q: 'walnux' })).correctedTo).toBe('walnuk');
});

test('search and the library show each person the same cards, as these change', async () => {
  const group = await org.admin.call(createGroup, { name: 'Circle', access: 'open' });
  const [member, author] = [await org.person('Mem'), await org.person('Aut')];
  const curator = await org.person('Cur', 'curator');
  await member.call(joinGroup, group);
  const add = (title, fields = {}) => org.card({ title: `Quince ${title}`, ...fields });
  const open = await add('open');
  await add('personal', forInsider());
  await add('grouped', { audience: 'chosen', groupIds: [group.id] });
  await add('draft', { status: 'draft' });
  await org.admin.call(archiveCard, await add('archived'));
  await org.admin.call(deleteCard, await add('deleted'));
  const course = await add('course', { cardType: 'course', status: 'draft' });
  const lesson = await add('lesson');
  await org.ctx.db
    .updateTable('cards')
    .set({ courseId: course.id })
    .where('id', '=', lesson.id)
    .execute();
  await author.call(createCard, {
    cardType: 'article',
    title: 'Quince own',
    body: 'Text.',
    status: 'published',
    ...forInsider(),
  });

  async function countsSeen() {
    const counts = [];
    for (const person of [outsider, insider, member, author, curator]) {
      const [found, listed] = [
        await person.call(search, { q: 'quince' }),
        await person.call(listCards, { q: 'quince' }),
      ].map(({ items, total }) => ({ total, ids: new Set(items.map(({ id }) => id)) }));
      expect(found).toEqual(listed);
      counts.push(found.total);
    }
    return counts;
  }
  expect(await countsSeen()).toEqual([1, 3, 2, 2, 4]);
  await member.call(leaveGroup, group);
  await republish(org.admin, open, forInsider);
  expect(await countsSeen()).toEqual([0, 3, 0, 1, 4]);
});

test('an article behind a gate is not quoted', async () => {
  const gates = { enrolmentApproval: {} };
  const { id } = await org.admin.call(createSkill, { name: 'Rigging' });
  await org.card({
    title: 'Cranes',
    body: 'Rigging by pelican.',
    gates,
    skills: [{ id, level: 1 }],
  });
  await expectHidden('pelican');
  expect((await outsider.call(search, { q: 'rigging', type: 'card' })).items).toMatchObject([
    { title: 'Cranes', text: '' },
  ]);
});

test('people are found by name and job title alone, until they leave', async () => {
  await org.importPeople(
    'employee_id,email,first_name,last_name,job_title\nbadge,mailbox@example.com,Wilhelmina,Oak,Falconer',
  );
  expect(await titlesFound(outsider, 'falconer')).toHaveLength(1);
  for (const word of ['badge', 'mailbox']) await expectHidden(word);
  const { id, version } = await org.admin.call(getPerson, await org.employee('badge'));
  await org.admin.call(editPerson, { id, version, status: 'left' });
  await expectHidden('wilhelmina');
});

test('groups are found as they are listed', async () => {
  const asked = await org.admin.call(createGroup, { name: 'Beekeepers', access: 'private' });
  await org.admin.call(createGroup, { name: 'Redundancies', access: 'mandatory' });
  expect(await titlesFound(outsider, 'beekeepers')).toHaveLength(1);
  await expectHidden('redundancies');
  expect(await titlesFound(org.admin, 'redundancies')).toHaveLength(1);
  await org.admin.call(deleteGroup, asked);
  await expectHidden('beekeepers');
});

async function addChannel(name: string, isPrivate = false) {
  const { rows } = await sql<{ id: number }>`
    insert into channels (slug, name, is_private, search, created_at)
    values (${name}, ${name}, ${isPrivate}, ${searchVector(name)}, now()) returning id`.execute(
    org.ctx.db,
  );
  return rows[0].id;
}

test('a private channel is found only by its members', async () => {
  const channelId = await addChannel('Boardroom', true);
  await org.ctx.db
    .insertInto('channelMembers')
    .values({ channelId, personId: insider.id, role: 'follower', joinedAt: org.clock.now() })
    .execute();
  await expectHidden('boardroom');
  expect(await titlesFound(insider, 'boardroom')).toHaveLength(1);
});

test('retired skills and roles in the library are left out', async () => {
  const skill = await org.admin.call(createSkill, { name: 'Telegraphy' });
  const role = await org.admin.call(createJobRole, { title: 'Lamplighter' });
  for (const word of ['telegraphy', 'lamplighter'])
    expect(await titlesFound(outsider, word)).toHaveLength(1);
  await org.admin.call(retireSkill, skill);
  await org.admin.call(adoptJobRoles, { isAdopted: false, roles: [role.id] });
  for (const word of ['telegraphy', 'lamplighter']) await expectHidden(word);
});

test.each([
  ['areChannelsEnabled', 'gazette', () => addChannel('Gazette')],
  [
    'areGroupsEnabled',
    'choir',
    () => org.admin.call(createGroup, { name: 'Choir', access: 'open' }),
  ],
  ['isOcgEnabled', 'cooper', () => org.admin.call(createJobRole, { title: 'Cooper' })],
  ['areVacanciesEnabled', 'farrier', () => post(org, 'job_vacancy', 'Farrier')],
  ['areProjectsEnabled', 'mural', () => post(org, 'project', 'Mural')],
])('%s switches its kind off', async (key, word, add) => {
  await add();
  expect(await titlesFound(outsider, word)).toHaveLength(1);
  await org.set({ [key]: false });
  await expectHidden(word);
  await org.set({ [key]: true });
});

test('an opportunity is found only while it is open, by those who may browse its kind', async () => {
  const start = org.clock.now().toISOString();
  await post(org, 'job_vacancy', 'Glazier', {
    opensOn: '2025-03-04',
    applicationDeadline: '2025-03-04',
  });
  await expectHidden('glazier');
  org.clock.set('2025-03-04T12:00Z');
  expect(await titlesFound(outsider, 'glazier')).toHaveLength(1);
  org.clock.set('2025-03-05T12:00Z');
  await expectHidden('glazier');
  org.clock.set(start);

  await post(org, 'project', 'Orchard');
  expect(await titlesFound(outsider, 'orchard')).toHaveLength(1);
  await org.ctx.db
    .deleteFrom('rolePermissions')
    .where('permission', '=', 'VIEW_PROJECT_OPPORTUNITIES')
    .execute();
  await expectHidden('orchard');
});

test('with search off, both endpoints refuse', async () => {
  await org.set({ isGlobalSearchEnabled: false });
  for (const endpoint of [search, suggestResults])
    expect(await outsider.refusal(endpoint, { q: 'walnut' })).toBe('featureOff');
  await org.set({ isGlobalSearchEnabled: true });
});
