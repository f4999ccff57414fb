import { launchClass as endpoint } from '#contract/classes.ts';
import { urlOf } from '#contract/endpoint.ts';
import { findHindrance, isInOwnName } from '#modules/learning/api.ts';
import type { Context } from '#platform/context.ts';
import type { Exchange } from '#platform/http/exchange.ts';
import { Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import type { Period } from '#rules/periods.ts';
import { comingMeetings } from './calendar.ts';
import { findClass, type FoundClass } from './find-class.ts';
import { teaches } from './policy.ts';
import { findSeat } from './seats.ts';

/** When the link starts to work for the first meeting that is not over. */
export function nextOpening(ctx: Context, held: { meetings: Period[] }): Date | undefined {
  const [next] = comingMeetings(ctx, held);
  return next && new Date(Date.parse(next.start) - limits.joinEarlyMinutes * 60_000);
}

async function findRefusal(ctx: Context, personId: number, held: FoundClass) {
  if (!isInOwnName(ctx)) return new Problem('notWhileActing');
  if (held.phase === 'cancelled' || held.card.isDeleted) return new Problem('classCancelled');
  if (!held.meetingUrl) return new Problem('classNotOnline');
  const opening = nextOpening(ctx, held);
  if (!opening || opening > ctx.clock.now())
    return new Problem('meetingNotOpen', { minutes: limits.joinEarlyMinutes });
  return teaches(personId, held) ? undefined : findHindrance(ctx, personId, held.card, 'start');
}

/** People come here from their calendars, so a browser that is refused gets a page. */
export async function launchClass(
  ctx: Context,
  { classId }: { classId: number },
  { wantsPage }: Exchange,
) {
  function refuse(problem: Problem, page: string, query: Record<string, string>) {
    if (!wantsPage) throw problem;
    return { location: `${page}?${new URLSearchParams(query)}` };
  }

  const personId = ctx.actor.id;
  if (personId === null)
    return refuse(new Problem('signInRequired'), paths.visit, {
      next: urlOf(endpoint, { classId }),
    });

  const seat = await findSeat(ctx, classId, personId);
  const teaching = ctx.db
    .selectFrom('classInstructors')
    .select('classId')
    .where('classId', '=', classId)
    .where('personId', '=', personId);
  if (seat?.state !== 'booked' && !(await teaching.executeTakeFirst()))
    return refuse(new Problem('noSeat'), paths.myClasses, { refused: 'noSeat' });

  const held = await findClass(ctx, classId);
  const refusal = await findRefusal(ctx, personId, held);
  if (refusal) return refuse(refusal, paths.classes(held.card), { refused: refusal.code });

  if (seat && !seat.joinedAt)
    await ctx.db
      .updateTable('classSeats')
      .set({ joinedAt: ctx.clock.now() })
      .where('id', '=', seat.id)
      .execute();
  // As a header can carry it, whatever letters it was typed in.
  return { location: new URL(held.meetingUrl).href };
}
