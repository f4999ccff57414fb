import { sql } from 'kysely';
import type * as contract from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { lockGroup } from '#modules/groups/api.ts';
import { lockLearningIn } from '#modules/learning/api.ts';
import { countMails } from '#modules/notifications/api.ts';
import { inBatches } from '#platform/batches.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { byName, idsFrom, isAnyOf, jsonb, pageFrom } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import { Problem } from '#platform/problem.ts';
import { laterOf } from '#rules/days.ts';
import { comingCycles } from '#rules/schedule.ts';
import { everyoneIn, membersInScope } from './audience.ts';
import { checkRequest, toSchedule } from './check-request.ts';
import { countOutcomes, findDecisions, outcomeOf } from './facts.ts';
import { assignmentReceived, mostFollowedByNotice } from './notices.ts';
import { refuseNonAssigner } from './policy.ts';
import { batchSize, mostAtOnce, reconcile, sendJob } from './reconcile.ts';

/** Checks a request, and finds everyone whom it would reach today. */
async function propose(ctx: UserContext, request: contract.AssignmentRequest) {
  const { chosen, ...checked } = await checkRequest(ctx, request);
  const { lastMembershipId } = await ctx.db
    .selectFrom('groupMemberships')
    .select(sql<number>`coalesce(max(id), 0)`.as('lastMembershipId'))
    .executeTakeFirstOrThrow();
  const members = membersInScope(request.groupIds, request.groupScope, lastMembershipId);
  const personIds = await idsFrom(
    ctx.db,
    sql`select distinct id from ${everyoneIn([chosen, members])} everyone order by id`,
  );
  return { ...checked, chosen, lastMembershipId, personIds };
}

/** It decides for each person just as sending does, so the two cannot disagree. */
export async function previewAssignment(
  ctx: UserContext,
  { show, page, pageSize, ...request }: CheckedInput<typeof contract.previewAssignment>,
) {
  const { personIds, ...proposed } = await propose(ctx, request);
  const { createdOn, schedule } = proposed.terms;
  const today = laterOf(createdOn, schedule?.startDate ?? createdOn);
  const decided = [];
  for (const batch of inBatches(personIds, batchSize)) {
    const audience = sql`(select unnest(${batch}::bigint[]) as id)`;
    decided.push(...(await findDecisions(ctx, { ...proposed, id: 0, today, audience }, batch)));
  }

  const toldIds = decided.flatMap(({ personId, isNews }) => (isNews ? personId : []));
  const shownIds = decided.flatMap((one) => (outcomeOf(one) === show ? one.personId : []));
  const shown = ctx.db
    .selectFrom('people')
    .select(['id', 'name', 'jobTitle', 'email'])
    .where(isAnyOf('id', shownIds));
  return {
    ...countOutcomes(decided),
    mails: await countMails(
      ctx,
      assignmentReceived,
      toldIds.filter((id) => id !== ctx.actor.id),
    ),
    people: (await pageFrom(shown.orderBy(byName('name')).orderBy('id'), { page, pageSize })).items,
  };
}

export async function previewSchedule(
  ctx: UserContext,
  { count, dueDate, ...recurrence }: CheckedInput<typeof contract.previewSchedule>,
) {
  await refuseNonAssigner(ctx);
  return { cycles: comingCycles(toSchedule(recurrence, dueDate), count) };
}

export function assignCard(outer: UserContext, request: contract.AssignmentRequest) {
  const { cardId, message, dueDate, reports, groupScope } = request;
  const groupIds = [...new Set(request.groupIds)].toSorted((a, b) => a - b);
  return transaction(outer, async (ctx) => {
    // So that each member is either here already or a newcomer who will be noticed.
    for (const groupId of groupIds) await lockGroup(ctx, groupId);
    await lockLearningIn(ctx, cardId);
    const { card, chosen, priority, terms, personIds, timeZone, lastMembershipId } = await propose(
      ctx,
      request,
    );
    const { schedule, dueAfter, createdOn } = terms;
    const awaitsNewcomers = groupIds.length > 0 && groupScope !== 'existing';
    if (personIds.length === 0 && !awaitsNewcomers) throw new Problem('nobodyToAssign');

    const hasBegun = (schedule?.startDate ?? createdOn) <= createdOn;
    const isSending = hasBegun && personIds.length > mostAtOnce;
    const { id } = await ctx.db
      .insertInto('assignments')
      .values({
        cardId,
        priority,
        message,
        dueDate,
        reports,
        groupScope,
        lastMembershipId,
        timeZone,
        assignedBy: ctx.actor.id,
        dueAfter: dueAfter && jsonb(dueAfter),
        schedule: schedule && jsonb(schedule),
        tellsAssigner: !awaitsNewcomers && personIds.length <= mostFollowedByNotice,
        sendingCount: isSending ? personIds.length : null,
        checkedOn: createdOn,
        createdAt: ctx.clock.now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    // Reports that are followed must not also be kept as they are today.
    const kept = schedule
      ? sql`(select distinct unnest(${request.personIds}::bigint[]) as id)`
      : chosen;
    await sql`insert into assignment_people select ${id}, id from ${kept} kept`.execute(ctx.db);
    await sql`insert into assignment_groups select ${id}, unnest(${groupIds}::bigint[])`.execute(
      ctx.db,
    );
    await recordAudit(ctx, 'assignment.created', {
      details: {
        assignmentId: id,
        cardId,
        priority,
        dueDate,
        dueAfter,
        schedule,
        groupIds,
        people: personIds.length,
      },
      personal: { title: card.title },
    });

    if (isSending) await enqueue(ctx, sendJob, { assignmentId: id });
    const decided = hasBegun && !isSending ? await reconcile(ctx, id, personIds) : [];
    return { id, isSending, ...countOutcomes(decided) };
  });
}
