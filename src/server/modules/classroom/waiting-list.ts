import type { Context } from '#platform/context.ts';
import type { SeatState } from '#rules/classes.ts';
import { findClass, freeSeatsOf } from './find-class.ts';
import { invite, tellLine, uninvite } from './notices.ts';
import { findObstacle } from './obstacles.ts';
import { peopleIn } from './seats.ts';

/**
 * Gives free seats to the line, in its order. Whatever frees a seat calls this before it lets go of `lockClasses`, so a
 * newcomer never finds a free seat with someone waiting for it.
 */
export async function promote(ctx: Context, classId: number): Promise<void> {
  const held = await findClass(ctx, classId);
  if (held.phase !== 'upcoming' || held.card.isDeleted) return;

  const promotedIds: number[] = [];
  for (const personId of await peopleIn(ctx, classId, 'waiting')) {
    if (promotedIds.length >= freeSeatsOf(held)) break;
    const obstacle = await findObstacle(ctx, personId, held);
    await ctx.db
      .updateTable('classSeats')
      .set({
        state: obstacle ? 'passed_over' : 'booked',
        obstacle: obstacle?.kind,
        since: ctx.clock.now(),
      })
      .where('classId', '=', classId)
      .where('personId', '=', personId)
      .execute();

    if (obstacle) {
      const other = String(obstacle.problem.params.title ?? '');
      await tellLine(ctx, held, obstacle.kind, { to: [personId], other });
    } else promotedIds.push(personId);
  }
  await invite(ctx, held, 'promoted', { to: promotedIds });
}

/** Gives up a seat or a place in line. The caller holds `lockClasses`. */
export async function release(
  ctx: Context,
  { classId, personId, state }: { classId: number; personId: number; state: SeatState },
  why: 'left' | 'removed' | 'finished',
): Promise<void> {
  await ctx.db
    .deleteFrom('classSeats')
    .where('classId', '=', classId)
    .where('personId', '=', personId)
    .execute();

  const held = await findClass(ctx, classId);
  if (held.phase === 'cancelled') return;
  const to = [personId];
  if (state === 'waiting' && why !== 'left') await tellLine(ctx, held, why, { to });
  if (state !== 'booked') return;
  await uninvite(ctx, held, why, { to });
  await promote(ctx, classId);
}
