import { recordAudit } from '#modules/audit/api.ts';
import { mayOpenCard } from '#modules/content/api.ts';
import { findNames } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import {
  bookingClosesAt,
  findClass,
  freeSeatsOf,
  lockClasses,
  type FoundClass,
} from './find-class.ts';
import { invite, tellLine } from './notices.ts';
import { findObstacle, problemAbout } from './obstacles.ts';
import { findStaffedClass } from './policy.ts';
import { findLiveSeat, findSeat } from './seats.ts';
import { release } from './waiting-list.ts';

type Someone = { classId: number; personId: number };

/** Asking again changes nothing. Once the class has begun the line no longer moves, and staff may seat anyone from it. */
async function findSeatToKeep(ctx: Context, held: FoundClass, personId: number) {
  if (held.phase === 'cancelled') throw new Problem('classCancelled');
  const seat = await findSeat(ctx, held.id, personId);
  if (seat?.state === 'booked' || (seat?.state === 'waiting' && held.phase === 'upcoming'))
    return seat;
  if (!held.card.isLive) throw new Problem('cardNotPublished');
  return undefined;
}

/** Seats someone who has passed the checks, or puts them in line. */
async function admit(ctx: Context, held: FoundClass, personId: number) {
  const { id: classId, phase } = held;
  const state = freeSeatsOf(held) > 0 ? 'booked' : 'waiting';
  if (state === 'waiting' && phase !== 'upcoming') throw new Problem('classFull');

  // Noting that someone came to a class that is over takes nothing from them.
  const live = phase === 'ended' ? undefined : await findLiveSeat(ctx, held.cardId, personId);
  if (live?.state === 'booked') {
    if (live.startsAt <= ctx.clock.now()) throw new Problem('seatUnderWay');
    if (state === 'waiting') throw new Problem('seatKept');
  }

  await ctx.db
    .deleteFrom('classSeats')
    .where('classId', '=', classId)
    .where('personId', '=', personId)
    .execute();
  if (live && live.classId !== classId) await release(ctx, live, 'left');
  await ctx.db
    .insertInto('classSeats')
    .values({ classId, personId, state, since: ctx.clock.now() })
    .execute();

  if (state === 'booked') await invite(ctx, held, 'booked', { to: [personId] });
  else await tellLine(ctx, held, 'waiting', { to: [personId] });
  return found(await findSeat(ctx, classId, personId));
}

export function bookClass(outer: UserContext, { classId }: { classId: number }) {
  return transaction(outer, async (ctx) => {
    const personId = ctx.actor.id;
    await lockClasses(ctx);
    const held = await findClass(ctx, classId);
    if (!(await mayOpenCard(ctx, held.card))) throw new Problem('classNotAvailable');
    const kept = await findSeatToKeep(ctx, held, personId);
    if (kept) return kept;

    if (held.phase !== 'upcoming') throw new Problem('classBegun');
    if (bookingClosesAt(held) <= ctx.clock.now()) throw new Problem('bookingClosed');
    const obstacle = await findObstacle(ctx, personId, held);
    if (obstacle) throw obstacle.problem;
    return admit(ctx, held, personId);
  });
}

export function leaveClass(outer: UserContext, { classId }: { classId: number }) {
  return transaction(outer, async (ctx) => {
    await lockClasses(ctx);
    const seat = found(await findSeat(ctx, classId, ctx.actor.id), 'noSeat');
    const { phase } = await findClass(ctx, classId);
    if (phase === 'cancelled') throw new Problem('classCancelled');
    // Otherwise anyone could escape being marked as a no-show.
    if (seat.state === 'booked' && phase !== 'upcoming') throw new Problem('classBegun');
    await release(ctx, seat, 'left');
  });
}

export function addToClass(outer: UserContext, { classId, personId }: Someone) {
  return transaction(outer, async (ctx) => {
    await lockClasses(ctx);
    const held = await findStaffedClass(ctx, classId);
    const name = (await findNames(ctx, [personId])).get(personId);
    if (name === undefined) throw invalidField('personId', 'unknownItem');
    const kept = await findSeatToKeep(ctx, held, personId);
    if (kept) return kept;

    const obstacle = await findObstacle(ctx, personId, held);
    if (obstacle) throw await problemAbout(ctx, name, obstacle);
    const seat = await admit(ctx, held, personId);
    await recordAudit(ctx, 'class.person_added', {
      personId,
      details: { cardId: held.cardId, classId },
      personal: { title: held.card.title },
    });
    return seat;
  });
}

export function removeFromClass(outer: UserContext, { classId, personId }: Someone) {
  return transaction(outer, async (ctx) => {
    await lockClasses(ctx);
    const { cardId, card, phase } = await findStaffedClass(ctx, classId);
    if (phase === 'cancelled') throw new Problem('classCancelled');
    const seat = found(await findSeat(ctx, classId, personId), 'notOnRoster');
    if (seat.attendance) throw new Problem('seatMarked');
    await release(ctx, seat, 'removed');
    await recordAudit(ctx, 'class.person_removed', {
      personId,
      details: { cardId, classId },
      personal: { title: card.title },
    });
  });
}
