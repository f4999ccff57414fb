import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildIndex } from './build-index.ts';
import { rank } from './rank.ts';
import { excerptOf, sentencesOf } from './sentences.ts';

/** Words after a slash are other labels. Ids count from 1. */
const indexOf = (skills, rest = {}) =>
  buildIndex({
    entries: skills.map((skill, place) => {
      const [name, ...alternativeLabels] = skill.split('/');
      return { id: place + 1, name, alternativeLabels, description: '' };
    }),
    roles: [],
    links: [],
    ...rest,
  });

const index = await indexOf([
  'Java (computer programming)',
  'C',
  'C++',
  'C#',
  '.NET',
  'Go',
  'React',
  'LESS',
  'SQL/structured query language',
  'Query languages',
  'Spreadsheets/Excel',
  'Machine learning',
  'Learning',
  'E-learning',
  'Negotiation',
  'Journalism',
  'Data visualisation',
  'Frontend development',
  'Team work',
  'Kubernetes administration',
  'Use less energy',
  'Customer relationship management/CRM',
  'Audit customer relationship management',
  'Sécurité',
  '信息安全',
]);

const suggested = (sentence) =>
  rank(index, sentence, 20)
    .flatMap(({ name, isConfident }) => (isConfident ? [name] : []))
    .toSorted();

test.each([
  ['Java, sql and C++', ['C++', 'Java (computer programming)', 'SQL']],
  ['C# on .NET, then C and Go.', ['.NET', 'C', 'C#', 'Go']],
  ['SQL', ['SQL']],
  ['Applied machine learning', ['Machine learning']],
  ['Wrote e-learning', ['E-learning']],
  ['Negotiated in Excel', ['Negotiation', 'Spreadsheets']],
  ['Visualized sales data', ['Data visualisation']],
  ['Front-end development and teamwork', ['Frontend development', 'Team work']],
  ['Kubernets administration', ['Kubernetes administration']],
  ['Audited the CRM', ['Audit customer relationship management']],
  ['SECURITE', ['Sécurité']],
  ['负责信息安全培训', ['信息安全']],
  ['An excellent colleague who reacted well, reads journals, and will go for less', []],
  ['Data entry for a small shop near a busy road, with no visualisation', []],
  ['Sales data, visualisation tools', []],
  ['Tools for visualisation, big data', []],
  ['', []],
])('“%s” suggests %j', (sentence, names) => {
  expect(suggested(sentence)).toEqual(names);
});

const first = (own, sentence) => rank(own, sentence, 1)[0].name;

test('words that take each other’s place in labels are taken as alike', async () => {
  const asked = ['Paint kitchens', 'Supervise kitchens'];
  const pairs = ['staff', 'budgets', 'sites'].map((what) => `Supervise ${what}/oversee ${what}`);
  expect(first(await indexOf([...asked, 'Oversee bakers']), 'oversee kitchens')).not.toBe(
    'Supervise kitchens',
  );
  expect(first(await indexOf([...asked, ...pairs]), 'oversee kitchens')).toBe('Supervise kitchens');
});

test.each([
  ['roles', (ids) => ({ roles: [ids, [3 - ids[0]]] })],
  ['links', (ids) => ({ links: [ids] })],
])('the taxonomy’s %s choose between two meanings', async (_kind, joining) => {
  const skills = ['Python (snake)', 'Python (language)', 'SQL'];
  const meaning = async (id) =>
    rank(await indexOf(skills, joining([id, 3])), 'Python and SQL', 3).find(
      ({ name }) => name !== 'SQL',
    ).id;
  expect([await meaning(1), await meaning(2)]).toEqual([1, 2]);
});

test('lines and bullets are sentences, a wrapped line is one, and addresses are dropped', () => {
  expect(
    sentencesOf(
      '• SQL • Go\r\n- Led the long and hard move of all our ﬁles to the\ncloud. See www.java.example or c@example.com',
    ),
  ).toEqual(['SQL', 'Go', 'Led the long and hard move of all our files to the cloud.', 'See   or']);
});

test('an excerpt marks both letters of "A/B"', () => {
  const sentence = 'Ran A/B testing';
  const marks = [
    { start: 6, end: 7 },
    { start: 8, end: 15 },
  ];
  expect(excerptOf(sentence, marks)).toEqual([
    { text: 'Ran ', isMarked: false },
    { text: 'A/B testing', isMarked: true },
  ]);
});

test('an excerpt is a true piece of its sentence, whatever the text', async () => {
  const word = fc.oneof(
    fc.constantFrom('front', 'end', 'CRM', 'teamwork', '信息安全', 'data', 'C++'),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(word), async (words) => {
      for (const sentence of sentencesOf(words.join(' ')))
        for (const { marks } of rank(index, sentence, 5)) {
          const shown = excerptOf(sentence, marks).map(({ text }) => text);
          expect(sentence).toContain(shown.join('').replaceAll(/^…\uFFFD?|\uFFFD?…$/g, ''));
        }
    }),
    { seed: 1 },
  );
});
