// Tries every move, by every party, from every state, through the API.
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import {
  applyToOpportunity,
  decideRelease,
  inviteToOpportunity,
  moveApplication,
} from '#contract/applications.ts';
import { sharedFields } from '#contract/opportunities.ts';
import { closeOutParticipant } from '#contract/projects.ts';
import {
  createOpportunity,
  holdOpportunity,
  publishOpportunity,
} from '#modules/opportunities/api.ts';
import { asPerson, transaction } from '#platform/context.ts';
import { applicationStates } from '#rules/applications.ts';
import { postProject } from '#testing/projects.ts';
import { newTeam } from '#testing/team.ts';

let org, cast;
beforeAll(async () => {
  const team = await newTeam();
  org = team.org;
  cast = { applicant: team.lea, owner: team.nia, manager: team.max };
});

async function look(opportunityId) {
  const { rows } = await sql`
    select id, state, (select max(id) from releases where application_id = applications.id) as release_id
    from applications where opportunity_id = ${opportunityId} and person_id = ${cast.applicant.id}
  `.execute(org.ctx.db);
  return rows[0] ?? { id: 999_999, state: 'none' };
}

/** Every request that one party could make about the applicant, by name. */
function requestsOf(party, opportunityId, { id, releaseId }) {
  const said = { reason: 'other', comment: 'Because.' };
  const decision = { id: releaseId ?? 999_999, ...said };
  return {
    ...Object.fromEntries(
      applicationStates.map((to) => [to, [moveApplication, { id, to, ...said }]]),
    ),
    ...(party === 'applicant' && { apply: [applyToOpportunity, { opportunityId }] }),
    invite: [inviteToOpportunity, { opportunityId, personIds: [cast.applicant.id] }],
    closeOut: [closeOutParticipant, { id, feedback: 'Good.' }],
    release: [decideRelease, { ...decision, action: 'APPROVE' }],
    refuse: [decideRelease, { ...decision, action: 'REJECT' }],
  };
}

/** Starts afresh, and takes steps such as `owner approved`. */
async function walk(opportunityId, steps) {
  await sql`delete from releases`.execute(org.ctx.db);
  await sql`delete from application_moves`.execute(org.ctx.db);
  await sql`delete from applications`.execute(org.ctx.db);
  await sql`update opportunities set places_taken = 0`.execute(org.ctx.db);
  for (const [party, name] of steps.map((step) => step.split(' ')))
    await cast[party].call(...requestsOf(party, opportunityId, await look(opportunityId))[name]);
  return look(opportunityId);
}

/** The moves that succeed from where each path ends, as `from: party to, …`. A refusal must change nothing. */
async function explore({ id }, paths) {
  const lines = [];
  for (const path of paths) {
    const steps = path.split(', ').filter(Boolean);
    let start = await walk(id, steps);
    const made = new Set();
    for (const party of Object.keys(cast))
      for (const name of Object.keys(requestsOf(party, id, start))) {
        const { statusCode } = await cast[party].send(...requestsOf(party, id, start)[name]);
        const now = await look(id);
        expect(statusCode).toBeLessThan(500);
        expect(now.state === start.state, `${path}: ${party} ${name}`).toBe(statusCode >= 400);
        if (statusCode >= 400) continue;
        made.add(`${party} ${now.state}`);
        start = await walk(id, steps);
      }
    lines.push(`${start.state}: ${[...made].toSorted().join(', ')}`);
  }
  return lines;
}

test('a project’s application makes the moves of the table, and no other', async () => {
  const confirmed = 'applicant apply, owner approved, applicant confirmed';
  const paths = [
    '',
    'applicant apply',
    'owner invite',
    'applicant apply, owner approved',
    'owner invite, applicant accepted',
    confirmed,
    `${confirmed}, owner inprogress`,
    `${confirmed}, owner inprogress, owner closeOut`,
    'applicant apply, owner rejected',
    'applicant apply, applicant withdrawn',
  ];
  expect(await explore(await postProject(cast.owner), paths)).toEqual([
    'none: applicant applied, owner pendingconfirmation',
    'applied: applicant withdrawn, owner approved, owner rejected',
    'pendingconfirmation: applicant accepted, applicant withdrawn, owner rejected',
    'approved: applicant confirmed, applicant withdrawn, owner rejected',
    'accepted: applicant withdrawn, owner confirmed, owner rejected',
    'confirmed: applicant withdrawn, owner inprogress, owner rejected',
    'inprogress: applicant withdrawn, owner completed, owner rejected',
    'completed: ',
    'rejected: owner pendingconfirmation',
    'withdrawn: applicant applied, owner pendingconfirmation',
  ]);
});

test('a vacancy goes by way of the release, and ends at confirmed', async () => {
  await org.set({ doVacanciesNeedRelease: true });
  const fields = sharedFields.parse({ title: 'Analyst', description: 'A job.' });
  const vacancy = await createOpportunity(asPerson(org.ctx, cast.owner.id), 'job_vacancy', fields);
  await transaction(org.ctx, async (ctx) =>
    publishOpportunity(ctx, await holdOpportunity(ctx, vacancy.id)),
  );
  const paths = [
    'applicant apply',
    'owner invite',
    'applicant apply, owner approved',
    'owner invite, applicant accepted',
    'applicant apply, owner approved, manager release, applicant confirmed',
  ];
  expect(await explore(vacancy, paths)).toEqual([
    'applied: applicant withdrawn, owner pending, owner rejected',
    'pendingconfirmation: applicant pending, applicant withdrawn, owner rejected',
    'pending: applicant withdrawn, manager approved, manager rejected, owner rejected',
    'pending: applicant withdrawn, manager accepted, manager rejected, owner rejected',
    'confirmed: applicant withdrawn, owner rejected',
  ]);
});

test('a project that needs no application is joined at once, or after the release', async () => {
  const project = await postProject(cast.owner, { requireApplication: false });
  expect(await explore(project, ['applicant apply, applicant withdrawn'])).toEqual([
    'withdrawn: applicant confirmed, owner pendingconfirmation',
  ]);
  await org.set({ doProjectsNeedRelease: true });
  expect(await explore(project, ['', 'applicant apply'])).toEqual([
    'none: applicant pending, owner pendingconfirmation',
    'pending: applicant withdrawn, manager confirmed, manager rejected, owner rejected',
  ]);
});
