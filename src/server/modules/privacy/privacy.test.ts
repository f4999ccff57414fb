import { expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { createSubscriptionPlan } from '#contract/billing.ts';
import { verifyCertificate } from '#contract/certificates.ts';
import { createComment, listComments } from '#contract/comments.ts';
import { getMe } from '#contract/identity.ts';
import { completeCard } from '#contract/learning.ts';
import { addCredential } from '#contract/passports.ts';
import { editPerson, exportPeople, listPeople } from '#contract/people.ts';
import {
  downloadOwnData,
  erasePerson,
  liftLegalHold,
  listPrivacyPeople,
  placeLegalHold,
  previewErasure,
} from '#contract/privacy.ts';
import { createPerson, updatePerson } from '#modules/people/api.ts';
import { annual } from '#testing/billing.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { exportOf, jobsDone, placesWith } from '#testing/privacy.ts';
import { finishErasures } from './erase-person.ts';

async function named(org, firstName, lastName, email) {
  const id = await createPerson(org.ctx, { firstName, lastName, email });
  return { ...(await org.signedIn(id)), name: `${firstName} ${lastName}`.trim() };
}
const erase = (org, { id, name }) => org.admin.call(erasePerson, { id, name });
const preview = (org, { id }) => org.admin.call(previewErasure, { id });

test('an export has one’s own records and files, in person, and erasure takes the files', async () => {
  const org = await newOrganisation();
  const lea = await named(org, 'Lea', 'Quillon', 'lea@example.com');
  const card = await org.card({ title: 'Ladders' });
  await lea.call(completeCard, card);
  await (await org.person('Kim')).call(createComment, { id: card.id, text: 'Not hers' });
  const proof = await lea.uploadFile('%PDF-1.4\nAwarded to Lea Quillon\n%%EOF', 'Lea Quillon.pdf');
  await lea.call(addCredential, {
    kind: 'certification',
    title: 'Diving',
    issuer: 'Club',
    issuedOn: '2024-01-01',
    fileId: proof.id,
  });
  await org.admin.call(placeLegalHold, { id: lea.id, reason: 'Case 7' });

  const files = await exportOf(lea);
  expect(JSON.parse(files['profile.json']).people).toMatchObject([{ email: 'lea@example.com' }]);
  expect(JSON.parse(files['learning.json']).completions).toMatchObject([{ card: 'Ladders' }]);
  expect(files[`files/${proof.id}-Lea Quillon.pdf`]).toContain('Awarded');
  expect(Object.values(files).join()).not.toMatch(/Not hers|Case 7|hold_placed/);
  expect((await org.admin.call(listAuditEntries, { action: 'privacy.exported' })).total).toBe(1);

  const borrower = await org.signedIn(org.admin.id);
  await borrower.call(startActing, { personId: lea.id, type: 'impersonation' });
  expect((await borrower.send(downloadOwnData)).statusCode).toBe(403);
  await org.set({ areSubscriptionsEnabled: true, isPaywallEnabled: true });
  await org.admin.call(createSubscriptionPlan, annual);
  expect((await lea.send(listComments, card)).statusCode).toBe(402);
  expect(await exportOf(lea)).toHaveProperty(['profile.json']);

  await org.admin.call(liftLegalHold, lea);
  await erase(org, lea);
  await jobsDone(org.ctx);
  expect(await placesWith(org.ctx, /quillon/i)).toEqual([]);
});

test('a hold, oneself, a higher role and the wrong name each stop an erasure, which is then for good', async () => {
  const org = await newOrganisation();
  const [lea, second] = [
    await named(org, 'Lea', 'Roy', 'lea@example.com'),
    await org.person('Olu', 'org_admin'),
  ];
  const owner = { id: (await org.person('Sue', 'super_admin')).id, name: 'Sue' };
  expect(await second.refusal(erasePerson, { id: second.id, name: 'Olu' })).toBe(
    'cannotEraseYourself',
  );
  expect(await second.refusal(erasePerson, owner)).toBe('roleBeyondYourOwn');
  expect((await (await org.person('Adi', 'admin')).send(previewErasure, lea)).statusCode).toBe(403);
  expect(await second.refusal(erasePerson, { id: lea.id, name: 'Lea' })).toBe(
    'erasureNotConfirmed',
  );

  await second.call(placeLegalHold, { id: lea.id, reason: 'Case 7' });
  expect(await preview(org, lea)).toMatchObject({
    obstacle: 'underLegalHold',
    person: { hold: { reason: 'Case 7', placedBy: 'Olu' } },
  });
  expect(await second.refusal(erasePerson, { id: lea.id, name: lea.name })).toBe('underLegalHold');
  expect((await lea.call(getMe)).name).toBe('Lea Roy');

  await second.call(liftLegalHold, { id: lea.id });
  await second.call(erasePerson, { id: lea.id, name: ' lea  ROY' });
  expect((await lea.send(getMe)).statusCode).toBe(401);
  expect((await second.call(listPrivacyPeople, { state: 'erased' })).items).toMatchObject([
    { id: lea.id, name: 'Erased person', email: null, erasedBy: 'Olu', isRetained: false },
  ]);
  expect(await second.refusal(erasePerson, { id: lea.id, name: 'Erased person' })).toBe(
    'personErased',
  );
  expect(await second.refusal(editPerson, { id: lea.id, version: 3, status: 'active' })).toBe(
    'notFound',
  );
  await expect(updatePerson(org.ctx, lea.id, { status: 'active' })).rejects.toMatchObject({
    code: 'personErased',
  });
  expect(
    JSON.stringify(await second.call(listPeople)) + (await second.send(exportPeople)).body,
  ).not.toContain('Erased');
  expect(
    await org.importPeople('email,first_name,last_name\nlea@example.com,Lea,Roy\n'),
  ).toMatchObject({ summary: { created: 1 }, rejected: [] });
});

test('others’ texts lose the name and address, former ones too, and nothing else. Content that keeps it is in the preview', async () => {
  const org = await newOrganisation();
  const zoe = await named(org, 'Zoë (Z.)', 'O"Hara', 'zoe+old@example.com');
  await updatePerson(org.ctx, zoe.id, {
    firstName: 'Zoë',
    lastName: 'Marx',
    email: 'zoe@example.com',
  });
  const [will, twin] = [
    await named(org, 'Will', '', 'will@example.com'),
    await named(org, 'Kim', 'Li', 'kim@example.com'),
  ];
  const kim = await named(org, 'Kim', 'Li', 'kim2@example.com');
  const card = await org.card({ title: 'A talk by Zoë Marx' });
  const kept = 'Zoë Marxén, a.zoe@example.com and zoe@example.com.au. Will Kim Li come?';
  for (const text of [
    'Ask\nZOË MARX, once Zoë (Z.) O"Hara, at zoe@example.com. Not zoe+old@example.com',
    kept,
  ])
    await kim.call(createComment, { id: card.id, text });

  const { topics } = await preview(org, zoe);
  expect(topics.find(({ topic }) => topic === 'community').reworded).toBe(1);
  // The card, and its published version.
  expect(topics.filter((line) => line.named > 0)).toMatchObject([{ topic: 'content', named: 2 }]);
  expect((await preview(org, twin)).hasNamesake).toBe(true);
  for (const person of [{ id: zoe.id, name: 'Zoë Marx' }, will, twin]) await erase(org, person);

  expect((await kim.call(listComments, card)).items.map(({ text }) => text).toSorted()).toEqual([
    'Ask\nErased person, once Erased person, at Erased person. Not Erased person',
    kept,
  ]);
  await jobsDone(org.ctx);
  expect(await placesWith(org.ctx, /Zoë Marx[^é]|O.{1,4}Hara|zoe\+old|will@example/)).toEqual([
    'card_versions',
    'cards',
  ]);
  expect((await kim.call(getMe)).name).toBe('Kim Li');
});

test('a retention rule keeps the name on a certificate until its period ends, and a hold beyond that', async () => {
  const org = await newOrganisation();
  await org.set({ certificateRetentionYears: 2 });
  const lea = await named(org, 'Lea', 'Vantongeren', 'lea@example.com');
  await lea.call(completeCard, await org.card({ certificate: { validMonths: 12 } }));
  const { code } = await org.ctx.db
    .selectFrom('certificates')
    .select('code')
    .executeTakeFirstOrThrow();
  expect((await preview(org, lea)).topics.filter(({ retained }) => retained)).toMatchObject([
    { topic: 'certificates', retained: 1, retainedUntil: '2027-03-03T09:00:00.000Z' },
  ]);
  await erase(org, lea);
  await jobsDone(org.ctx);
  expect(await placesWith(org.ctx, /vantongeren/i)).toEqual(['certificate_names']);

  async function isNamedOn(moment) {
    org.clock.set(moment);
    await finishErasures.run(org.ctx);
    return JSON.stringify(await org.visitor().call(verifyCertificate, { code })).includes(lea.name);
  }
  expect(await isNamedOn('2027-03-02T00:00:00Z')).toBe(true);
  const admin = () => org.signedIn(org.admin.id);
  await (await admin()).call(placeLegalHold, { id: lea.id, reason: 'Case 7' });
  expect(await isNamedOn('2027-03-04T00:00:00Z')).toBe(true);
  await (await admin()).call(liftLegalHold, { id: lea.id });
  expect(await isNamedOn('2027-03-04T00:00:00Z')).toBe(false);
  expect((await (await admin()).call(listPrivacyPeople, { state: 'erased' })).items).toMatchObject([
    { isRetained: false },
  ]);
});
