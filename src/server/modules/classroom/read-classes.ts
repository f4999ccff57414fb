import { sql } from 'kysely';
import type * as contract from '#contract/classes.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { findCard, isVisibleCard, mayEdit, mayOpenCard, openCard } from '#modules/content/api.ts';
import { findHindrance, isInOwnName } from '#modules/learning/api.ts';
import type { UserContext } from '#platform/context.ts';
import { pageFrom, type Paging } from '#platform/db/sql.ts';
import { found, Problem, toFailure } from '#platform/problem.ts';
import { isProxy } from '#rules/standing.ts';
import {
  bookingClosesAt,
  freeSeatsOf,
  isUnfinished,
  lacksMarks,
  selectClasses,
} from './find-class.ts';
import { nextOpening } from './launch-class.ts';
import { clashOf, findCourseObstacle } from './obstacles.ts';
import { teaches } from './policy.ts';
import { findLiveSeat, isLiveSeat, placeInLine } from './seats.ts';

/** Classes with what the actor has to do with each. */
const selectShown = (ctx: UserContext) =>
  selectClasses(ctx)
    .innerJoin('cards as card', 'card.id', 'class.cardId')
    .leftJoin('classSeats as seat', (join) =>
      join.onRef('seat.classId', '=', 'class.id').on('seat.personId', '=', ctx.actor.id),
    )
    .select(['card.slug', 'card.title', 'card.authorId', 'card.status as cardStatus'])
    .select(['seat.state', 'seat.obstacle', 'seat.attendance', placeInLine.as('place')])
    .select([
      isVisibleCard(ctx).as('mayOpen'),
      lacksMarks(ctx).as('lacksMarks'),
      sql<string | null>`(select title from cards where id = ${clashOf(ctx, ctx.actor.id)})`.as(
        'clash',
      ),
    ]);

type Query = ReturnType<typeof selectShown>;
type Row = Awaited<ReturnType<Query['executeTakeFirstOrThrow']>>;

const isOwnClass = ({ actor }: UserContext) => sql<boolean>`class.id in (
  select class_id from class_seats where person_id = ${actor.id}
  union all select class_id from class_instructors where person_id = ${actor.id}
)`;

/** Given where the actor could book in this course, with the seat or place in line that they hold in it. */
interface Booker {
  live: Awaited<ReturnType<typeof findLiveSeat>>;
}

function bookingAction(ctx: UserContext, row: Row, { live }: Booker) {
  if (live?.classId === row.id || row.clash !== null || teaches(ctx.actor.id, row)) return [];
  const hasRoom = freeSeatsOf(row) > 0;
  if (live?.state !== 'booked') return [hasRoom ? 'book' : 'wait'] as const;
  return hasRoom && live.startsAt > ctx.clock.now() ? (['move'] as const) : [];
}

function show(ctx: UserContext, row: Row, booker?: Booker) {
  const { cardId, slug, title, mayOpen, phase, state, place, obstacle, attendance } = row;
  const isEditor = mayEdit(ctx, row);
  const isTeaching = teaches(ctx.actor.id, row);
  const isExpected = isUnfinished(row) && (isTeaching || state === 'booked');
  const isBookingOpen = phase === 'upcoming' && bookingClosesAt(row) > ctx.clock.now();
  const opening = isExpected && row.meetingUrl ? nextOpening(ctx, row) : undefined;
  const isJoinable = opening !== undefined && opening <= ctx.clock.now();
  const mayLeave =
    state === 'waiting' ? isUnfinished(row) : state === 'booked' && phase === 'upcoming';

  const actions: contract.Class['actions'] = [];
  if (booker && isBookingOpen) actions.push(...bookingAction(ctx, row, booker));
  if (mayLeave) actions.push('leave');
  if (isJoinable && isInOwnName(ctx)) actions.push('join');
  if (isExpected) actions.push('download');
  if (isEditor || (isTeaching && row.cardStatus !== 'deleted')) actions.push('roster');
  if (row.lacksMarks && actions.includes('roster')) actions.push('mark');
  if (isEditor && phase !== 'cancelled') actions.push('edit', 'cancel');

  return {
    ...row,
    card: { id: cardId, slug, title, mayOpen },
    isOnline: row.meetingUrl !== '',
    meetingUrl: isEditor ? row.meetingUrl : null,
    bookingClosesAt: bookingClosesAt(row),
    isBookingOpen,
    isTeaching,
    seat: state && { state, place, obstacle, attendance },
    clash: isUnfinished(row) && !isProxy(ctx.actor.standing) ? row.clash : null,
    joinOpensAt: opening && !isJoinable ? opening : null,
    actions: isProxy(ctx.actor.standing) ? [] : actions,
  };
}

/** A class stays among its instructors' upcoming ones until they have taken attendance. */
function pageOfPeriod(ctx: UserContext, query: Query, input: Paging & { period: string }) {
  const isPast = input.period === 'past';
  const isOver = sql<boolean>`class.ends_at <= ${ctx.clock.now()}`;
  const isTaught = sql`class.id in (select class_id from class_instructors where person_id = ${ctx.actor.id})`;
  return pageFrom(
    query
      .where(
        isPast ? isOver : sql<boolean>`(not ${isOver} or (${isTaught} and ${lacksMarks(ctx)}))`,
      )
      .orderBy('class.startsAt', isPast ? 'desc' : 'asc')
      .orderBy('class.id'),
    input,
  );
}

export async function listMyClasses(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listMyClasses>,
) {
  const { items, total } = await pageOfPeriod(ctx, selectShown(ctx).where(isOwnClass(ctx)), input);
  return { items: items.map((row) => show(ctx, row)), total };
}

export async function listClasses(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listClasses>,
) {
  const personId = ctx.actor.id;
  const card = await findCard(ctx, input.id);
  const mayOpen = await mayOpenCard(ctx, card);
  const ofCard = selectShown(ctx).where('class.cardId', '=', card.id);
  const involvement = await ofCard
    .clearSelect()
    .select(sql<boolean | null>`bool_or(seat.id is null)`.as('isTeaching'))
    .where(isOwnClass(ctx))
    .executeTakeFirstOrThrow();
  // Instructors, and people who have left the audience since booking, still see their own classes.
  if (card.cardType !== 'vilt' || (!mayOpen && involvement.isTeaching === null))
    await openCard(ctx, input.id, 'vilt');

  const isOffered = mayOpen && card.isLive && input.period === 'upcoming';
  const visible = card.mayEdit
    ? ofCard
    : ofCard.where(
        sql<boolean>`(${isOwnClass(ctx)} or (${isOffered} and class.cancelled_at is null and class.starts_at > ${ctx.clock.now()}))`,
      );
  const { items, total } = await pageOfPeriod(ctx, visible, input);
  const own = await ofCard
    .where('seat.id', 'is not', null)
    .orderBy(isLiveSeat(ctx), 'desc')
    .orderBy('seat.id', 'desc')
    .executeTakeFirst();

  const hindrance = card.isLive
    ? (await findCourseObstacle(ctx, personId, card))?.problem
    : new Problem('cardNotPublished');
  const booker = hindrance ? undefined : { live: await findLiveSeat(ctx, card.id, personId) };
  const joinHindrance = own?.meetingUrl && (await findHindrance(ctx, personId, card, 'start'));

  const actions: ('schedule' | 'manage')[] = [];
  if (card.mayEdit && !card.isDeleted && card.status !== 'archived') actions.push('schedule');
  if (card.mayEdit || involvement.isTeaching) actions.push('manage');
  return {
    items: items.map((row) => show(ctx, row, booker)),
    total,
    card: { ...card, mayOpen },
    own: own ? show(ctx, own, booker) : null,
    hindrance: hindrance ? toFailure(hindrance) : null,
    joinHindrance: joinHindrance ? toFailure(joinHindrance) : null,
    actions,
  };
}

export async function getClass(ctx: UserContext, { classId }: { classId: number }) {
  const row = await selectShown(ctx)
    .where('class.id', '=', classId)
    .where(sql<boolean>`(${isOwnClass(ctx)} or ${isVisibleCard(ctx)})`)
    .executeTakeFirst();
  const held = found(row, 'classNotAvailable');
  const card = await findCard(ctx, held.cardId);
  const mayBook = card.isLive && !(await findCourseObstacle(ctx, ctx.actor.id, card));
  return show(
    ctx,
    held,
    mayBook ? { live: await findLiveSeat(ctx, card.id, ctx.actor.id) } : undefined,
  );
}
