import { beforeEach, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { listMySuggestions } from '#contract/detection.ts';
import { listGoals, removeGoal, setGoal } from '#contract/goals.ts';
import { completeCard, startCard } from '#contract/learning.ts';
import { downloadFile } from '#contract/media.ts';
import * as passports from '#contract/passports.ts';
import { declareSkill, listMySkills } from '#contract/skills.ts';
import { mergeSkill, retireSkill } from '#contract/taxonomy-editing.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import { passportLimits } from '#rules/passports.ts';
import { outlineWith } from '#testing/outlines.ts';
import { readPdf } from '#testing/pdf.ts';
import { samplePdf } from '#testing/sample-files.ts';
import { newTeam } from '#testing/team.ts';
import { remindOfExpiry } from './notices.ts';

const { addCredential, updateCredential, decideCredential, listCredentialReviews, getPassport } =
  passports;

let org, as, head, max, lea, kim, welding, brazing;
beforeEach(async () => {
  ({ org, as, head, max, lea, kim } = await newTeam({ lea: 'Asia/Tokyo' }));
  [welding, brazing] = await org.skills(['Welding', 'Brazing']);
});

const licence = (changes = {}) => ({
  kind: 'licence',
  title: 'Coded welder',
  issuer: 'The Institute',
  url: 'https://example.org/1',
  issuedOn: '2024-06-01',
  skills: [{ id: welding, level: 3 }],
  ...changes,
});
const decide = (by, { id, version }, decision = 'verified', comment = '') =>
  by.call(decideCredential, { id, version, decision, comment });
const skillsOf = async (person) =>
  (await person.call(listMySkills, { sort: 'name' })).items.map(
    ({ name, level, isVerified }) => `${name} ${level}${isVerified ? ' verified' : ''}`,
  );
const waitingFor = async (person) =>
  (await person.call(listCredentialReviews)).items.map(({ title }) => title);

test('a credential counts as a claim until the manager verifies it, and a change takes that back', async () => {
  const added = await lea.call(addCredential, licence());
  expect(await skillsOf(lea)).toEqual(['Welding 3']);
  expect(await max.inbox()).toEqual(['Lea asks you to verify “Coded welder”']);
  expect([await waitingFor(max), await waitingFor(head), await waitingFor(org.admin)]).toEqual([
    ['Coded welder'],
    [],
    [],
  ]);

  await decide(max, added);
  expect(await skillsOf(lea)).toEqual(['Welding 3 verified']);
  expect([await max.inbox(), await lea.inbox()]).toEqual([
    [],
    ['Max has verified your credential “Coded welder”'],
  ]);

  expect((await lea.call(updateCredential, { ...licence(), id: added.id })).state).toBe('verified');
  const edited = await lea.call(updateCredential, {
    ...licence({ title: 'Master welder' }),
    id: added.id,
  });
  expect(await skillsOf(lea)).toEqual(['Welding 3']);
  expect(await max.refusal(decideCredential, { ...added, decision: 'verified' })).toBe(
    'credentialChanged',
  );
  expect(await max.refusal(decideCredential, { ...edited, decision: 'declined' })).toBe(
    'invalidInput comment reasonNeeded',
  );

  await decide(max, edited, 'declined', 'The link names someone else.');
  expect(await skillsOf(lea)).toEqual([]);
});

test('proof is for the holder, their manager and keepers of records, and nobody verifies their own', async () => {
  const file = await lea.uploadFile(samplePdf('Proof'), 'proof.pdf');
  const added = await lea.call(addCredential, licence({ url: '', fileId: file.id }));
  const statuses = [];
  for (const reader of [lea, max, org.admin, kim, head])
    statuses.push((await reader.send(downloadFile, { id: file.id })).statusCode);
  expect(statuses).toEqual([200, 200, 200, 404, 404]);

  const verifying = { ...added, decision: 'verified' };
  expect(await head.refusal(decideCredential, verifying)).toBe('notFound');
  expect(await kim.refusal(updateCredential, { ...licence(), id: added.id })).toBe('notFound');
  expect(await kim.refusal(passports.removeCredential, added)).toBe('notFound');
  expect(await kim.refusal(addCredential, licence({ fileId: file.id }))).not.toBe('not refused');

  const own = await org.admin.call(addCredential, licence());
  expect(await org.admin.refusal(decideCredential, { ...own, decision: 'verified' })).toBe(
    'ownCredential',
  );
  await org.admin.call(startActing, { personId: max.id, type: 'impersonation' });
  expect((await org.admin.send(decideCredential, verifying)).statusCode).toBe(403);

  await lea.call(passports.removeCredential, added);
  expect([await skillsOf(lea), await max.inbox()]).toEqual([[], []]);
  expect((await max.send(downloadFile, { id: file.id })).statusCode).toBe(404);
});

test('without proof nobody is asked, and without a manager the keepers of records are', async () => {
  const unproven = await lea.call(addCredential, licence({ url: '' }));
  expect((await max.call(listCredentialReviews, { show: 'all' })).total).toBe(0);
  expect(await max.refusal(decideCredential, { ...unproven, decision: 'verified' })).toBe(
    'notFound',
  );

  await head.call(addCredential, licence({ title: 'Écoles welder' }));
  expect((await org.admin.call(listCredentialReviews, { q: 'écoles' })).total).toBe(1);
  expect(await waitingFor(org.admin)).toEqual(['Écoles welder']);
  expect(await org.admin.inbox()).toEqual(['Head asks you to verify “Écoles welder”']);

  for (const [changes, refusal] of [
    [{ issuedOn: '2025-03-04' }, 'issuedOn dateInFuture'],
    [{ expiresOn: '2024-05-31' }, 'expiresOn datesReversed'],
    [{ url: 'javascript:alert(1)' }, 'url url'],
    [{ skills: [{ id: welding, level: 4 }] }, 'skills unknownLevel'],
  ])
    expect(await lea.refusal(addCredential, licence(changes))).toBe(`invalidInput ${refusal}`);
  expect((await lea.call(getPassport)).credentials).toHaveLength(1);
});

test('a credential is announced once before it expires, and counts until its last day ends for the holder', async () => {
  await lea.call(addCredential, licence({ expiresOn: '2025-06-30' }));
  for (const [moment, count] of [
    ['2025-03-04', 0],
    ['2025-06-20', 1],
    ['2025-06-21', 1],
  ]) {
    org.clock.set(`${moment}T09:00:00Z`);
    await remindOfExpiry.run(org.ctx);
    expect(await (await as('Lea')).inbox()).toHaveLength(count);
  }
  org.clock.set('2025-06-30T14:59:00Z');
  expect(await skillsOf(await as('Lea'))).toEqual(['Welding 3']);
  org.clock.set('2025-06-30T15:01:00Z');
  expect(await skillsOf(await as('Lea'))).toEqual(['Welding 0']);
  expect((await (await as('Lea')).call(getPassport)).credentials[0].isExpired).toBe(true);
});

test('only a credential that was issued after the manager’s rating can rise above it', async () => {
  await recordEvidence(org.ctx, [
    { personId: lea.id, skillId: welding, level: 1, source: 'manager', confirmedBy: max.id },
  ]);
  org.clock.set('2025-04-01T09:00:00Z');
  [lea, max] = [await as('Lea'), await as('Max')];
  await decide(max, await lea.call(addCredential, licence()));
  expect(await skillsOf(lea)).toEqual(['Welding 1 verified']);
  await decide(max, await lea.call(addCredential, licence({ issuedOn: '2025-03-20' })));
  expect(await skillsOf(lea)).toEqual(['Welding 3 verified']);
});

test('credentials and goals follow a merge, and a credential keeps a retired skill', async () => {
  const skills = [
    { id: welding, level: 1 },
    { id: brazing, level: 2 },
  ];
  const { id } = await lea.call(addCredential, licence({ skills }));
  await lea.call(setGoal, { skillId: brazing, level: 3 });
  await org.admin.call(mergeSkill, { id: brazing, intoId: welding });
  const [merged] = (await lea.call(getPassport)).credentials;
  expect(merged.skills).toEqual([{ id: welding, name: 'Welding', level: 2 }]);
  expect((await lea.call(listGoals)).items).toEqual([
    { id: welding, name: 'Welding', level: 3, heldLevel: 2 },
  ]);

  await org.admin.call(retireSkill, { id: welding });
  await lea.call(updateCredential, { ...licence({ skills: merged.skills, reference: '7' }), id });
  expect(await kim.refusal(addCredential, licence())).toBe('invalidInput skills skillRetired');
});

test('goals are one’s own, those reached come last, and there is a limit', async () => {
  await lea.call(setGoal, { skillId: brazing, level: 1 });
  await lea.call(setGoal, { skillId: welding, level: 2 });
  await lea.call(declareSkill, { skillId: brazing, level: 1 });
  await kim.call(removeGoal, { skillId: welding });
  expect((await lea.call(listGoals)).items.map(({ name }) => name)).toEqual(['Welding', 'Brazing']);
  expect((await max.call(listGoals)).items).toEqual([]);

  const [spare, ...rest] = await org.skills(
    Array.from({ length: passportLimits.goals - 1 }, (_, n) => `S${n}`),
  );
  for (const skillId of rest) await lea.call(setGoal, { skillId, level: 1 });
  expect(await lea.refusal(setGoal, { skillId: spare, level: 1 })).toBe('tooManyGoals');
  await lea.call(setGoal, { skillId: welding, level: 3 });
  await lea.call(removeGoal, { skillId: brazing });
  await lea.call(setGoal, { skillId: spare, level: 1 });
});

test('a job suggests the skills that it mentions, which do not count yet', async () => {
  const job = { title: 'Fitter', employer: 'Docks', startedOn: '2019-02-01' };
  const { id } = await lea.call(passports.addExperience, {
    ...job,
    description: 'Mostly welding.',
  });
  await lea.call(passports.updateExperience, { ...job, id, description: 'Welding, then brazing.' });
  const { items } = await lea.call(listMySuggestions);
  expect(items.map(({ skill }) => skill.name).toSorted()).toEqual(['Brazing', 'Welding']);
  expect(await skillsOf(lea)).toEqual([]);
});

test('the PDF has skills, credentials, badges and jobs, and goals only on request', async () => {
  const step = await org.card();
  const pathway = await org.card({
    cardType: 'pathways',
    title: 'Safe hot work',
    body: '',
    ...outlineWith([[step]]),
  });
  await lea.call(startCard, pathway);
  await lea.call(completeCard, step);
  await decide(max, await lea.call(addCredential, licence({ title: '溶接技能者' })));
  await lea.call(setGoal, { skillId: brazing, level: 2 });
  const job = {
    title: 'Fitter',
    employer: 'Docks & Co',
    startedOn: '2019-02-01',
    description: 'Mended hulls. '.repeat(280),
  };
  const { id } = await lea.call(passports.addExperience, job);
  expect(await kim.refusal(passports.updateExperience, { ...job, id })).toBe('notFound');
  expect(await kim.refusal(passports.removeExperience, { id })).toBe('notFound');

  const read = async (input) =>
    readPdf((await lea.send(passports.downloadPassport, input)).rawPayload);
  const pages = await read();
  const text = pages.map((page) => page.text).join('\n');
  for (const words of [
    'Welding',
    'Advanced',
    '溶接技能者',
    'Max',
    'Safe hot work',
    'Fitter · Docks & Co',
    'Since Feb 2019',
  ])
    expect(text).toContain(words);
  expect(text.match(/hulls/g)).toHaveLength(280);
  expect(pages.flatMap(({ items }) => items).filter(({ y }) => y < 0)).toEqual([]);
  expect(text).not.toContain('Brazing');
  expect((await read({ goals: 'include' }))[0].text).toContain('Brazing');
});
