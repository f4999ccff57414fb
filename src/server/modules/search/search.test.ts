import { beforeAll, expect, test } from 'vitest';
import { createGroup } from '#contract/groups.ts';
import { search, suggestResults } from '#contract/search.ts';
import { createJobRole, createSkill } from '#contract/taxonomy-editing.ts';
import { post } from '#testing/career.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { marked, titlesFound } from '#testing/search.ts';

let org, pat;
beforeAll(async () => {
  org = await newOrganisation();
  pat = await org.person('Pat');
});

const first = async (q) => (await pat.call(search, { q })).items[0];
async function markedTitle(q) {
  const { title, titleHighlights } = await first(q);
  return marked(title, titleHighlights);
}

test('a new card is found at once, in the form that scripts rely on', async () => {
  expect(await pat.call(search, { q: 'ladders' })).toMatchObject({ items: [], total: 0 });
  const { id, slug } = await org.card({ title: 'Using ladders' });
  expect(await pat.call(search, { q: 'ladders' })).toMatchObject({
    items: [{ type: 'card', id, title: 'Using ladders', path: `/insights/${slug}` }],
    total: 1,
    correctedTo: null,
  });
});

test.each([
  ['Sécurité au travail', 'securite', '[Sécurité] au travail'],
  ['Resume writing', 'RÉSUMÉ', '[Resume] writing'],
  ['Die Straße', 'strasse', 'Die [Straße]'],
  ['信息安全培训', '安全', '信息[安全]培训'],
  ['网络防御基础', '络防御', '网[络防御]基础'],
  ['情報ｾｷｭﾘﾃｨｶﾞｲﾄﾞ入門', 'ガイド', '情報ｾｷｭﾘﾃｨ[ｶﾞｲﾄﾞ]入門'],
  ['การทำงานอย่างปลอดภัย', 'ปลอดภัย', 'การทำงานอย่าง[ปลอดภัย]'],
  ['🎓 Modern C++ <b>', 'c++', '🎓 Modern [C++] <b>'],
  ['Negotiating well', 'well negot', '[Negotiating] [well]'],
])('“%s” is found by “%s”', async (title, q, highlighted) => {
  await org.card({ title });
  expect(await markedTitle(q)).toBe(highlighted);
});

test('an exact title comes first, then titles, then other text', async () => {
  await org.card({ title: 'Budgeting: basics' });
  await org.card({ title: 'Basics budgeting' });
  await org.card({ title: 'More basics of budgeting for teams' });
  await org.card({ title: 'Money', body: 'The basics of budgeting.' });
  await org.card({ title: 'Budgeting alone' });
  expect(await titlesFound(pat, 'budgeting basics')).toEqual([
    'Budgeting: basics',
    'Basics budgeting',
    'More basics of budgeting for teams',
    'Money',
  ]);
});

test('every kind is found and counted, and can be chosen', async () => {
  await org.card({ title: 'Heron watching' });
  await org.person('Heron');
  await org.admin.call(createGroup, { name: 'Heron club', access: 'open' });
  await org.admin.call(createSkill, { name: 'Heron care' });
  await org.admin.call(createJobRole, { title: 'Heron keeper' });
  await post(org, 'job_vacancy', 'Heron warden');
  await post(org, 'project', 'Heron count');

  const { items, facets } = await pat.call(search, { q: 'heron', type: 'skill' });
  expect(items).toMatchObject([{ type: 'skill', title: 'Heron care' }]);
  expect(facets.type.map(({ value, count }) => `${value} ${count}`).join(', ')).toBe(
    'card 1, group 1, job_role 1, job_vacancy 1, person 1, project 1, skill 1',
  );
  expect((await titlesFound(pat, 'heron')).join(', ')).toBe(
    'Heron, Heron club, Heron count, Heron warden, Heron watching, Heron care, Heron keeper',
  );
  expect((await pat.call(suggestResults, { q: 'hero' })).items).toHaveLength(6);
});

test('each facet counts what choosing it would find, under the other filters', async () => {
  await org.card({ title: 'Welding 1', language: 'en', provider: 'Acme', durationMinutes: 10 });
  await org.card({ title: 'Welding 2', language: 'en', durationMinutes: 11 });
  await org.card({ title: 'Welding 3', language: 'fr', provider: 'Acme', durationMinutes: 60 });
  expect(
    await pat.call(search, { q: 'welding', language: 'en', duration: '10m-1h' }),
  ).toMatchObject({
    total: 1,
    items: [{ title: 'Welding 2' }],
    facets: {
      type: [{ value: 'card', count: 3 }],
      cardType: [{ value: 'article', count: 1 }],
      duration: [
        { value: '0-10m', count: 1 },
        { value: '10m-1h', count: 1 },
      ],
      language: [
        { value: 'en', count: 1 },
        { value: 'fr', count: 1 },
      ],
      provider: [],
    },
  });
});

test('pages neither overlap nor skip', async () => {
  const names = Array.from({ length: 70 }, (_, n) => `Knot ${'x'.repeat((n * 7) % 11)}${n}`);
  await org.skills(names);
  const paged = [];
  for (let page = 1; page <= 11; page += 1)
    paged.push(...(await titlesFound(pat, 'knot', { page, pageSize: 7 })));
  expect(paged).toEqual(await titlesFound(pat, 'knot', { pageSize: 200 }));
  expect(paged.toSorted()).toEqual(names.toSorted());
});

test('a match in the body is quoted as plain text', async () => {
  const filler = 'Some more words to read first. '.repeat(10);
  await org.card({
    title: 'Site rules',
    summary: 'For visitors.',
    body: `<p>Welcome.</p><p>${filler}Keep x &lt; y near the <strong>scaffold</strong>.</p>`,
  });
  const { text, textHighlights } = await first('scaffold');
  expect(marked(text, textHighlights)).toMatch(/^….* Keep x < y near the \[scaffold\]\.$/);
});

test('a skill’s name and synonyms find each other, and what is tagged with it', async () => {
  const { id } = await org.admin.call(createSkill, {
    name: 'Kubernetes',
    alternativeLabels: ['K8s', 'container orchestration'],
  });
  await org.card({ title: 'Kubernetes primer' });
  await org.card({ title: 'K8s in anger' });
  await org.card({ title: 'Running clusters', skills: [{ id, level: 1 }] });
  await org.card({ title: 'Shipping', body: 'A container, and some orchestration.' });

  const all = ['K8s in anger', 'Kubernetes', 'Kubernetes primer', 'Running clusters'];
  expect(await titlesFound(pat, 'k8s')).toEqual(all);
  expect((await titlesFound(pat, 'kubernetes')).toSorted()).toEqual(all);
  expect(await markedTitle('container orchestration primer')).toBe('[Kubernetes] [primer]');
  expect((await pat.call(search, { q: 'K8S' })).synonymsOf).toEqual(['Kubernetes']);
  expect((await pat.call(search, { q: 'kubernetes' })).synonymsOf).toEqual([]);
});

test('typing mistakes are mended, and the answer says so', async () => {
  await org.card({ title: 'Leadership for électriciens' });
  const readAs = async (q) => (await pat.call(search, { q })).correctedTo;
  for (const q of ['leadreship', 'ledership', 'leaderrship', 'keadership', 'laedershop'])
    expect(await readAs(q)).toBe('leadership');
  expect(await readAs('leadership electrisiens')).toBe('leadership électriciens');
  expect(await markedTitle('ledership')).toBe('[Leadership] for électriciens');
  expect((await pat.call(suggestResults, { q: 'ledership' })).items).toHaveLength(1);
  // Too far off, too short to guess, and two right words that are never together.
  for (const q of ['lxxdxrship', 'fpr', 'leadership ladders'])
    expect(await pat.call(search, { q })).toMatchObject({ total: 0, correctedTo: null });
});

test('odd text finds nothing, and too much is refused', async () => {
  for (const q of [
    '',
    '  ',
    "' & !:* \\",
    '#1',
    '%_',
    '\u0301',
    'ﷺ'.repeat(500),
    'zq '.repeat(160),
  ])
    expect(await pat.call(search, { q })).toMatchObject({ correctedTo: null });
  expect((await pat.call(search, { q: "' & !:* \\" })).total).toBe(0);
  expect(await pat.refusal(search, { q: 'a'.repeat(501) })).toMatch(/^invalidInput q/);
  expect(await pat.refusal(search, { q: 'a', type: 'secret' })).toMatch(/^invalidInput type/);
});
