import { mayOpenCard } from '#modules/content/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { isProxy } from '#rules/standing.ts';
import { findClass, instructorIdsOf, type FoundClass } from './find-class.ts';

export const teaches = (personId: number, held: Pick<FoundClass, 'instructors'>) =>
  instructorIdsOf(held).includes(personId);

/** Refuses as if the class did not exist, unless the actor could find it anyway. */
async function refusalFor(ctx: Context, { card }: FoundClass) {
  return new Problem((await mayOpenCard(ctx, card)) ? 'forbidden' : 'classNotAvailable');
}

export async function findEditableClass(ctx: Context, classId: number) {
  const held = await findClass(ctx, classId);
  if (!held.card.mayEdit) throw await refusalFor(ctx, held);
  return held;
}

/** A class whose roster the actor keeps. An instructor need not be in the course's audience. */
export async function findStaffedClass(ctx: UserContext, classId: number) {
  const held = await findClass(ctx, classId);
  const isInstructor = teaches(ctx.actor.id, held) && !isProxy(ctx.actor.standing);
  if (held.card.mayEdit || (isInstructor && !held.card.isDeleted)) return held;
  throw await refusalFor(ctx, held);
}
