import { sql } from 'kysely';
import { holdOpportunity, opportunityClosed } from '#modules/opportunities/api.ts';
import { peopleChanged } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { openStates, waitingStates, type ApplicationState } from '#rules/applications.ts';
import { selectReleases, tellReleasers } from './ask-release.ts';
import { tellApplicants, tellOwners } from './notices.ts';
import type { Opportunity } from './policy.ts';
import { recordMoves } from './record-moves.ts';

const selectIn = ({ db }: Context, states: readonly ApplicationState[]) =>
  db
    .selectFrom('applications as application')
    .select(['application.id', 'application.personId'])
    .where('application.state', 'in', states);

/** Moves all who are in these states, under the opportunity's lock, with one notice for them all. */
async function moveEveryone(
  ctx: Context,
  opportunity: Opportunity,
  from: readonly ApplicationState[],
  entry: Parameters<typeof recordMoves>[3],
  variant: 'inprogress' | 'closed',
): Promise<void> {
  const rows = await selectIn(ctx, from).where('opportunityId', '=', opportunity.id).execute();
  if (rows.length === 0) return;
  const ids = rows.map(({ id }) => id);
  const moveId = await recordMoves(ctx, opportunity.id, ids, entry);
  const to = rows.map(({ personId }) => personId);
  await tellApplicants(ctx, opportunity, { moveId, to, variant });
}

export async function startIfDue(ctx: Context, opportunity: Opportunity): Promise<void> {
  const { kind, startsAt } = opportunity;
  if (kind !== 'project' || startsAt === null || startsAt > ctx.clock.now()) return;
  const entry = { state: 'inprogress', party: 'calendar' } as const;
  await moveEveryone(ctx, opportunity, ['confirmed'], entry, 'inprogress');
}

export const startProjects: Job = {
  name: 'applications.start-projects',
  schedule: '5 * * * *',
  async run(outer) {
    const dueIds = await idsFrom(
      outer.db,
      sql`
        select id from opportunities where kind = 'project' and starts_at <= ${outer.clock.now()}
          and id in (select opportunity_id from applications where state = 'confirmed')
      `,
    );
    for (const id of dueIds)
      await transaction(outer, async (ctx) => startIfDue(ctx, await holdOpportunity(ctx, id)));
  },
};

export const answerWaiting = opportunityClosed.subscribe({
  name: 'applications.answer-waiting',
  inTransaction: true,
  async run(ctx, { id }) {
    const entry = { state: 'rejected', party: null, reason: 'closed' } as const;
    await moveEveryone(ctx, await holdOpportunity(ctx, id), waitingStates, entry, 'closed');
  },
});

/** A vacancy that someone got stays filled by them. */
const selectLeavers = (ctx: Context) =>
  selectIn(ctx, openStates)
    .innerJoin('people as person', 'person.id', 'application.personId')
    .innerJoin('opportunities as opportunity', 'opportunity.id', 'application.opportunityId')
    .select(['opportunityId', 'person.name'])
    .where('person.status', '=', 'left')
    .where(sql<boolean>`(opportunity.kind = 'project' or application.state <> 'confirmed')`);

async function withdrawLeaver(ctx: Context, id: number, opportunityId: number): Promise<void> {
  const opportunity = await holdOpportunity(ctx, opportunityId);
  const leaver = await selectLeavers(ctx).where('application.id', '=', id).executeTakeFirst();
  if (!leaver) return;
  const entry = { state: 'withdrawn', party: null, reason: 'left' } as const;
  const moveId = await recordMoves(ctx, opportunityId, [id], entry);
  await tellOwners(ctx, opportunity, { ...leaver, applicationId: id, moveId }, 'left');
}

/** A job, so that an import of people does not hold the locks of many opportunities. Who may release changes at once. */
export const catchUpWithPeople: Job<{ leftIds: number[]; releaseIds: number[] }> = {
  name: 'applications.catch-up-with-people',
  async run(outer, { leftIds, releaseIds }) {
    const leavers = await selectLeavers(outer).where(isAnyOf('person.id', leftIds)).execute();
    for (const { id, opportunityId } of leavers)
      await transaction(outer, (ctx) => withdrawLeaver(ctx, id, opportunityId));
    for (const id of releaseIds) await transaction(outer, (ctx) => tellReleasers(ctx, id));
  },
};

export const followPeople = peopleChanged.subscribe({
  name: 'applications.follow-people',
  inTransaction: true,
  async run(ctx, { personIds, leftIds }) {
    const releases = await selectReleases(ctx)
      .select('release.id')
      .where('release.status', '=', 'pendingapproval')
      .where((eb) => eb.or([isAnyOf('person.id', personIds), isAnyOf('managerId', leftIds)]))
      .execute();
    const releaseIds = releases.map(({ id }) => id);
    if (leftIds.length + releaseIds.length > 0)
      await enqueue(ctx, catchUpWithPeople, { leftIds, releaseIds });
  },
});
