import { beforeAll, expect, test } from 'vitest';
import { applyToOpportunity, getOwnApplication } from '#contract/applications.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { completeCard } from '#contract/learning.ts';
import * as sourcing from '#contract/sourcing.ts';
import { createVacancy, deleteVacancy } from '#contract/vacancies.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org, rita, ann, bob, cyd, sqlId, goId;
beforeAll(async () => {
  org = await newOrganisation();
  [sqlId, goId] = await org.skills(['SQL', 'Go']);
  await org.importPeople(
    [
      'id,name,job title,department,location,status',
      '1,Ann Archer,Analyst,Data,Leeds,active',
      '2,Bob Baker,Builder,Web,Hamburg,on leave',
      '3,Cyd Clark,Coder,Web,Leeds,active',
      '4,Dee Gone,Coder,Web,Leeds,left',
    ].join('\n'),
  );
  [ann, bob, cyd] = [await org.employee('1'), await org.employee('2'), await org.employee('3')];
  rita = await org.person('Rita', 'marketplace_admin');
  const project = {
    source: 'project',
    originId: 7,
    originName: 'Secret move',
    confirmedBy: rita.id,
  };
  await recordEvidence(org.ctx, [
    { personId: ann.id, skillId: sqlId, level: 2, source: 'declared' },
    { personId: ann.id, skillId: goId, level: 2, source: 'declared' },
    { personId: ann.id, skillId: goId, level: 1, ...project },
    { personId: bob.id, skillId: sqlId, level: 2, ...project },
    { personId: cyd.id, skillId: goId, level: 1, source: 'declared' },
    { personId: cyd.id, skillId: sqlId, level: 3, ...project, expiresAt: new Date(0) },
  ]);
});

/** A published vacancy, and its candidates by first name. */
async function post(more) {
  const { id: vacancyId } = await rita.call(createVacancy, {
    title: 'Engineer',
    description: 'Build things.',
    status: 'published',
    skillDetails: [{ id: sqlId }, { id: goId }],
    ...more,
  });
  const list = (input) => rita.call(sourcing.listCandidates, { vacancyId, ...input });
  const { items } = await list();
  const row = (name) => items.find(({ person }) => person?.name.startsWith(name));
  return {
    vacancyId,
    list,
    row,
    of: (name) => ({ vacancyId, candidateId: row(name).id }),
    names: async (input) => (await list(input)).items.map(({ person }) => person.name.slice(0, 3)),
  };
}

const idOf = async (table, name) =>
  String(
    (await org.ctx.db.selectFrom(table).select('id').where('name', '=', name).executeTakeFirst())
      .id,
  );

test('each filter narrows the ranking, and leavers are in none', async () => {
  const { names, list, of, vacancyId } = await post();
  const [leeds, web] = [await idOf('locations', 'Leeds'), await idOf('orgUnits', 'Web')];
  await rita.call(sourcing.setShortlisted, { ...of('Cyd'), isShortlisted: true });
  await bob.call(applyToOpportunity, { opportunityId: vacancyId });

  expect(await names()).toEqual(['Ann', 'Bob', 'Cyd', 'Ada', 'Rit']);
  expect(await names({ q: 'bak' })).toEqual(['Bob']);
  expect(await names({ skills: `${sqlId}` })).toEqual(['Ann', 'Bob']);
  expect(await names({ skills: `${sqlId},${goId}` })).toEqual(['Ann']);
  expect(await names({ skills: `${sqlId}`, evidence: 'verified' })).toEqual(['Bob']);
  expect(await names({ locations: leeds })).toEqual(['Ann', 'Cyd']);
  expect(await names({ locations: `${leeds},${await idOf('locations', 'Hamburg')}` })).toHaveLength(
    3,
  );
  expect(await names({ units: web })).toEqual(['Bob', 'Cyd']);
  expect(await names({ units: web, locations: leeds })).toEqual(['Cyd']);
  expect(await names({ roles: '999' })).toEqual([]);
  expect(await names({ minScore: 25, maxScore: 50 })).toEqual(['Bob', 'Cyd']);
  expect(await names({ among: 'shortlisted' })).toEqual(['Cyd']);
  expect(await names({ among: 'applicants' })).toEqual(['Bob']);
  expect(await list({ units: web, pageSize: 1 })).toMatchObject({
    total: 2,
    chosen: { units: [{ name: 'Web' }] },
  });
  expect(await rita.refusal(sourcing.listCandidates, { vacancyId, skills: '1;2' })).toBe(
    'invalidInput skills invalid',
  );

  await rita.call(sourcing.setShortlisted, { ...of('Cyd'), isShortlisted: false });
  expect(await names({ among: 'shortlisted' })).toEqual([]);
});

test('with verified skills only, a declared level falls to the verified one, and the full score stays beside it', async () => {
  const { items } = await (await post()).list({ evidence: 'verified', minScore: 1 });
  expect(
    items.map(({ person, match, fullScore }) => [person.name, match.score, fullScore]),
  ).toEqual([
    ['Bob Baker', 50, 50],
    ['Ann Archer', 25, 100],
  ]);
});

test('while names are hidden, no answer says who anyone is', async () => {
  const { vacancyId, of, list } = await post();
  const { candidateId } = of('Ann');
  await rita.call(sourcing.addCandidateNote, { ...of('Ann'), body: 'Ann Archer is keen.' });
  await rita.call(sourcing.setNamesHidden, { vacancyId, hidesNames: true });
  await rita.call(sourcing.addCandidateNote, { ...of('Ann'), body: 'Strong.' });
  const invitation = { vacancyId, candidateIds: [candidateId] };
  await rita.call(sourcing.inviteCandidates, invitation);

  const answers = [
    await list(),
    await rita.call(sourcing.compareCandidates, { vacancyId, candidates: `${candidateId}` }),
    await rita.call(sourcing.listCandidateNotes, of('Ann')),
    (await rita.send(sourcing.inviteCandidates, invitation)).json(),
  ];
  expect(JSON.stringify(answers)).not.toMatch(/Archer|Analyst|Data|Leeds/);
  expect(answers).toMatchObject([
    { hidesNames: true },
    { items: [{ id: candidateId, person: null, explanation: { score: 100 } }] },
    { withheld: 1, items: [{ body: 'Strong.' }] },
    { code: 'candidateNotInvitable' },
  ]);
  expect(candidateId).not.toBe((await post()).row('Ann').id);
  expect(answers[0].total).toBeGreaterThan(1);
  expect(await rita.call(sourcing.listCandidates, { vacancyId, q: 'ann' })).toEqual(answers[0]);

  await rita.call(sourcing.setNamesHidden, { vacancyId, hidesNames: false });
  expect((await rita.call(sourcing.listCandidateNotes, of('Ann'))).items).toHaveLength(2);
  const { items } = await org.admin.call(listAuditEntries);
  expect(items.map(({ action }) => action).filter((one) => one.startsWith('sourcing'))).toEqual([
    'sourcing.names_shown',
    'sourcing.names_hidden',
  ]);
});

test('the organisation’s setting hides names until a vacancy says otherwise', async () => {
  const { vacancyId, list } = await post();
  await org.set({ hidesNamesInSourcing: true });
  const before = (await list()).items[0].person;
  await rita.call(sourcing.setNamesHidden, { vacancyId, hidesNames: false });
  const after = (await list()).items[0].person;
  await org.set({ hidesNamesInSourcing: false });
  expect([before, after]).toMatchObject([null, { name: 'Ann Archer' }]);
});

test('someone sees of themselves what a recruiter sees, and neither sees where evidence came from', async () => {
  const [{ vacancyId, row }, elsewhere] = [await post(), await post()];
  await ann.call(applyToOpportunity, { opportunityId: elsewhere.vacancyId });
  const own = await ann.call(sourcing.getRecruiterView);
  const candidates = `${row('Ann').id},${row('Cyd').id}`;
  const { items } = await rita.call(sourcing.compareCandidates, { vacancyId, candidates });

  expect(items[0]).toMatchObject({ person: own.person, state: null });
  const evidenceIn = (skills) => skills.map(({ name, evidence }) => [name, evidence]);
  expect(evidenceIn(items[0].explanation.skills)).toEqual(evidenceIn(own.skills));
  expect(own.skills[0].evidence).toHaveLength(2);
  expect(JSON.stringify([own, items])).not.toMatch(/Secret|expired/);
});

test('someone who leaves sourcing is in no list and cannot be reached, and can still apply', async () => {
  const { vacancyId, of, names } = await post();
  const { candidateId } = of('Ann');
  await rita.call(sourcing.setShortlisted, { ...of('Ann'), isShortlisted: true });
  await ann.call(sourcing.setSourced, { isSourced: false });
  await ann.call(applyToOpportunity, { opportunityId: vacancyId });

  expect((await ann.call(sourcing.getRecruiterView)).isSourced).toBe(false);
  expect(await names()).toEqual(['Bob', 'Cyd', 'Ada', 'Rit']);
  for (const filter of [{ q: 'ann' }, { among: 'shortlisted' }, { among: 'applicants' }])
    expect(await names(filter)).toEqual([]);
  expect(
    await rita.call(sourcing.compareCandidates, { vacancyId, candidates: `${candidateId}` }),
  ).toEqual({ items: [] });
  const input = { ...of('Ann'), candidateIds: [candidateId], body: 'x', isShortlisted: true };
  for (const endpoint of [
    sourcing.inviteCandidates,
    sourcing.addCandidateNote,
    sourcing.listCandidateNotes,
    sourcing.setShortlisted,
  ])
    expect(await rita.refusal(endpoint, input)).toBe('candidateNotAvailable');

  await ann.call(sourcing.setSourced, { isSourced: true });
  expect(await names({ among: 'shortlisted' })).toEqual(['Ann']);
});

test('an invitation reaches the person, and is offered only where it can be sent', async () => {
  const { vacancyId, row, list } = await post({ owners: [cyd.id] });
  expect(['Ann', 'Cyd', 'Rita'].map((name) => row(name).mayInvite)).toEqual([true, false, false]);
  await rita.call(sourcing.inviteCandidates, { vacancyId, candidateIds: [row('Ann').id] });
  expect((await list()).items[0]).toMatchObject({ state: 'pendingconfirmation', mayInvite: false });
  expect(await ann.call(getOwnApplication, { opportunityId: vacancyId })).toMatchObject({
    application: { state: 'pendingconfirmation' },
  });

  for (const other of [{ status: 'draft' }, { applyUrl: 'https://jobs.example.com/1' }])
    expect((await post(other)).row('Ann').mayInvite).toBe(false);
  // Owning a vacancy shows its applicants, and not everyone.
  expect(await cyd.refusal(sourcing.listCandidates, { vacancyId })).toBe('forbidden');
});

test('the ranking says who holds a required certificate', async () => {
  const card = await org.card({ certificate: { validMonths: 12 } });
  await bob.call(completeCard, card);
  const { row } = await post({ certificateCardId: card.id });
  expect([row('Ann'), row('Bob'), (await post()).row('Bob')]).toMatchObject([
    { hasCertificate: false },
    { hasCertificate: true },
    { hasCertificate: null },
  ]);
});

test('notes belong to one vacancy, only their author deletes one, and they go with a draft', async () => {
  const [{ vacancyId, of, list }, other] = [await post({ status: 'draft' }), await post()];
  const note = await rita.call(sourcing.addCandidateNote, { ...of('Ann'), body: 'Call her.' });
  await org.admin.call(sourcing.addCandidateNote, { ...of('Ann'), body: 'Done.' });
  expect([(await list()).items[0].noteCount, other.row('Ann').noteCount]).toEqual([2, 0]);
  expect(await org.admin.refusal(sourcing.deleteCandidateNote, note)).toBe('notYourNote');
  await rita.call(sourcing.deleteCandidateNote, note);
  expect((await rita.call(sourcing.listCandidateNotes, of('Ann'))).items).toMatchObject([
    { body: 'Done.', isOwn: false },
  ]);

  await rita.call(deleteVacancy, { id: vacancyId });
  const left = org.ctx.db
    .selectFrom('candidateNotes')
    .select('id')
    .where('vacancyId', '=', vacancyId);
  expect(await left.execute()).toEqual([]);
});
