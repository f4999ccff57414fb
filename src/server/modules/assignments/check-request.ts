import { sql } from 'kysely';
import type { AssignmentRequest, Recurrence } from '#contract/assignments.ts';
import { isOpenTo, openCard, type FoundCard } from '#modules/content/api.ts';
import { groupsOwnedBy } from '#modules/groups/api.ts';
import { isFeatureEnabled, orgTimeZone, readSetting } from '#modules/org/api.ts';
import { findTimeZone, reportsOfKind } from '#modules/people/api.ts';
import { today } from '#platform/clock.ts';
import { can, type UserContext } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { mayRecur, monthsOf, type Priority } from '#rules/assignments.ts';
import { addDays, addMonths, earlierOf } from '#rules/days.ts';
import type { Terms } from '#rules/duties.ts';
import { limits } from '#rules/limits.ts';
import type { Schedule } from '#rules/schedule.ts';
import { isInCharge, leadsPeople, refuseNonAssigner } from './policy.ts';
import { checkPriority } from './settings.ts';

/** `prefix` is what the recurrence's fields are under, for naming one that is wrong. */
export function toSchedule(given: Recurrence, firstDue: string | undefined, prefix = ''): Schedule {
  const { startDate, frequency, isRolling, renewalDays, endDate } = given;
  if (frequency === 'months' && !given.everyMonths)
    throw invalidField(`${prefix}everyMonths`, 'required');
  if (startDate >= '3') throw invalidField(`${prefix}startDate`, 'date');
  const everyMonths = monthsOf(frequency, given.everyMonths);
  const lastDate = addDays(addMonths(startDate, everyMonths), -1);
  const dueDate = firstDue ?? lastDate;

  if (dueDate < startDate) throw invalidField('dueDate', 'dueBeforeStart');
  if (dueDate > lastDate) throw invalidField('dueDate', 'dueInNextCycle');
  if (endDate && endDate <= startDate) throw invalidField(`${prefix}endDate`, 'endNotAfterStart');
  // With a longer window, one completion would mostly count twice.
  const longest = Math.min(everyMonths * 14, 365);
  if (renewalDays > longest)
    throw invalidField(`${prefix}renewalDays`, 'tooLarge', { max: longest });
  if (isRolling && renewalDays < 1)
    throw invalidField(`${prefix}renewalDays`, 'tooSmall', { min: 1 });
  return { startDate, dueDate, everyMonths, isRolling, renewalDays, endDate };
}

async function checkRecurrence(ctx: UserContext, card: FoundCard, schedule: Schedule, day: string) {
  if (!(await isFeatureEnabled(ctx, 'recurringAssignments'))) throw new Problem('featureOff');
  if (!mayRecur(card.cardType)) throw new Problem('cardCannotRecur');
  if (card.archiveOn && (schedule.endDate ?? card.archiveOn) >= card.archiveOn)
    throw invalidField('recurrence.endDate', 'endNotBeforeArchival');
  const standing = await idsFrom(
    ctx.db,
    sql`select id from assignments where card_id = ${card.id} and schedule is not null and withdrawn_at is null
      and coalesce(schedule ->> 'endDate', ${day}) >= ${day}`,
  );
  if (standing.length >= limits.recurringPerCard)
    throw new Problem('tooManyRecurring', { limit: limits.recurringPerCard });
}

async function checkTerms(ctx: UserContext, card: FoundCard, request: AssignmentRequest) {
  const { dueDate, dueAfter, recurrence } = request;
  const timeZone = await readSetting(ctx, orgTimeZone);
  const createdOn = today(ctx.clock, timeZone);
  const ownToday = today(ctx.clock, await findTimeZone(ctx, ctx.actor.id));
  if (dueDate && dueDate < ownToday) throw invalidField('dueDate', 'dateInPast');
  if (dueDate && dueDate >= '3') throw invalidField('dueDate', 'date');
  if (dueAfter && (dueDate || recurrence)) throw invalidField('dueAfter', 'oneKindOfDue');
  const terms: Terms = { createdOn, dueDate, dueAfter, schedule: null, isWithdrawn: false };
  if (!recurrence) return { terms, timeZone };

  if (!dueDate) throw invalidField('dueDate', 'required');
  if (recurrence.startDate < earlierOf(ownToday, createdOn))
    throw invalidField('recurrence.startDate', 'dateInPast');
  const schedule = toSchedule(recurrence, dueDate, 'recurrence.');
  await checkRecurrence(ctx, card, schedule, createdOn);
  return { terms: { ...terms, schedule }, timeZone };
}

/** Returns a subquery for those who are named or are reports. All of them must be able to open the card. */
async function checkPeople(ctx: UserContext, card: FoundCard, request: AssignmentRequest) {
  const { personIds, reports } = request;
  const allowed = await idsFrom(
    ctx.db,
    sql`select id from people person where ${isAnyOf('id', personIds)} and ${isInCharge(ctx)}`,
  );
  if (allowed.length < new Set(personIds).size) {
    throw can(ctx, 'MANAGE_ASSIGNMENTS')
      ? invalidField('personIds', 'unknownItem')
      : new Problem('notYourReports');
  }

  const isReport = reports ? sql`id in ${reportsOfKind(ctx.actor.id, reports)}` : sql`false`;
  const chosen = sql<number>`(
    select id from people where status <> 'left' and (${isAnyOf('id', personIds)} or ${isReport})
  )`;
  if (card.audience !== 'chosen') return chosen;
  const { count } = await ctx.db
    .selectFrom(['people as person', 'cards as card'])
    .select(sql<number>`count(*)`.as('count'))
    .where('card.id', '=', card.id)
    .where(sql<boolean>`person.id in ${chosen} and not ${isOpenTo(sql`person.id`)}`)
    .executeTakeFirstOrThrow();
  if (count > 0) throw new Problem('outsideAudience', { count });
  return chosen;
}

async function checkGroups(ctx: UserContext, { groupIds }: AssignmentRequest, priority: Priority) {
  if (groupIds.length === 0) return;
  const administers = can(ctx, 'MANAGE_ASSIGNMENTS');
  const allowed = await idsFrom(
    ctx.db,
    sql`select id from groups where ${isAnyOf('id', groupIds)} and deleted_at is null
      and (${administers} or id in ${groupsOwnedBy(ctx.actor.id)})`,
  );
  if (allowed.length < new Set(groupIds).size)
    throw administers ? invalidField('groupIds', 'unknownItem') : new Problem('notYourGroup');
  // Anyone can found a group, and what is mandatory counts in the compliance report.
  if (priority === 'mandatory' && !administers) throw invalidField('priority', 'mandatoryForGroup');
}

/** Refuses an assignment that the actor may not make, or that could not work. */
export async function checkRequest(ctx: UserContext, request: AssignmentRequest) {
  await refuseNonAssigner(ctx);
  if (request.reports && !leadsPeople(ctx)) throw new Problem('forbidden');
  const card = await openCard(ctx, request.cardId);
  if (card.courseId) throw new Problem('lessonFollowsCourse');
  if (!card.isLive) throw new Problem('cardNotPublished');
  // Nobody is made to pay for what they are asked to do, so to assign a paid card is to give it away.
  if (card.isPaid && !can(ctx, 'MANAGE_BILLING')) throw new Problem('paidCardNotAssignable');
  const priority = await checkPriority(ctx, request.priority);
  await checkGroups(ctx, request, priority);
  const chosen = await checkPeople(ctx, card, request);
  return { card, chosen, priority, ...(await checkTerms(ctx, card, request)) };
}
