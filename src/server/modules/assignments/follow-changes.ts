import { sql, type RawBuilder } from 'kysely';
import { cardChanged, findCard } from '#modules/content/api.ts';
import { groupMembersChanged } from '#modules/groups/api.ts';
import {
  cardCompleted,
  completionCorrected,
  completionsImported,
  lockLearningIn,
} from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { findNames, peopleChanged } from '#modules/people/api.ts';
import { dayAt } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, inputRows, isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { assignmentCompleted } from './notices.ts';
import { mostAtOnce, reconcile, reconcileJob, reconcileLater } from './reconcile.ts';

const mostAssignmentsAtOnce = 20;

/** For the assignments and people of the `duties as duty` that meet a condition: at once if they are few, and otherwise as jobs. The caller holds the lock that `reconcile` needs. */
export async function reconcileWhere(ctx: Context, condition: RawBuilder<unknown>): Promise<void> {
  const { rows } = await sql<{ assignmentId: number; personIds: number[] }>`
    select assignment_id, jsonb_agg(person_id) as person_ids from duties duty
    where is_latest and status <> 'withdrawn' and ${condition} group by card_id, assignment_id order by card_id, assignment_id
  `.execute(ctx.db);
  const count = rows.reduce((sum, { personIds }) => sum + personIds.length, 0);
  const isSmall = count <= mostAtOnce && rows.length <= mostAssignmentsAtOnce;
  for (const { assignmentId, personIds } of rows)
    await (isSmall ? reconcile : reconcileLater)(ctx, assignmentId, personIds);
}

const standingWhere = (ctx: Context, condition: RawBuilder<unknown>) =>
  idsFrom(
    ctx.db,
    sql`select id from assignments where withdrawn_at is null and ${condition} order by id`,
  );

/** The person's duties for which a completion, as now dated, comes before the renewal window. A class can be marked late, and a date corrected. */
async function findTooEarly(
  ctx: Context,
  { completionId, personId, cardId }: { completionId: number; personId: number; cardId: number },
) {
  const { rows } = await sql<{
    id: number;
    assignmentId: number;
    countsFrom: string;
    timeZone: string;
    at: Date;
    firstAt: Date;
  }>`
    select duty.id, assignment_id, counts_from, assignment.time_zone, done.completed_at as at, first.completed_at as first_at
    from duties duty join assignments assignment on assignment.id = assignment_id, standing_completions done join completions first using (id)
    where duty.person_id = ${personId} and duty.card_id = ${cardId} and counts_from is not null and done.id = ${completionId}
  `.execute(ctx.db);
  return rows
    .filter(({ at, timeZone, countsFrom }) => dayAt(at, timeZone) < countsFrom)
    .map((duty) => ({ ...duty, wasInTime: dayAt(duty.firstAt, duty.timeZone) >= duty.countsFrom }));
}

async function tellAssigners(
  ctx: Context,
  closed: { id: number; assignmentId: number }[],
  about: { personId: number; cardId: number; completionId: number },
) {
  const { personId, cardId, completionId } = about;
  const assignerIds = await idsFrom(
    ctx.db,
    sql`select assigned_by from assignments where tells_assigner and ${isAnyOf(
      'id',
      closed.map(({ assignmentId }) => assignmentId),
    )}`,
  );
  if (assignerIds.length === 0) return;
  const { title } = await findCard(ctx, cardId);
  const name = (await findNames(ctx, [personId])).get(personId) ?? '';
  await notify(ctx, assignmentCompleted, {
    key: `completion ${completionId}`,
    to: assignerIds,
    params: { cardId, name, title },
    path: `${paths.assignments}?${new URLSearchParams({ state: 'completed', q: name })}`,
  });
}

/** Someone's status, manager or groups can change what any standing assignment asks of them. */
export const followPeople: Job<{ personIds?: number[] }> = {
  name: 'assignments.follow-people',
  async run(ctx, { personIds }) {
    const isTheirs = personIds ? isAnyOf('personId', personIds) : sql`true`;
    const assignmentIds = await standingWhere(
      ctx,
      sql`(schedule is not null or id in (select assignment_id from duties where status = 'lapsed' and is_latest and ${isTheirs}))`,
    );
    for (const assignmentId of assignmentIds)
      await reconcileJob.run(ctx, { assignmentId, personIds });
  },
};

export const followChanges = [
  cardCompleted.subscribe({
    name: 'assignments.close-on-completion',
    inTransaction: true,
    async run(ctx, completion) {
      const { completionId, personId, cardId } = completion;
      const early = await findTooEarly(ctx, completion);
      for (const { assignmentId } of early) await reconcileLater(ctx, assignmentId, [personId]);
      const closed = await ctx.db
        .updateTable('duties')
        .set({ status: 'completed', completionId, changedAt: ctx.clock.now() })
        .where((eb) => eb.and({ personId, cardId, isLatest: true }))
        .where('status', 'in', ['open', 'excused', 'exempt'])
        .where((eb) =>
          eb.not(
            isAnyOf(
              'id',
              early.map(({ id }) => id),
            ),
          ),
        )
        .returning(['id', 'assignmentId'])
        .execute();
      if (closed.length > 0) await tellAssigners(ctx, closed, completion);
    },
  }),

  completionsImported.subscribe({
    name: 'assignments.close-on-import',
    inTransaction: true,
    run: (ctx, { completions }) =>
      reconcileWhere(
        ctx,
        sql`(person_id, card_id) in (select person_id, card_id from ${inputRows(completions, { personId: 'bigint', cardId: 'bigint' })})`,
      ),
  }),

  completionCorrected.subscribe({
    name: 'assignments.follow-correction',
    inTransaction: true,
    async run(ctx, { completionId, personId, cardId, isVoid }) {
      const early = await findTooEarly(ctx, { completionId, personId, cardId });
      const movedOutIds = early.flatMap(({ id, wasInTime }) => (wasInTime ? id : []));
      await ctx.db
        .updateTable('duties')
        .set({
          status: sql`case when is_latest then 'open' else 'missed' end`,
          completionId: null,
          changedAt: ctx.clock.now(),
        })
        .where('completionId', '=', completionId)
        .where(isAnyOf('id', movedOutIds))
        .execute();
      // An earlier cycle cannot be opened again.
      if (isVoid) {
        await ctx.db
          .updateTable('duties')
          .set({ status: 'missed', completionId: null, changedAt: ctx.clock.now() })
          .where((eb) => eb.and({ personId, cardId, completionId, isLatest: false }))
          .execute();
      }
      await reconcileWhere(ctx, sql`person_id = ${personId} and card_id = ${cardId}`);
    },
  }),

  // Retraining, a new audience, archiving and restoring all end in this.
  cardChanged.subscribe({
    name: 'assignments.follow-card',
    inTransaction: true,
    async run(ctx, { cardId }) {
      const assignmentIds = await standingWhere(ctx, sql`card_id = ${cardId}`);
      if (assignmentIds.length === 0) return;
      await lockLearningIn(ctx, cardId);
      await reconcileWhere(ctx, isAnyOf('assignmentId', assignmentIds));
    },
  }),

  groupMembersChanged.subscribe({
    name: 'assignments.follow-group',
    inTransaction: true,
    async run(ctx, { groupId, joinedIds, leftIds }) {
      const assignmentIds = await standingWhere(
        ctx,
        sql`(id in (select assignment_id from assignment_groups where group_id = ${groupId})
          or card_id in (select card_id from card_groups where group_id = ${groupId}))`,
      );
      for (const id of assignmentIds) await reconcileLater(ctx, id, [...joinedIds, ...leftIds]);
    },
  }),

  peopleChanged.subscribe({
    name: 'assignments.follow-people-changes',
    inTransaction: true,
    async run(ctx, { personIds, leftIds }) {
      if (leftIds.length > 0) {
        await ctx.db
          .updateTable('duties')
          .set({ status: 'lapsed', changedAt: ctx.clock.now() })
          .where(isAnyOf('personId', leftIds))
          .where('status', 'in', ['open', 'excused', 'exempt'])
          .where('isLatest', '=', true)
          .execute();
      }
      if (await ctx.db.selectFrom('assignments').select('id').limit(1).executeTakeFirst())
        await enqueue(ctx, followPeople, personIds.length <= mostAtOnce ? { personIds } : {});
    },
  }),
];
