import { sql } from 'kysely';
import { findCard } from '#modules/content/api.ts';
import { lockLearningIn } from '#modules/learning/api.ts';
import { inBatches } from '#platform/batches.ts';
import { dayAt, today } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { everyoneIn, findAudience } from './audience.ts';
import { findDecisions, type Decided, type Subject } from './facts.ts';
import { tellOfChanges } from './notices.ts';
import { writeDuties } from './write-duties.ts';

/** The card's learners wait while a batch is written. */
export const batchSize = 2500;
/** Up to this many people, work is done in the request that causes it. */
export const mostAtOnce = 1000;

const findAssignment = ({ db }: Context, id: number) =>
  db.selectFrom('assignments').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

async function findSubject(ctx: Context, id: number) {
  const assignment = await findAssignment(ctx, id);
  const { cardId, timeZone, createdAt, withdrawnAt } = assignment;
  const subject: Subject = {
    id,
    timeZone,
    card: await findCard(ctx, cardId),
    terms: {
      ...assignment,
      createdOn: dayAt(createdAt, timeZone),
      isWithdrawn: withdrawnAt !== null,
    },
    today: today(ctx.clock, timeZone),
    audience: everyoneIn(await findAudience(ctx, assignment)),
  };
  return { assignment, subject };
}

const needsWriting = ({ add, change, mustRestart }: Decided) =>
  Boolean(add ?? change) || mustRestart;

/**
 * Brings some people's duties under one assignment into line with how things now stand. It is safe to repeat. The caller holds
 * `lockLearningIn` for the card, or `lockLearningOf` for a single person: otherwise a duty and a completion could each miss the other.
 */
export async function reconcile(ctx: Context, assignmentId: number, personIds: readonly number[]) {
  const { assignment, subject } = await findSubject(ctx, assignmentId);
  const decided = await findDecisions(ctx, subject, personIds);
  const changes = decided.filter(needsWriting);
  if (changes.length > 0) {
    await writeDuties(ctx, subject, changes);
    await tellOfChanges(ctx, assignment, subject.card, changes);
  }
  return decided;
}

const lockAndReconcile = (outer: Context, assignmentId: number, personIds: readonly number[]) =>
  transaction(outer, async (ctx) => {
    await lockLearningIn(ctx, (await findAssignment(ctx, assignmentId)).cardId);
    await reconcile(ctx, assignmentId, personIds);
  });

/** Everyone whom it reaches, or has reached. */
export async function findConcerned(ctx: Context, assignmentId: number): Promise<number[]> {
  const { subject } = await findSubject(ctx, assignmentId);
  return idsFrom(
    ctx.db,
    sql`select id from ${subject.audience} audience where ${!subject.terms.isWithdrawn}
      union select person_id from duties where assignment_id = ${assignmentId} and is_latest order by 1`,
  );
}

/** Most of the time nothing is to change, and that is found out with no lock. */
async function reconcileBatch(ctx: Context, assignmentId: number, personIds: number[]) {
  const decided = await findDecisions(
    ctx,
    (await findSubject(ctx, assignmentId)).subject,
    personIds,
  );
  const changing = decided.filter(needsWriting).map(({ personId }) => personId);
  if (changing.length > 0) await lockAndReconcile(ctx, assignmentId, changing);
}

/** With no people, it is for all whom the assignment concerns. */
export const reconcileJob: Job<{ assignmentId: number; personIds?: number[] }> = {
  name: 'assignments.reconcile',
  async run(ctx, { assignmentId, personIds }) {
    for (const batch of inBatches(personIds ?? (await findConcerned(ctx, assignmentId)), batchSize))
      await reconcileBatch(ctx, assignmentId, batch);
  },
};

export const reconcileLater = (ctx: Context, assignmentId: number, personIds?: number[]) =>
  enqueue(ctx, reconcileJob, {
    assignmentId,
    personIds: personIds && personIds.length <= mostAtOnce ? personIds : undefined,
  });

/** The first sending of a large assignment. It has a queue of its own, so that someone who is watching does not wait behind the daily round. */
export const sendJob: Job<{ assignmentId: number }> = {
  name: 'assignments.send',
  async run(outer, { assignmentId }) {
    const own = (ctx: Context) => ctx.db.updateTable('assignments').where('id', '=', assignmentId);
    let sentCount = 0;
    for (const batch of inBatches(await findConcerned(outer, assignmentId), batchSize)) {
      if ((await findAssignment(outer, assignmentId)).withdrawnAt) break;
      await lockAndReconcile(outer, assignmentId, batch);
      sentCount += batch.length;
      await own(outer).set({ sentCount }).execute();
    }
    await own(outer).set({ sendingCount: null }).execute();
  },
};

/** Once a day for each assignment that the passing of time can change. After an outage, one round catches up. */
export const dailyRound: Job = {
  name: 'assignments.daily-round',
  // Some zones start their day on a quarter of an hour.
  schedule: '*/15 * * * *',
  async run(ctx) {
    const assignments = await ctx.db
      .selectFrom('assignments as assignment')
      .select(['id', 'timeZone', 'checkedOn'])
      .where('withdrawnAt', 'is', null)
      .where(
        sql<boolean>`(schedule is not null or id in (select assignment_id from assignment_groups) or id in (
          select assignment_id from exemptions join duties using (person_id, card_id) where status = 'exempt' and is_latest
        ))`,
      )
      .orderBy('id')
      .execute();
    for (const { id, timeZone, checkedOn } of assignments) {
      const day = today(ctx.clock, timeZone);
      if (checkedOn === day) continue;
      await reconcileJob.run(ctx, { assignmentId: id });
      await ctx.db
        .updateTable('assignments')
        .set({ checkedOn: day })
        .where('id', '=', id)
        .execute();
    }
  },
};
