import { beforeAll, expect, test } from 'vitest';
import {
  acceptSuggestion,
  dismissSuggestions,
  listDismissedSkills,
  listMySuggestions,
  restoreSuggestion,
  suggestFromCv,
  suggestFromPastedText,
} from '#contract/detection.ts';
import { declareSkill, listMySkills } from '#contract/skills.ts';
import { saveJobRoles } from '#modules/job-roles/api.ts';
import { recordEvidence, skillsMerged } from '#modules/skills/api.ts';
import { transaction } from '#platform/context.ts';
import { limits } from '#rules/limits.ts';
import { docxOf, pdfOf, wordParagraph } from '#testing/documents.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { suggestFromText } from './api.ts';

let org, sql, python, negotiation;
let people = 0;
const someone = () => org.person(`P${++people}`);

beforeAll(async () => {
  org = await newOrganisation();
  [sql, python, negotiation] = await org.skills([
    'SQL',
    'Python',
    'Negotiation',
    'Data visualisation',
    'Payroll',
  ]);
});

const waiting = async (person) => (await person.call(listMySuggestions)).items;
const names = async (person) => (await waiting(person)).map(({ skill }) => skill.name).toSorted();
const paste = (person, text) => person.call(suggestFromPastedText, { text });
const sendCv = async (person, bytes, name = 'cv.pdf') =>
  (
    await person.send(
      suggestFromCv,
      { name },
      { 'content-type': 'application/octet-stream' },
      bytes,
    )
  ).json();

test('a suggestion shows its words, is private, and counts only once it is accepted', async () => {
  const [ada, ben] = [await someone(), await someone()];
  expect(await paste(ada, 'I like hiking. I negotiated with <b>unions</b>.')).toEqual({
    found: 1,
    added: 1,
  });
  expect(await waiting(ada)).toEqual([
    {
      skill: { id: negotiation, name: 'Negotiation', source: null },
      source: 'text',
      originName: null,
      excerpt: [
        { text: 'I ', isMarked: false },
        { text: 'negotiated', isMarked: true },
        { text: ' with <b>unions</b>.', isMarked: false },
      ],
    },
  ]);
  expect(await waiting(ben)).toEqual([]);
  expect((await ada.call(listMySkills)).items).toEqual([]);

  expect(await ada.refusal(acceptSuggestion, { skillId: negotiation, level: 9 })).toBe(
    'invalidInput level unknownLevel',
  );
  await ada.call(acceptSuggestion, { skillId: negotiation, level: 2 });
  expect((await ada.call(listMySkills)).items).toMatchObject([{ name: 'Negotiation', level: 2 }]);
  expect(await waiting(ada)).toEqual([]);
});

test('a dismissed skill stays away, whatever text names it, until it is restored', async () => {
  const ada = await someone();
  await paste(ada, 'SQL and Python');
  await ada.call(dismissSuggestions, { skillIds: [sql] });
  expect(await paste(ada, 'Wrote SQL every day.')).toEqual({ found: 1, added: 0 });
  await suggestFromText(org.ctx, {
    personId: ada.id,
    source: 'experience',
    originName: 'Clerk at Acme',
    text: 'Ran the payroll with SQL.',
  });
  expect(await names(ada)).toEqual(['Payroll', 'Python']);
  expect((await ada.call(listDismissedSkills)).items).toEqual([{ id: sql, name: 'SQL' }]);

  await ada.call(restoreSuggestion, { skillId: sql });
  expect(await names(ada)).toEqual(['Payroll', 'Python', 'SQL']);
});

test('a skill that one has is left out, but a peer’s rating does not show in that way', async () => {
  const ada = await someone();
  await ada.call(declareSkill, { skillId: sql, level: 1 });
  await recordEvidence(org.ctx, [
    {
      personId: ada.id,
      skillId: python,
      level: 3,
      source: 'peer',
      originId: org.admin.id,
      confirmedBy: org.admin.id,
    },
  ]);
  expect(await paste(ada, 'SQL and Python')).toEqual({ found: 2, added: 1 });
  expect(await names(ada)).toEqual(['Python']);
});

test('a CV is read as PDF or docx, by its content and not by its name', async () => {
  const [ada, ben] = [await someone(), await someone()];
  await sendCv(ada, await pdfOf(['Skills: SQL', 'Visualizing data for the board']), 'Ada.docx');
  await sendCv(ben, docxOf(wordParagraph('Python &amp; SQL')));
  expect(await waiting(ada)).toMatchObject([{ source: 'cv', originName: 'Ada.docx' }, {}]);
  expect(await names(ada)).toEqual(['Data visualisation', 'SQL']);
  expect(await names(ben)).toEqual(['Python', 'SQL']);
});

test.each([
  ['fileEmpty', () => Buffer.alloc(0)],
  ['fileTooLarge', () => Buffer.alloc(limits.cvBytes + 1)],
  ['documentNotSupported', () => Buffer.from('SQL')],
  ['documentOldWord', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['fileDamaged', () => docxOf(wordParagraph('SQL')).subarray(0, 100)],
  ['fileDamaged', () => Buffer.from('%PDF-1.7 SQL')],
  ['documentHasNoText', () => docxOf('<w:p/>')],
  ['documentTooLong', () => docxOf(wordParagraph('SQL '.repeat(limits.detectionText)))],
  ['documentHasPassword', () => pdfOf(['SQL'], { userPassword: 'secret' })],
  ['documentTooManyPages', () => pdfOf(Array(limits.cvPages + 1).fill('SQL'))],
])('a CV is refused with %s', async (code, make) => {
  expect(await sendCv(org.admin, await make())).toMatchObject({ code });
  expect(await waiting(org.admin)).toEqual([]);
});

test('a job title suggests the skills that it names, and those of its role', async () => {
  await saveJobRoles(org.ctx, {
    source: null,
    roles: [
      {
        externalId: 'a',
        title: 'Payroll clerk',
        description: '',
        family: null,
        alternativeLabels: [],
      },
    ],
    requirements: [{ from: 'a', to: 'SQL', isRequired: true, level: null }],
  });
  await org.importPeople('employee_id,name,email,job_title\nE1,Eve,eve@example.com,Payroll Clerk');
  const eve = await org.employee('E1');
  expect(await waiting(eve)).toMatchObject([
    { skill: { name: 'Payroll' }, source: 'title' },
    { skill: { name: 'SQL' }, source: 'role', originName: 'Payroll clerk' },
  ]);
  await eve.call(dismissSuggestions, { skillIds: [sql] });
  expect(await names(eve)).toEqual(['Payroll']);
});

test('a new skill is found at once, and a retired one no longer', async () => {
  const ada = await someone();
  expect((await paste(ada, 'Welding')).found).toBe(0);
  const [skillId] = await org.skills(['Welding']);
  expect((await paste(ada, 'Welding')).found).toBe(1);

  await org.ctx.db
    .updateTable('skills')
    .set({ retiredAt: org.clock.now() })
    .where('id', '=', skillId)
    .execute();
  expect(await waiting(ada)).toEqual([]);
  expect((await paste(ada, 'Welding')).found).toBe(0);
  expect(await ada.refusal(acceptSuggestion, { skillId, level: 1 })).toBe('notFound');
});

test('suggestions and dismissals follow a merge', async () => {
  const [ada, ben] = [await someone(), await someone()];
  const [fromId, intoId] = await org.skills(['Brazing', 'Soldering']);
  await paste(ada, 'Brazing');
  await ben.call(dismissSuggestions, { skillIds: [fromId] });
  await transaction(org.ctx, (ctx) => skillsMerged.publish(ctx, { fromId, intoId }));

  expect(await names(ada)).toEqual(['Soldering']);
  expect(await paste(ben, 'Soldering')).toEqual({ found: 1, added: 0 });
});
