import { beforeEach, expect, test } from 'vitest';
import { createCard, getCardDraft, updateCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { listCards } from '#contract/learning.ts';
import { listSkills } from '#contract/skills.ts';
import { newOrganisation } from '#testing/organisation.ts';

const article = {
  cardType: 'article',
  title: 'Knots',
  body: '<p>Tie them.</p>',
  status: 'published',
};

let org, author, reader;
beforeEach(async () => {
  org = await newOrganisation();
  [author, reader] = [await org.person('Author'), await org.person('Reader')];
});

test('a published card is for everyone, sanitised, by id or by slug', async () => {
  const [id] = await org.skills(['Sailing']);
  const card = await author.call(createCard, {
    ...article,
    body: '<p>Tie them.</p><script>x()</script>',
    skills: [{ id, level: 2 }],
  });
  const expected = {
    body: '<p>Tie them.</p>',
    summary: 'Tie them.',
    durationMinutes: 1,
    skills: [{ name: 'Sailing', level: 2 }],
    actions: [],
  };
  expect(await reader.call(getCard, { id: card.slug })).toMatchObject(expected);
  expect(await reader.call(getCard, { id: card.id })).toMatchObject(expected);
  expect((await reader.call(listCards, { skillId: id })).total).toBe(1);
});

test('a draft is seen only by its author and by curators', async () => {
  const { id } = await author.call(createCard, { ...article, status: 'draft' });
  expect(await reader.refusal(getCard, { id })).toBe('cardNotAvailable');
  expect((await reader.call(listCards, { q: 'knots' })).total).toBe(0);
  expect((await author.call(listCards, { author: 'mine' })).total).toBe(1);
  expect((await (await org.person('Curator', 'curator')).call(getCard, { id })).actions).toEqual([
    'edit',
    'delete',
  ]);
});

test('curators can list everyone’s drafts and archived cards, and others only their own', async () => {
  const curator = await org.person('Curator', 'curator');
  const { id, version } = await author.call(createCard, article);
  await author.call(updateCard, { ...article, id, version, status: 'archived' });
  await author.call(createCard, { ...article, status: 'draft' });
  for (const status of ['draft', 'archived']) {
    const totals = [];
    for (const person of [curator, author, reader])
      totals.push((await person.call(listCards, { status })).total);
    expect(totals).toEqual([1, 1, 0]);
  }
});

test('a table keeps its cells, and text that grows when it is made safe can still be edited', async () => {
  const body = '<table><tbody><tr><th>Knot</th><td>Bowline</td></tr></tbody></table>';
  expect(await author.call(createCard, { ...article, body })).toMatchObject({
    body,
    summary: 'Knot Bowline',
  });

  const { id, version } = await author.call(createCard, { ...article, body: '&'.repeat(101_000) });
  expect((await author.call(getCardDraft, { id })).fields.body.length).toBeGreaterThan(500_000);
  expect((await author.call(updateCard, { ...article, id, version })).publishedVersion).toBe(2);
});

test('a search for skills puts a whole word before a longer one that starts with it', async () => {
  await org.skills(['Excellence', 'Use Microsoft Excel']);
  expect((await reader.call(listSkills, { q: 'excel' })).items.map(({ name }) => name)).toEqual([
    'Use Microsoft Excel',
    'Excellence',
  ]);
});

test('an edit needs the right and the current version', async () => {
  const { id, version } = await author.call(createCard, article);
  const edit = { ...article, id, version, title: 'Better knots' };
  expect(await reader.refusal(updateCard, edit)).toBe('forbidden');

  expect((await author.call(updateCard, edit)).title).toBe('Better knots');
  expect(await org.admin.refusal(updateCard, edit)).toBe('editConflict');
});

test('bad fields are named, and nothing is saved', async () => {
  const [id] = await org.skills(['Sailing']);
  for (const [fields, refusal] of [
    [{ body: '<p> </p>' }, 'body required'],
    [{ cardType: 'link' }, 'url required'],
    [{ cardType: 'link', url: 'javascript:alert(1)' }, 'url url'],
    [{ cardType: 'journey', outline: { startDay: '9999-12-31' } }, 'outline.startDay date'],
    [{ skills: [{ id: 999, level: 1 }] }, 'skills unknownItem'],
    [{ skills: [{ id, level: 4 }] }, 'skills unknownLevel'],
    [
      {
        skills: [
          { id, level: 1 },
          { id, level: 2 },
        ],
      },
      'skills repeated',
    ],
  ]) {
    expect(await author.refusal(createCard, { ...article, ...fields })).toBe(
      `invalidInput ${refusal}`,
    );
  }
  const credit = { name: 'Ann', url: 'https://unsplash.com/@ann' };
  const cover = { source: 'stock', url: `https://images.unsplash.com/${'é'.repeat(900)}`, credit };
  expect(await author.refusal(createCard, { ...article, cover })).toBe('pictureInvalid');
  expect((await author.call(listCards, { author: 'mine' })).total).toBe(0);
});

test('search ignores case and accents, finds words in Chinese, and takes any text as text', async () => {
  for (const title of ['Sécurité au travail', '信息安全培训', 'C++ basics', 'C# basics'])
    await org.card({ title });
  const titles = async (q) => (await reader.call(listCards, { q })).items.map(({ title }) => title);
  expect(await titles('SECURITE trav')).toEqual(['Sécurité au travail']);
  expect([await titles('安全'), await titles('训')]).toEqual([['信息安全培训'], ['信息安全培训']]);
  expect(await titles('c++')).toEqual(['C++ basics']);
  expect(await titles(String.raw`') | !(\:* %`)).toEqual([]);
});
