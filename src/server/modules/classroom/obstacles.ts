import { sql } from 'kysely';
import { isOpenTo, isVisibleCard, type FoundCard } from '#modules/content/api.ts';
import { findEnrolment, findHindrance } from '#modules/learning/api.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import type { Obstacle } from '#rules/classes.ts';
import type { FoundClass } from './find-class.ts';
import { teaches } from './policy.ts';

interface FoundObstacle {
  kind: Obstacle;
  /** As it is said to the person. */
  problem: Problem;
  clashingCardId?: number;
}

/**
 * A subquery for the id of a card with a class that overlaps `classes as class`, and that the person teaches or has a
 * seat in. A seat in the same course is left out, since booking gives it up.
 */
export const clashOf = ({ clock }: Context, personId: number) => sql<number | null>`(
  select other.card_id from (
    select class_id, false as is_taught from class_seats where person_id = ${personId} and state = 'booked' and attendance is null
    union all select class_id, true from class_instructors where person_id = ${personId}
  ) diary
  join classes other on other.id = diary.class_id
  join class_meetings theirs on theirs.class_id = other.id
  join class_meetings ours on ours.class_id = class.id and ours.starts_at < theirs.ends_at and theirs.starts_at < ours.ends_at
  where other.id <> class.id and other.cancelled_at is null and theirs.ends_at > ${clock.now()}
    and (diary.is_taught or other.card_id <> class.card_id)
  order by theirs.starts_at limit 1
)`;

/** What keeps a person out of every class of a course. */
export async function findCourseObstacle(
  ctx: Context,
  personId: number,
  card: FoundCard,
): Promise<FoundObstacle | undefined> {
  const { status, isInAudience } = await ctx.db
    .selectFrom(['people as person', 'cards as card'])
    .select(['person.status', isOpenTo(personId).as('isInAudience')])
    .where('person.id', '=', personId)
    .where('card.id', '=', card.id)
    .executeTakeFirstOrThrow();
  if (status !== 'active') return { kind: 'inactive', problem: new Problem('bookerInactive') };
  if (!isInAudience) return { kind: 'audience', problem: new Problem('cardNoAccess') };

  const enrolment = await findEnrolment(ctx, personId, card.id);
  if (enrolment?.isFinished) return { kind: 'finished', problem: new Problem('bookerFinished') };
  const problem = await findHindrance(ctx, personId, card, 'enrol');
  return problem && { kind: 'gate', problem };
}

/** The one check for a booking, for a place in line and for a promotion. */
export async function findObstacle(
  ctx: Context,
  personId: number,
  held: FoundClass,
): Promise<FoundObstacle | undefined> {
  const obstacle = await findCourseObstacle(ctx, personId, held.card);
  if (obstacle) return obstacle;
  if (teaches(personId, held)) return { kind: 'teaching', problem: new Problem('bookerTeaching') };

  const clash = await ctx.db
    .selectFrom('classes as class')
    .innerJoin('cards', (join) => join.on('cards.id', '=', clashOf(ctx, personId).$notNull()))
    .select(['cards.id', 'cards.title'])
    .where('class.id', '=', held.id)
    .executeTakeFirst();
  if (!clash) return undefined;
  const problem = new Problem('bookerClash', { title: clash.title });
  return { kind: 'clash', problem, clashingCardId: clash.id };
}

const toldToStaff = {
  inactive: 'personInactive',
  audience: 'personOutsideAudience',
  finished: 'personFinished',
  gate: 'personHindered',
  teaching: 'personTeaching',
  clash: 'personBusy',
} as const;

/** An obstacle as it is said to whoever books for someone else. A course that they may not open stays unnamed. */
export async function problemAbout(ctx: Context, name: string, obstacle: FoundObstacle) {
  const clash = await ctx.db
    .selectFrom('cards as card')
    .select('title')
    .where('id', '=', obstacle.clashingCardId ?? 0)
    .where(isVisibleCard(ctx))
    .executeTakeFirst();
  return clash
    ? new Problem('personClash', { name, title: clash.title })
    : new Problem(toldToStaff[obstacle.kind], { name });
}
