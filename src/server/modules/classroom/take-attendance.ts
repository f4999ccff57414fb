import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/rosters.ts';
import { recordAudit } from '#modules/audit/api.ts';
import {
  ensureEnrolment,
  findEnrolment,
  lockLearningOf,
  recordCompletion,
  withdrawFinish,
} from '#modules/learning/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { findNames } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import type { Attendance } from '#rules/classes.ts';
import { hasGates } from '#rules/gates.ts';
import { paths } from '#rules/paths.ts';
import { lockClasses, type FoundClass } from './find-class.ts';
import { classMarked } from './notices.ts';
import { findStaffedClass } from './policy.ts';
import { findSeat, selectSeats } from './seats.ts';

type Mark = CheckedInput<typeof contract.markAttendance>;

async function findMarkableClass(ctx: UserContext, classId: number) {
  const held = await findStaffedClass(ctx, classId);
  if (held.card.isDeleted) throw new Problem('cardIsDeleted');
  if (held.phase === 'cancelled') throw new Problem('classCancelled');
  if (held.phase === 'upcoming') throw new Problem('classNotBegun');
  return held;
}

/** The version that a class taught, and whether retraining has replaced it since the class ended. */
export async function findTaughtVersion({ db }: Context, { cardId, endsAt }: FoundClass) {
  const versions = await db
    .selectFrom('cardVersions')
    .select(['version', 'change', 'publishedAt'])
    .where('cardId', '=', cardId)
    .orderBy('version')
    .execute();
  return {
    version: versions.findLast(({ publishedAt }) => publishedAt <= endsAt)?.version,
    isOutdated: versions.some(
      ({ change, publishedAt }) => change === 'retraining' && publishedAt > endsAt,
    ),
  };
}

/** Undoes what an earlier mark did. A completion is a permanent record, so only its voiding frees the mark. */
async function takeBack(ctx: Context, cardId: number, personId: number, enrolmentId: number) {
  const completion = ctx.db
    .selectFrom('standingCompletions')
    .select('id')
    .where('enrolmentId', '=', enrolmentId);
  if (await completion.executeTakeFirst()) {
    const name = (await findNames(ctx, [personId])).get(personId) ?? '';
    throw new Problem('attendanceGaveCompletion', { name });
  }
  if ((await findEnrolment(ctx, personId, cardId))?.id === enrolmentId)
    await withdrawFinish(ctx, personId, cardId);
}

/** Returns the enrolment, if attending is what finished it. */
async function credit(ctx: Context, held: FoundClass, personId: number, score: number | null) {
  const { cardId, endsAt, phase, card } = held;
  const { version, isOutdated } = await findTaughtVersion(ctx, held);
  // An old class cannot renew what the person has completed since.
  const later = ctx.db
    .selectFrom('standingCompletions')
    .select('id')
    .where((eb) => eb.and({ personId, cardId }))
    .where('completedAt', '>', endsAt);
  if (isOutdated || (await later.executeTakeFirst())) return null;

  const enrolment = await ensureEnrolment(ctx, personId, cardId);
  if (enrolment.isFinished) return null;
  // A late mark still dates from the class, unless that could put it before a gate was passed.
  const earnedAt = phase === 'ended' && !hasGates(card.terms.gates) ? endsAt : undefined;
  await recordCompletion(ctx, { personId, cardId, source: 'attended', score, version, earnedAt });
  return enrolment.id;
}

/** Returns whether it changed anything. */
function mark(outer: UserContext, input: Mark, { keepsMarks }: { keepsMarks: boolean }) {
  const { classId, personId, attendance } = input;
  const score = attendance === 'attended' ? input.score : null;
  return transaction(outer, async (ctx) => {
    await lockClasses(ctx);
    const held = await findMarkableClass(ctx, classId);
    const { cardId, card } = held;
    if (personId === ctx.actor.id) throw new Problem('ownAttendance');
    const seat = await findSeat(ctx, classId, personId);
    if (keepsMarks && seat?.attendance !== null) return false;
    if (seat?.state !== 'booked') throw new Problem('notOnRoster');
    if (seat.attendance === attendance && seat.score === score) return false;

    await lockLearningOf(ctx, personId, cardId);
    if (seat.enrolmentId) await takeBack(ctx, cardId, personId, seat.enrolmentId);
    await ctx.db
      .updateTable('classSeats')
      .set({
        attendance,
        score,
        enrolmentId: attendance === 'attended' ? await credit(ctx, held, personId, score) : null,
        markedBy: attendance && ctx.actor.id,
        markedAt: attendance && ctx.clock.now(),
      })
      .where('id', '=', seat.id)
      .execute();

    await recordAudit(ctx, `class.${attendance ?? 'mark_cleared'}`, {
      personId,
      details: { cardId, classId, score, replacedMark: seat.attendance },
      personal: { title: card.title },
    });
    if (seat.attendance === attendance) return true;
    await retract(ctx, classMarked, { keys: [seat.id] });
    if (attendance)
      await notify(ctx, classMarked, {
        key: seat.id,
        to: [personId],
        params: { variant: attendance, title: card.title },
        path: paths.card(card),
      });
    return true;
  });
}

export async function markAttendance(ctx: UserContext, input: Mark): Promise<void> {
  await mark(ctx, input, { keepsMarks: false });
}

/** One transaction for each person, so that none holds two people's learning, and bookings go on in between. */
export async function markRemaining(
  ctx: UserContext,
  { classId, attendance }: { classId: number; attendance: Attendance },
) {
  await findMarkableClass(ctx, classId);
  const seats = await selectSeats(ctx)
    .select('personId')
    .where('classId', '=', classId)
    .where('state', '=', 'booked')
    .where('attendance', 'is', null)
    .where('personId', '<>', ctx.actor.id)
    .execute();

  let count = 0;
  for (const { personId } of seats)
    if (await mark(ctx, { classId, personId, attendance, score: null }, { keepsMarks: true }))
      count += 1;
  return { count };
}
