import { sql } from 'kysely';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import {
  applyToOpportunity,
  getApplication,
  inviteToOpportunity,
  listApplicants,
  listInvitableColleagues,
  listMyApplications,
  moveApplication,
  shareApplication,
} from '#contract/applications.ts';
import { revokeCertificate } from '#contract/certificates.ts';
import { completeCard } from '#contract/learning.ts';
import { getProject, setProjectStatus, updateProject } from '#contract/projects.ts';
import { declareSkill } from '#contract/skills.ts';
import { updatePerson } from '#modules/people/api.ts';
import { startOfTest } from '#testing/app.ts';
import { canOverlap } from '#testing/locks.ts';
import { apply, move, newsOf, ownApplication, postProject, stateIn } from '#testing/projects.ts';
import { newTeam } from '#testing/team.ts';
import { startProjects } from './follow-changes.ts';

let org, as, head, max, nia, lea, kim;
beforeAll(async () => ({ org, as, head, max, nia, lea, kim } = await newTeam()));

const invite = (project, ...people) =>
  nia.call(inviteToOpportunity, {
    opportunityId: project.id,
    personIds: people.map(({ id }) => id),
  });
const placesTaken = async ({ id }) => (await nia.call(getProject, { id })).placesTaken;
const refusalToApply = (person, { id }) =>
  person.refusal(applyToOpportunity, { opportunityId: id });

/** Runs work at another time. */
async function at(instant, work) {
  org.clock.set(instant);
  try {
    return await work();
  } finally {
    org.clock.set(startOfTest);
  }
}

test('each side hears of the other’s moves, and both read the same history', async () => {
  const project = await postProject(nia);
  const sent = await apply(lea, project, { message: 'Pick me.' });
  await move(nia, sent, 'approved');
  await move(lea, sent, 'confirmed');
  await move(nia, sent, 'inprogress');
  await move(lea, sent, 'withdrawn', { reason: 'noTime', comment: 'Sorry.' });

  expect(await newsOf(nia, project)).toEqual([
    'Lea applied to X',
    'Lea has taken a place in X',
    'Lea withdrew from X',
  ]);
  expect(await newsOf(lea, project)).toEqual([
    'You are offered a place in X',
    'Your work on X has started',
  ]);
  expect(await newsOf(max, project)).toEqual([]);
  const { history } = await nia.call(getApplication, sent);
  expect(history.map((one) => [one.state, one.actor.name, one.reason, one.comment])).toEqual([
    ['applied', 'Lea', null, 'Pick me.'],
    ['approved', 'Nia', null, ''],
    ['confirmed', 'Lea', null, ''],
    ['inprogress', 'Nia', null, ''],
    ['withdrawn', 'Lea', 'noTime', 'Sorry.'],
  ]);
  expect((await ownApplication(lea, project)).application.history).toEqual(history);
});

test('ending an application needs a reason that is the caller’s to give', async () => {
  const { id } = await apply(lea, await postProject(nia));
  const reject = (said) => nia.refusal(moveApplication, { id, to: 'rejected', ...said });
  expect(await reject({})).toBe('invalidInput reason reasonNeeded');
  expect(await reject({ reason: 'other', comment: ' ' })).toBe('invalidInput comment reasonNeeded');
  expect(await reject({ reason: 'closed' })).toBe('invalidInput reason notAnOption');
  expect(await reject({ reason: 'placeFilled' })).toBe('not refused');
});

test('an application keeps the match that it had when sent, until it is sent again', async () => {
  const [skillId] = await org.skills(['SQL']);
  const project = await postProject(nia, { skillDetails: [{ id: skillId, level: 2 }] });
  await lea.call(declareSkill, { skillId, level: 1 });
  const sent = await apply(lea, project);
  await lea.call(declareSkill, { skillId, level: 2 });
  await move(nia, sent, 'approved');
  await move(lea, sent, 'confirmed');

  const { match, explanation } = await nia.call(getApplication, sent);
  expect(match).toEqual({ score: 50, level: 'low' });
  expect(explanation.skills).toMatchObject([
    { name: 'SQL', heldLevel: 1, points: 50, evidence: [{ source: 'declared', level: 1 }] },
  ]);
  await move(lea, sent, 'withdrawn', { reason: 'noTime' });
  expect(await apply(lea, project)).toMatchObject({ id: sent.id, match: { score: 100 } });
});

describe('invitations', () => {
  test('reveal nothing of the person’s skills until they accept', async () => {
    const [skillId] = await org.skills(['Python']);
    await kim.call(declareSkill, { skillId, level: 3 });
    const project = await postProject(nia, { skillDetails: [{ id: skillId }] });
    await invite(project, kim);
    const { application } = await ownApplication(kim, project);
    expect(await nia.call(getApplication, application)).toMatchObject({
      match: null,
      explanation: null,
    });
    expect(await newsOf(kim, project)).toEqual(['Nia invites you to X']);
    expect(await placesTaken(project)).toBe(0);

    await move(kim, application, 'accepted');
    expect((await nia.call(getApplication, application)).match.score).toBe(100);
    expect(await placesTaken(project)).toBe(1);
  });

  test('go to all or to none, and only to those who can have one', async () => {
    const project = await postProject(nia, { owners: [nia.id, head.id] });
    const opportunityId = project.id;
    await apply(lea, project);
    const refusal = (...personIds) =>
      nia.refusal(inviteToOpportunity, { opportunityId, personIds });
    expect(await refusal(kim.id, lea.id)).toBe('cannotBeInvited');
    expect(await refusal(head.id)).toBe('cannotBeInvited');
    expect(await refusal(nia.id)).toBe('ownInvitation');
    expect(await refusal(999_999)).toBe('invalidInput personIds unknownItem');
    expect(await stateIn(kim, project)).toBeUndefined();

    const { items } = await nia.call(listInvitableColleagues, { opportunityId });
    const offered = items.map(({ id }) => id);
    expect(offered).toContain(kim.id);
    for (const { id } of [lea, nia, head]) expect(offered).not.toContain(id);
    expect(await kim.refusal(listInvitableColleagues, { opportunityId })).toBe('forbidden');
  });
});

test('a member sends at most 500 invitations in 24 hours, and a marketplace admin more', async () => {
  const owner = await org.person('Eager');
  const project = await postProject(owner);
  const input = ({ id }) => ({ opportunityId: project.id, personIds: [id] });
  await owner.call(inviteToOpportunity, input(lea));
  await org.admin.call(inviteToOpportunity, input(head));
  await sql`
    insert into application_moves (application_id, state, party, actor_id, comment, moved_at)
    select application_id, state, party, actor_id, comment, moved_at from application_moves, generate_series(1, 499)
    where actor_id in (${owner.id}, ${org.admin.id})
  `.execute(org.ctx.db);
  expect(await owner.refusal(inviteToOpportunity, input(kim))).toBe('tooManyInvitations');
  expect(await org.admin.refusal(inviteToOpportunity, input(max))).toBe('not refused');
  const nextDay = async () =>
    (await org.signedIn(owner.id)).refusal(inviteToOpportunity, input(kim));
  expect(await at('2025-03-04T09:00:00Z', nextDay)).toBe('not refused');
});

describe('places', () => {
  test('are held from approval, freed by withdrawal, and cannot be cut below those taken', async () => {
    const project = await postProject(nia, { maxPositions: 2 });
    const sent = [];
    for (const person of [lea, kim, max]) sent.push(await apply(person, project));
    await move(nia, sent[0], 'approved');
    await move(nia, sent[1], 'approved');
    expect(await nia.refusal(moveApplication, { id: sent[2].id, to: 'approved' })).toBe(
      'noPlaceLeft',
    );
    const { id, version, title, description } = project;
    const edit = { id, version, title, description, owners: [nia.id], maxPositions: 1 };
    expect(await nia.refusal(updateProject, edit)).toBe(
      'invalidInput maxPositions belowPlacesTaken',
    );

    await move(lea, sent[0], 'withdrawn', { reason: 'notAFit' });
    expect((await move(nia, sent[2], 'approved')).state).toBe('approved');
    expect(await placesTaken(project)).toBe(2);
  });

  test('have no limit where no application is needed', async () => {
    const project = await postProject(nia, { requireApplication: false, maxPositions: 1 });
    for (const person of [lea, kim, max])
      expect((await apply(person, project)).state).toBe('confirmed');
    expect(await placesTaken(project)).toBe(3);
  });

  test.runIf(canOverlap)('on PostgreSQL, are never exceeded by simultaneous moves', async () => {
    const project = await postProject(nia, { maxPositions: 3, owners: [nia.id, head.id] });
    const attempts = [];
    for (let index = 0; index < 12; index += 1) {
      const person = await org.person(`Racer${index}`);
      if (index % 3 === 0) await invite(project, person);
      else await apply(person, project);
      const { id } = (await ownApplication(person, project)).application;
      attempts.push([
        [person, nia, head][index % 3],
        { id, to: index % 3 ? 'approved' : 'accepted' },
      ]);
    }
    const outcomes = await Promise.all(
      attempts.map(([actor, input]) => actor.refusal(moveApplication, input)),
    );
    expect(outcomes.toSorted()).toEqual([
      ...Array(9).fill('noPlaceLeft'),
      ...Array(3).fill('not refused'),
    ]);
    expect(await placesTaken(project)).toBe(3);
  });

  test.runIf(canOverlap)('on PostgreSQL, a double click sends one application', async () => {
    const project = await postProject(nia);
    const outcomes = await Promise.all([1, 2, 3].map(() => refusalToApply(lea, project)));
    expect(outcomes.toSorted()).toEqual(['moveNotAllowed', 'moveNotAllowed', 'not refused']);
  });
});

describe('applying is refused', () => {
  test('to a draft, to one’s own project, and where another system takes applications', async () => {
    expect(await refusalToApply(lea, await postProject(nia, { status: 'draft' }))).toBe(
      'opportunityNotAvailable',
    );
    const project = await postProject(nia);
    expect(await refusalToApply(nia, project)).toBe('ownOpportunity');

    await sql`update opportunities set kind = 'job_vacancy', apply_url = 'https://jobs.example.com/1' where id = ${project.id}`.execute(
      org.ctx.db,
    );
    expect(await refusalToApply(lea, project)).toBe('appliesElsewhere');
    await expect(invite(project, lea)).rejects.toThrow('appliesElsewhere');
  });

  test('after the last second of the deadline in the project’s zone, though owners can still invite', async () => {
    const project = await postProject(nia, {
      applicationDeadline: '2025-03-10',
      timeZone: 'Australia/Sydney',
    });
    const tryAs = async (name) => refusalToApply(await as(name), project);
    expect(await at('2025-03-10T12:59:59Z', () => tryAs('Lea'))).toBe('not refused');
    await at('2025-03-10T13:00:00Z', async () => {
      expect(await tryAs('Kim')).toBe('applicationsClosed');
      const input = { opportunityId: project.id, personIds: [kim.id] };
      expect(await (await as('Nia')).call(inviteToOpportunity, input)).toEqual({ invited: 1 });
    });
  });

  test('without a valid certificate, which is asked for again before a place is given', async () => {
    const card = await org.card({ title: 'Safety', certificate: { validMonths: 1 } });
    const project = await postProject(nia, { certificateCardId: card.id });
    expect(await ownApplication(lea, project)).toMatchObject({
      firstState: null,
      obstacle: 'certificateNeeded',
      missingCertificate: { title: 'Safety' },
    });
    expect(await refusalToApply(lea, project)).toBe('certificateNeeded');

    for (const person of [lea, kim]) await person.call(completeCard, { id: card.id });
    const later = async () => refusalToApply(await as('Kim'), project);
    expect(await at('2025-04-10T09:00:00Z', later)).toBe('certificateNeeded');

    const { id } = await apply(lea, project);
    const { code } = await org.ctx.db
      .selectFrom('certificates')
      .select('code')
      .where('personId', '=', lea.id)
      .executeTakeFirstOrThrow();
    await org.admin.call(revokeCertificate, { code, reason: 'Issued in error.' });
    expect(await nia.refusal(moveApplication, { id, to: 'approved' })).toBe(
      'applicantLacksCertificate',
    );
  });
});

test('closing answers everyone who waits, and keeps those who have joined', async () => {
  const project = await postProject(nia, { maxPositions: 3 });
  await apply(lea, project);
  await invite(project, kim);
  await move(nia, await apply(max, project), 'approved');
  await move(head, await move(nia, await apply(head, project), 'approved'), 'confirmed');
  await nia.call(setProjectStatus, { id: project.id, status: 'closed' });

  for (const person of [lea, kim, max]) {
    const { history } = (await ownApplication(person, project)).application;
    expect(history.at(-1)).toMatchObject({ state: 'rejected', reason: 'closed', actor: null });
    expect((await newsOf(person, project)).at(-1)).toMatch(/^X has closed/);
  }
  expect(await stateIn(head, project)).toBe('confirmed');
  expect(await placesTaken(project)).toBe(1);
  expect(await refusalToApply(org.admin, project)).toBe('opportunityNotOpen');
});

test('the start date starts those who are confirmed, once, and anyone who is confirmed later', async () => {
  const project = await postProject(nia, {
    requireApplication: false,
    startDate: '2025-03-05',
    timeZone: 'America/New_York',
  });
  await apply(lea, project);
  const run = () => startProjects.run(org.ctx, undefined);
  await at('2025-03-05T04:59:00Z', run);
  expect(await stateIn(lea, project)).toBe('confirmed');
  await at('2025-03-05T05:00:00Z', run);
  await at('2025-03-05T06:00:00Z', run);
  expect(await stateIn(lea, project)).toBe('inprogress');
  expect(await newsOf(lea, project)).toEqual(['Your work on X has started']);

  const late = await at('2025-03-06T09:00:00Z', async () => apply(await as('Kim'), project));
  expect(late.state).toBe('inprogress');
});

test('a leaver’s place is freed, and a project whose owners have left reports to marketplace admins', async () => {
  const [owner, leaver] = [await org.person('Olga'), await org.person('Gus')];
  const project = await postProject(owner);
  await move(owner, await apply(leaver, project), 'approved');
  await updatePerson(org.ctx, leaver.id, { status: 'left' });
  await vi.waitUntil(async () => (await placesTaken(project)) === 0, 30_000);
  expect((await newsOf(owner, project)).at(-1)).toBe(
    'Gus has left the organisation, and is withdrawn from X',
  );

  await updatePerson(org.ctx, owner.id, { status: 'left' });
  await apply(lea, project);
  expect(await newsOf(org.admin, project)).toEqual(['Lea applied to X']);
});

test('an application is open to the applicant and the owners alone, and only the applicant shares it', async () => {
  const project = await postProject(nia);
  const { id } = await apply(lea, project);
  for (const person of [max, head, kim]) {
    expect(await person.refusal(getApplication, { id })).toBe('notFound');
    expect(await person.refusal(listApplicants, { opportunityId: project.id })).toBe('forbidden');
  }
  expect(await nia.refusal(shareApplication, { id, isShared: true })).toBe('notFound');
  await lea.call(shareApplication, { id, isShared: true });
  expect((await ownApplication(lea, project)).application.isShared).toBe(true);
  expect(await nia.call(getApplication, { id })).not.toHaveProperty('isShared');

  // A new invitation is not what she shared.
  await move(nia, { id }, 'rejected', { reason: 'placeFilled' });
  await invite(project, lea);
  expect((await ownApplication(lea, project)).application.isShared).toBe(false);
});

test('the lists filter, count and put first what waits for the reader', async () => {
  const project = await postProject(nia, { title: 'Listing', maxPositions: 2 });
  const opportunityId = project.id;
  await move(nia, await apply(kim, project), 'approved');
  await apply(lea, project);
  await invite(project, max);
  const names = async (input) =>
    (await nia.call(listApplicants, { opportunityId, ...input })).items.map(
      ({ person }) => person.name,
    );
  expect(await names({})).toEqual(['Lea', 'Max', 'Kim']);
  expect(await names({ sort: 'name' })).toEqual(['Kim', 'Lea', 'Max']);
  expect(await names({ status: 'approved' })).toEqual(['Kim']);
  expect(await names({ q: 'le' })).toEqual(['Lea']);
  expect((await nia.call(listApplicants, { opportunityId, q: 'le' })).counts).toEqual([
    { state: 'applied', count: 1 },
    { state: 'pendingconfirmation', count: 1 },
    { state: 'approved', count: 1 },
  ]);

  expect((await max.call(listMyApplications, { q: 'Listing' })).items).toMatchObject([
    { opportunity: { id: opportunityId }, moves: ['accepted', 'withdrawn'] },
  ]);
  expect((await max.call(listMyApplications, { kind: 'job_vacancy' })).total).toBe(0);
});
