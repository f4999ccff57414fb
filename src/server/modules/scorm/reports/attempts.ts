import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/scorm-results.ts';
import { openCard } from '#modules/content/api.ts';
import { isFinished } from '#modules/learning/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import type { AttemptStatus, Mark } from '#rules/scorm/results.ts';
import { outcomeOf } from '../attempts.ts';

export async function findEditableCourse(ctx: Context, reference: number | string) {
  const card = await openCard(ctx, reference, 'scorm');
  if (!card.mayEdit) throw new Problem('forbidden');
  return card;
}

export const status = sql<AttemptStatus>`case
  when attempt.success <> 'unknown' then attempt.success
  when attempt.earned_at is not null then 'completed'
  else 'in_progress'
end`;

export const isCurrent = sql<boolean>`(enrolments.is_current and attempt.ended_at is null)`;

const attemptNumber = sql<number>`(
  select count(*) from scorm_attempts earlier join enrolments own on own.id = earlier.enrolment_id
  where own.person_id = enrolments.person_id and own.card_id = enrolments.card_id and earlier.id <= attempt.id
)`;

export const attemptsAt = (ctx: Context, cardId: number) =>
  ctx.db
    .selectFrom('scormAttempts as attempt')
    .innerJoin('enrolments', 'enrolments.id', 'enrolmentId')
    .where('enrolments.cardId', '=', cardId);

export const selectAttempts = (ctx: Context, cardId: number) =>
  attemptsAt(ctx, cardId)
    .innerJoin('people as person', 'person.id', 'personId')
    .select(['attempt.id', 'person.name', 'person.jobTitle', 'cardVersion', 'visit as visits'])
    .select(['completion', 'success', 'score', 'attempt.percent', 'seconds'])
    .select(['attempt.startedAt', 'savedAt'])
    .select([status.as('status'), isCurrent.as('isCurrent'), attemptNumber.as('number')]);

const withOutcome = <Row extends Mark>(row: Row) => ({ ...row, outcome: outcomeOf(row) });

const orders = {
  recent: sql`saved_at desc`,
  name: byName('person.name'),
  score: sql`score nulls last`,
};

export async function listScormAttempts(
  ctx: Context,
  { id, q, status: wanted, show, sort, ...paging }: CheckedInput<typeof contract.listScormAttempts>,
) {
  await findEditableCourse(ctx, id);
  let query = selectAttempts(ctx, id).where(matchesSearch('person.search', q));
  if (wanted) query = query.where(status, '=', wanted);
  if (show === 'current') query = query.where(isCurrent);
  const ordered = query.orderBy(orders[sort]).orderBy('attempt.id', 'desc');
  const { items, total } = await pageFrom(ordered, paging);
  return { items: items.map((row) => withOutcome(row)), total };
}

/** An attempt at a card that the actor may edit. */
export async function findReportedAttempt(
  ctx: Context,
  { id, attemptId }: { id: number; attemptId: number },
) {
  const card = await findEditableCourse(ctx, id);
  const row = await selectAttempts(ctx, id)
    .select(['personId', 'enrolmentId', 'packageId', 'earnedAt', 'completedAt'])
    .select(isFinished.as('isFinished'))
    .where('attempt.id', '=', attemptId)
    .executeTakeFirst();
  return { card, attempt: withOutcome(found(row)) };
}
