import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import type { SeatState } from '#rules/classes.ts';

/** The place in line of `class_seats as seat`. */
export const placeInLine = sql<number | null>`case when seat.state = 'waiting' then (
  select count(*) from class_seats ahead where ahead.class_id = seat.class_id and ahead.state = 'waiting' and ahead.id <= seat.id
) end`;

/** Which rows of `class_seats as seat`, with `classes as class`, could still lead to attending. A person has one in a course. */
export const isLiveSeat = ({ clock }: Context) => sql<boolean>`(
  seat.state <> 'passed_over' and seat.attendance is null and class.cancelled_at is null and class.ends_at > ${clock.now()}
)`;

export const selectSeats = ({ db }: Context) =>
  db.selectFrom('classSeats as seat').innerJoin('classes as class', 'class.id', 'seat.classId');

export const findSeat = (ctx: Context, classId: number, personId: number) =>
  ctx.db
    .selectFrom('classSeats as seat')
    .selectAll()
    .select(placeInLine.as('place'))
    .where('classId', '=', classId)
    .where('personId', '=', personId)
    .executeTakeFirst();

export const findLiveSeat = (ctx: Context, cardId: number, personId: number) =>
  selectSeats(ctx)
    .select(['seat.classId', 'seat.personId', 'seat.state', 'class.startsAt'])
    .where('class.cardId', '=', cardId)
    .where('seat.personId', '=', personId)
    .where(isLiveSeat(ctx))
    .orderBy('seat.id', 'desc')
    .executeTakeFirst();

export const peopleIn = (ctx: Context, classId: number, state: SeatState) =>
  idsFrom(
    ctx.db,
    sql`select person_id from class_seats where class_id = ${classId} and state = ${state} order by id`,
  );
