import { sql } from 'kysely';
import { openCard } from '#modules/content/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { idsFrom, inputRows, isAnyOf } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import type { CardType } from '#rules/cards.ts';
import { cardStarted, enrolmentBegun, enrolmentsEnded } from './events.ts';
import { findHindrance } from './gatekeeper.ts';
import { lockLearningOf } from './locks.ts';

/** Of a row of `enrolments`: the card itself is done, though gates may still hold the completion. */
export const isFinished = sql<boolean>`coalesce(enrolments.finished_at, enrolments.completed_at) is not null`;

const enrolmentColumns = [
  'id',
  'cycle',
  'percent',
  'startedAt',
  'completedAt',
  'heldResult',
  'finishCount',
  isFinished.as('isFinished'),
] as const;

export function findEnrolment(ctx: Context, personId: number, cardId: number) {
  return ctx.db
    .selectFrom('enrolments')
    .select(enrolmentColumns)
    .where('personId', '=', personId)
    .where('cardId', '=', cardId)
    .where('isCurrent', '=', true)
    .executeTakeFirst();
}

/** A person's current enrolment, made if there is none. It checks no access, and holds the person's lock from here on. */
export async function ensureEnrolment(ctx: Context, personId: number, cardId: number) {
  await lockLearningOf(ctx, personId, cardId);
  return enrol(ctx, personId, cardId);
}

async function enrol(ctx: Context, personId: number, cardId: number) {
  const now = ctx.clock.now();
  const existing = await findEnrolment(ctx, personId, cardId);
  if (existing) return existing;

  const cycle = sql<number>`(select coalesce(max(cycle), 0) + 1 from enrolments where person_id = ${personId} and card_id = ${cardId})`;
  const enrolment = await ctx.db
    .insertInto('enrolments')
    .values({ personId, cardId, cycle, startedAt: now, activeAt: now })
    .returning(enrolmentColumns)
    .executeTakeFirstOrThrow();
  await enrolmentBegun.publish(ctx, { enrolmentId: enrolment.id });
  return enrolment;
}

/** Every step that the actor takes in a card starts here. It refuses a card that is not theirs to take yet, or not of these types. */
export function startCard(outer: UserContext, cardId: number, ...types: CardType[]) {
  return transaction(outer, async (ctx) => {
    const personId = ctx.actor.id;
    // Before the card is read, so that it cannot be a version that retraining has just replaced.
    await lockLearningOf(ctx, personId, cardId);
    const card = await openCard(ctx, cardId, ...types);
    if (!card.isLive) throw new Problem('cardNotPublished');
    const hindrance = await findHindrance(ctx, personId, card, 'start');
    if (hindrance) throw hindrance;

    const enrolment = await enrol(ctx, personId, cardId);
    if (!enrolment.completedAt) {
      await ctx.db
        .updateTable('enrolments')
        .set({ activeAt: ctx.clock.now() })
        .where('id', '=', enrolment.id)
        .execute();
    }
    await cardStarted.publish(ctx, { personId, cardId, courseId: card.courseId });
    return { card, enrolment };
  });
}

/** How far along an unfinished enrolment is, for lists. */
export async function setPercent(ctx: Context, enrolmentId: number, percent: number) {
  await ctx.db
    .updateTable('enrolments')
    .set({ percent: Math.max(0, Math.min(100, Math.floor(percent))) })
    .where('id', '=', enrolmentId)
    .execute();
}

/** As `setPercent`, for many at once. The percents must be whole, and from 0 to 100. */
export async function setPercents(ctx: Context, rows: { enrolmentId: number; percent: number }[]) {
  await sql`
    update enrolments set percent = input.percent
    from ${inputRows(rows, { enrolmentId: 'bigint', percent: 'smallint' })} where id = input.enrolment_id
  `.execute(ctx.db);
}

/** Leaves a person with these cards not started. Their completions stay. The caller holds `lockLearningOf` for them. */
export async function endEnrolments(ctx: Context, personId: number, cardIds: number[]) {
  const ended = await ctx.db
    .updateTable('enrolments')
    .set({ isCurrent: false })
    .where('personId', '=', personId)
    .where(isAnyOf('cardId', cardIds))
    .where('isCurrent', '=', true)
    .returning('id')
    .execute();
  await enrolmentsEnded.publish(ctx, { enrolmentIds: ended.map(({ id }) => id) });
}

/** Gives a fresh attempt, at a course's lessons too, to those of some people who have completed a card. The caller holds `lockLearningIn`. */
export async function restartEnrolments(ctx: Context, cardId: number, personIds: number[]) {
  const now = ctx.clock.now();
  const enrolmentIds = await idsFrom(
    ctx.db,
    sql`update enrolments set is_current = false
      where is_current and card_id in (select id from cards where ${cardId} in (id, course_id)) and person_id in (
        select person_id from enrolments where card_id = ${cardId} and ${isAnyOf('personId', personIds)} and is_current and completed_at is not null
      )
      returning id`,
  );
  await sql`
    insert into enrolments (person_id, card_id, cycle, started_at, active_at, outdated_completion_at)
    select person_id, card_id, (select max(cycle) + 1 from enrolments own where own.person_id = ended.person_id and own.card_id = ${cardId}),
      ${now}, ${now}, completed_at
    from enrolments ended where ${isAnyOf('id', enrolmentIds)} and card_id = ${cardId}
  `.execute(ctx.db);
  await enrolmentsEnded.publish(ctx, { enrolmentIds });
}

/** Starts one person's next cycle. With `isOutdated`, the card stays in their history, marked as one to take again. */
export async function restartEnrolment(
  ctx: Context,
  personId: number,
  cardId: number,
  { isOutdated }: { isOutdated: boolean },
): Promise<void> {
  await lockLearningOf(ctx, personId, cardId);
  const before = await findEnrolment(ctx, personId, cardId);
  await endEnrolments(ctx, personId, [cardId]);
  const { id } = await enrol(ctx, personId, cardId);
  if (!isOutdated) return;
  await ctx.db
    .updateTable('enrolments')
    .set({ outdatedCompletionAt: before?.completedAt })
    .where('id', '=', id)
    .execute();
}
