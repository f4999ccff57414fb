import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { createCard } from '#contract/authoring.ts';
import * as contract from '#contract/certificates.ts';
import { completeCard, getProgress, startCard } from '#contract/learning.ts';
import { createLesson, retakeItem } from '#contract/outlines.ts';
import { finishQuizAttempt, getQuiz, startQuizAttempt } from '#contract/quizzes.ts';
import { correctCompletion, getTranscript, voidCompletion } from '#contract/records.ts';
import { uploadBrandAsset } from '#modules/appearance/brand-assets.ts';
import { transaction } from '#platform/context.ts';
import { limits } from '#rules/limits.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { outlineWith, publish, statesIn } from '#testing/outlines.ts';
import { readPdf } from '#testing/pdf.ts';
import { issueForImported } from './issue.ts';
import { certificateExpiring, remindOfExpiry } from './renew.ts';

const held = async (person, filter = {}) =>
  (await person.call(contract.listCertificates, filter)).items;
const pageOf = async (person, { code }) =>
  (await readPdf((await person.send(contract.downloadCertificate, { code })).rawPayload))[0];
const verify = (org, { code }) => org.visitor().call(contract.verifyCertificate, { code });

async function earn(person, card) {
  await person.call(completeCard, card);
  return (await held(person, { cardId: card.id }))[0];
}

/** Sessions do not last for months, so it signs the person in again. */
function at(org, time, { id }) {
  org.clock.set(new Date(time));
  return org.signedIn(id);
}

test('an Arabic or a Chinese name is shaped and ordered correctly, on a page that keeps what was issued', async () => {
  const org = await newOrganisation();
  await org.importPeople(
    'Employee ID,Name,Email,Manager ID\n1,Mia Manager,mia@example.com,\n2,معن عمر,man@example.com,1\n3,王小明,wang@example.com,',
  );
  const [manager, man, wang] = [
    await org.employee('1'),
    await org.employee('2'),
    await org.employee('3'),
  ];
  const logo = await sharp({ create: { width: 40, height: 20, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await uploadBrandAsset(org.ctx, 'logo', [logo]);
  const card = await org.card({
    title: 'First aid',
    durationMinutes: 90,
    certificate: {
      validMonths: 12,
      signatoryName: 'Dr Grace Osei',
      signatoryTitle: 'Head of Safety',
    },
  });
  const [arabic, chinese] = [await earn(man, card), await earn(wang, card)];
  await org.set({ orgName: 'Renamed' });
  await publish(org.admin, card, { title: 'Another title', certificate: null });

  const page = await pageOf(man, arabic);
  const letters = page.glyphs.filter(({ character }) => /\p{Script=Arabic}/u.test(character));
  expect(letters.map(({ character }) => character)).toEqual(['ر', 'م', 'ع', 'ن', 'ع', 'م']);
  // Meem and ain each start one word and sit inside the other, so each has two forms.
  expect(new Set(letters.map(({ outline }) => outline)).size).toBe(6);
  for (const text of [
    'معن عمر',
    'Test',
    'First aid',
    '3 March 2026',
    '1.5 hours',
    'Dr Grace Osei',
    'Head of Safety',
    arabic.code,
  ])
    expect(page.text).toContain(text);
  expect(page.links).toEqual([
    expect.stringMatching(new RegExp(`//${org.host}.*/verify/${arabic.code}$`)),
  ]);
  expect(page.pictures).toBe(1);

  const han = (await pageOf(wang, chinese)).glyphs.filter(({ character }) =>
    /\p{Script=Han}/u.test(character),
  );
  expect(han.map(({ character, width }) => `${character} ${width}`)).toEqual([
    '王 1000',
    '小 1000',
    '明 1000',
  ]);
  expect(new Set(han.map(({ outline }) => outline)).size).toBe(3);

  // The page follows its holder's language, whoever fetches it, and is mirrored for Arabic.
  await org.ctx.db.updateTable('people').set({ language: 'ar' }).where('id', '=', man.id).execute();
  const mirrored = await pageOf(manager, arabic);
  expect(mirrored.text).toContain('شهادة إتمام');
  const codeAt = ({ items }) => items.find(({ text }) => text === arabic.code).x;
  expect([codeAt(page) < 200, codeAt(mirrored) > 600]).toEqual([true, true]);

  expect(await held(manager, { personId: man.id })).toMatchObject([
    { code: arabic.code, actions: ['open'] },
  ]);
  expect(await manager.refusal(contract.downloadCertificate, chinese)).toBe('certificateNotFound');
  expect(await wang.refusal(contract.listCertificates, { personId: man.id })).toBe('forbidden');
  expect(await wang.refusal(contract.previewCertificate, card)).toBe('forbidden');
  const preview = await org.admin.send(contract.previewCertificate, {
    id: card.id,
    validMonths: 1,
    signatoryName: 'Noor',
  });
  expect((await readPdf(preview.rawPayload))[0].text).toMatch(
    /Ada Admin.*3 April 2025.*Noor.*Specimen/s,
  );
});

test('a second cycle is a fresh attempt and a new certificate, and the old one is kept', async () => {
  const org = await newOrganisation();
  await org.importPeople(
    'Employee ID,Name,Email,Time zone\n1,Sam Shaw,sam@example.com,Australia/Sydney',
  );
  // Already 31 August in Sydney.
  let sam = await at(org, '2025-08-30T20:00:00Z', await org.employee('1'));
  const question = { type: 'true_false', text: 'Isolate first?', isTrue: true };
  const quiz = await (
    await org.signedIn(org.admin.id)
  ).call(createCard, {
    cardType: 'quiz',
    title: 'Safe isolation',
    status: 'published',
    quiz: { questions: [question], maxAttempts: 1 },
    certificate: { validMonths: 6 },
  });
  async function pass() {
    const { id } = await sam.call(startQuizAttempt, quiz);
    await sam.call(finishQuizAttempt, {
      id: quiz.id,
      attemptId: id,
      answers: [{ question: 0, chosen: [0] }],
    });
  }
  await pass();
  const [first] = await held(sam);
  expect(first).toMatchObject({
    completedOn: '2025-08-31',
    expiresOn: '2026-02-28',
    timeZone: 'Australia/Sydney',
    score: 100,
  });
  expect(await sam.refusal(contract.renewCertificate, first)).toBe('certificateNotRenewable');

  const remind = async (time) => {
    sam = await at(org, time, sam);
    await remindOfExpiry.run(org.ctx);
    return (await sam.inbox()).filter((message) => message.includes('expires soon')).length;
  };
  await org.set({ certificateReminderDays: 10 });
  expect([
    await remind('2026-02-17T00:00Z'),
    await remind('2026-02-19T00:00Z'),
    await remind('2026-02-20T00:00Z'),
  ]).toEqual([0, 1, 1]);
  expect(await held(sam)).toMatchObject([
    { status: 'valid', isExpiring: true, actions: ['open', 'renew'] },
  ]);
  org.clock.set(new Date('2026-02-28T12:59:59.900Z'));
  expect((await verify(org, first)).status).toBe('valid');
  sam = await at(org, '2026-02-28T13:00:00Z', sam);
  expect((await verify(org, first)).status).toBe('expired');

  sam = await at(org, '2026-02-25T00:00:00Z', sam);
  const admin = await org.signedIn(org.admin.id);
  expect(await admin.refusal(contract.renewCertificate, first)).toBe('certificateNotFound');
  await sam.call(contract.renewCertificate, first);
  expect((await sam.call(getProgress, quiz)).state).toBe('in_progress');
  expect((await sam.call(getQuiz, quiz)).attempts).toEqual([]);
  expect(await held(sam)).toMatchObject([{ status: 'valid', actions: ['open', 'continue'] }]);
  await pass();

  const [second, old] = await held(sam);
  expect(second).toMatchObject({ status: 'valid', expiresOn: '2026-08-25', isRenewed: false });
  expect(old).toMatchObject({
    code: first.code,
    status: 'valid',
    expiresOn: '2026-02-28',
    isRenewed: true,
    isExpiring: false,
  });
  expect(second.code).not.toBe(first.code);
  expect(await sam.refusal(contract.renewCertificate, first)).toBe('certificateNotRenewable');
  expect(await certificateExpiring.stillHolds(org.ctx, sam.id, { cardId: quiz.id })).toBe(false);
});

test('revoking is final and public, its reason is not, and a course or a pathway is then taken afresh', async () => {
  const org = await newOrganisation();
  const lee = await org.person('Lee');
  const course = await org.card({ cardType: 'course', title: 'Ladders', status: 'draft' });
  const lesson = await org.admin.call(createLesson, {
    id: course.id,
    cardType: 'article',
    title: 'Footing',
  });
  await publish(org.admin, lesson, { body: 'Text.', status: 'draft' });
  await publish(org.admin, course, { ...outlineWith([[lesson]]), certificate: {} });
  await lee.call(completeCard, lesson);
  const [first] = await held(lee);

  const typed = ` ${first.code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')} `;
  expect(await verify(org, { code: typed })).toEqual({
    code: first.code,
    status: 'valid',
    holder: 'Lee',
    title: 'Ladders',
    organisation: 'Test',
    score: null,
    creditMinutes: first.creditMinutes,
    timeZone: 'UTC',
    completedOn: '2025-03-03',
    issuedOn: '2025-03-03',
    expiresOn: null,
    endedOn: null,
  });

  const revoking = { code: first.code, reason: '=Someone else sat it' };
  expect(await org.admin.refusal(contract.revokeCertificate, { ...revoking, reason: ' ' })).toBe(
    'invalidInput reason required',
  );
  await org.admin.call(contract.revokeCertificate, revoking);
  expect(await org.admin.refusal(contract.revokeCertificate, revoking)).toBe('certificateEnded');
  expect(await org.admin.refusal(contract.reissueCertificate, first)).toBe('certificateEnded');
  await expect(org.ctx.db.deleteFrom('certificateEndings').execute()).rejects.toThrow(
    /append-only/,
  );
  expect(await verify(org, first)).toMatchObject({ status: 'revoked', endedOn: '2025-03-03' });
  expect(JSON.stringify(await verify(org, first))).not.toContain('sat it');
  expect((await pageOf(lee, first)).text).toContain('Revoked');
  expect(await lee.inbox()).toEqual([
    'Your certificate for “Ladders” has been revoked',
    'Your certificate for “Ladders” is ready',
  ]);
  expect(
    (await org.admin.call(listAuditEntries, { action: 'certificate.revoked' })).items,
  ).toMatchObject([{ person: { id: lee.id } }]);

  await lee.call(contract.renewCertificate, first);
  expect(await statesIn(lee, course)).toEqual(['not_started']);
  await lee.call(completeCard, lesson);
  expect(await held(lee)).toMatchObject([
    { status: 'valid' },
    { status: 'revoked', reason: revoking.reason },
  ]);

  const article = await org.card();
  const pathway = await org.card({
    cardType: 'pathways',
    title: 'Heights',
    ...outlineWith([[article]]),
    certificate: { validMonths: 1 },
  });
  await lee.call(startCard, pathway);
  await lee.call(completeCard, article);
  const [monthly] = await held(lee, { cardId: pathway.id });
  const [later, admin] = [
    await at(org, '2025-04-04T09:00Z', lee),
    await org.signedIn(org.admin.id),
  ];
  const register = await admin.call(contract.listAllCertificates, { state: 'expired' });
  expect(register).toMatchObject({
    items: [{ code: monthly.code }],
    counts: { valid: 1, expiring: 0, expired: 1, revoked: 1 },
  });
  await later.call(contract.renewCertificate, monthly);
  await later.call(startCard, pathway);
  expect(await statesIn(later, pathway)).toEqual(['to_retake']);
  await later.call(retakeItem, { id: pathway.id, cardId: article.id });
  await later.call(completeCard, article);
  expect(await held(later, { cardId: pathway.id })).toMatchObject([
    { status: 'valid' },
    { status: 'expired' },
  ]);

  const total = async (filter) => (await admin.call(contract.listAllCertificates, filter)).total;
  expect([
    await total({ state: 'expired' }),
    await total({ q: typed }),
    await total({ q: 'lee', cardId: course.id }),
  ]).toEqual([0, 1, 2]);
  expect((await admin.send(contract.exportCertificates, { state: 'revoked' })).body).toMatch(
    new RegExp(
      `^\ufeff?code,status,.*\n${first.code},revoked,,lee@example.com,Lee,Ladders,.*,'=Someone else sat it\n$`,
    ),
  );

  // Its author too must take the items again.
  await admin.call(completeCard, article);
  await admin.call(startCard, pathway);
  const [authors] = await held(admin);
  expect(await admin.refusal(contract.reissueCertificate, authors)).toBe('ownRecord');
  const double = await org.signedIn((await org.person('Root', 'super_admin')).id);
  await double.call(startActing, { personId: admin.id, type: 'impersonation' });
  expect(await double.refusal(contract.reissueCertificate, authors)).toBe('notWhileActing');
  await admin.call(contract.revokeCertificate, { ...revoking, code: authors.code });
  await admin.call(contract.renewCertificate, authors);
  await admin.call(startCard, pathway);
  expect(await statesIn(admin, pathway)).toEqual(['to_retake']);
  expect(await held(admin)).toMatchObject([{ status: 'revoked' }]);

  const guess = (address) =>
    org.visitor(address).refusal(contract.verifyCertificate, { code: '0000-0000-0000-0000' });
  expect(await guess('192.0.2.1')).toBe('certificateNotFound');
  await org.ctx.db
    .updateTable('signInAttempts')
    .set({ count: limits.verificationsByAddress })
    .execute();
  expect([await guess('192.0.2.1'), await guess('192.0.2.2')]).toEqual([
    'tooManyVerifications',
    'certificateNotFound',
  ]);
});

test('a certificate follows corrections and a change of name, each time under a new code', async () => {
  const org = await newOrganisation();
  const kim = await org.person('Kim');
  const card = await org.card({ certificate: { validMonths: 12 } });
  const first = await earn(kim, card);
  await publish(org.admin, card, { certificate: { validMonths: 1 } });
  const [{ id }] = (await kim.call(getTranscript, { personId: kim.id })).items;
  const reason = 'A slip';

  expect(await org.admin.refusal(contract.reissueCertificate, first)).toBe(
    'certificateNameCurrent',
  );
  await org.ctx.db
    .updateTable('people')
    .set({ lastName: 'Osei' })
    .where('id', '=', kim.id)
    .execute();
  expect(
    (await org.admin.call(contract.listAllCertificates, { state: 'renamed' })).items,
  ).toMatchObject([{ holder: 'Kim', actions: ['open', 'reissue', 'revoke'] }]);
  const second = await org.admin.call(contract.reissueCertificate, first);
  expect((await verify(org, first)).status).toBe('replaced');

  expect(await held(kim)).toMatchObject([
    { code: second.code, holder: 'Kim Osei', expiresOn: '2026-03-03' },
  ]);

  await org.admin.call(correctCompletion, {
    id,
    version: 0,
    reason,
    completedOn: '2024-02-29',
    score: 82.5,
  });
  expect((await verify(org, second)).status).toBe('replaced');
  expect(await held(kim)).toMatchObject([
    { completedOn: '2024-02-29', expiresOn: '2025-02-28', score: 82.5, status: 'expired' },
  ]);
  await org.admin.call(voidCompletion, { id, version: 1, reason });
  expect(await held(kim)).toMatchObject([{ status: 'revoked', reason }]);

  // A correction does not bring back one that was revoked.
  const { code } = await earn(kim, card);
  await org.admin.call(contract.revokeCertificate, { code, reason: 'Misconduct' });
  const [latest] = (await kim.call(getTranscript, { personId: kim.id })).items;
  await org.admin.call(correctCompletion, { id: latest.id, version: 0, reason, score: 90 });
  expect((await held(kim)).map(({ status }) => status)).toEqual(['revoked', 'revoked']);
});

test('earlier and imported completions get one certificate each, and only when asked', async () => {
  const org = await newOrganisation();
  const [ann, bob] = [await org.person('Ann'), await org.person('Bob')];
  const [card, plain] = [await org.card(), await org.card({ title: 'Plain' })];
  for (const person of [ann, bob])
    for (const one of [card, plain]) await person.call(completeCard, one);
  expect(await org.admin.refusal(contract.certifyEarlierCompletions, card)).toBe(
    'certificateNotOffered',
  );
  await publish(org.admin, card, { certificate: { validMonths: 24 } });
  expect(await held(ann)).toEqual([]);

  const imported = (person, expiresOn) =>
    transaction(org.ctx, (ctx) =>
      issueForImported(
        ctx,
        sql`(select id as completion_id, ${expiresOn}::date as expires_on from completions where person_id = ${person.id})`,
      ),
    );
  expect([
    await imported(ann, null),
    await imported(ann, '2030-01-31'),
    await imported(ann, '2031-01-31'),
  ]).toEqual([1, 1, 0]);
  expect((await held(ann)).map(({ title, expiresOn }) => `${title} ${expiresOn}`)).toEqual([
    'Plain 2030-01-31',
    'A lesson 2027-03-03',
  ]);
  expect(await ann.inbox()).toEqual([]);

  expect(await bob.refusal(contract.certifyEarlierCompletions, card)).toBe('forbidden');
  expect(await org.admin.call(contract.countUncertified, card)).toEqual({
    count: 1,
    isOffered: true,
  });
  expect(await org.admin.call(contract.certifyEarlierCompletions, card)).toEqual({ count: 1 });
  expect(await org.admin.call(contract.certifyEarlierCompletions, card)).toEqual({ count: 0 });
  expect(await bob.inbox()).toEqual(['Your certificate for “A lesson” is ready']);

  const fields = { cardType: 'article', title: 'Own', body: 'Text.', status: 'published' };
  expect(await bob.refusal(createCard, { ...fields, certificate: {} })).toBe(
    'certificateNotAllowed',
  );
  const own = await bob.call(createCard, fields);
  await publish(org.admin, own, { certificate: {} });
  await publish(bob, own, { body: 'More text.' });
  await expect(
    publish(bob, own, { certificate: { signatoryName: 'The chief executive' } }),
  ).rejects.toThrow('certificateNotAllowed');
});
