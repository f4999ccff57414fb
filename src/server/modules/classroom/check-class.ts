import type { ClassFields } from '#contract/classes.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { instructorIdsOf, type FoundClass } from './find-class.ts';
import { meetingTimes } from './meeting-times.ts';
import { selectSeats } from './seats.ts';

/** Refuses details that a new class, or this existing one, cannot have. Returns its meetings. */
export async function checkClass(ctx: Context, fields: ClassFields, before?: FoundClass) {
  const { locationId, room, meetingUrl, capacity } = fields;
  if (!locationId && !room && !meetingUrl) throw invalidField('room', 'placeOrLink');
  if (locationId) {
    const location = ctx.db.selectFrom('locations').select('id').where('id', '=', locationId);
    if (!(await location.forKeyShare().executeTakeFirst()))
      throw invalidField('locationId', 'unknownItem');
  }
  if (before && capacity !== null && capacity < before.bookedCount)
    throw invalidField('capacity', 'belowBooked', { booked: before.bookedCount });
  await checkInstructors(ctx, fields.instructorIds, before);
  return checkMeetings(ctx, fields, before);
}

async function checkInstructors(ctx: Context, ids: number[], before?: FoundClass) {
  if (new Set(ids).size < ids.length) throw invalidField('instructorIds', 'repeated');
  const added = ids.filter((id) => !before || !instructorIdsOf(before).includes(id));
  const people = await ctx.db
    .selectFrom('people')
    .leftJoin('classSeats as seat', (join) =>
      join.onRef('seat.personId', '=', 'people.id').on('seat.classId', '=', before?.id ?? 0),
    )
    .select(['name', 'status', 'seat.state'])
    .where(isAnyOf('people.id', added))
    .execute();
  if (people.length < added.length) throw invalidField('instructorIds', 'unknownItem');
  for (const { name, status, state } of people) {
    if (status === 'left') throw invalidField('instructorIds', 'hasLeft');
    if (state && state !== 'passed_over') throw invalidField('instructorIds', 'onRoster', { name });
  }
}

async function checkMeetings(ctx: Context, fields: ClassFields, before?: FoundClass) {
  const now = ctx.clock.now();
  const meetings = meetingTimes(fields);
  const fresh = meetings.filter(
    ({ startsAt, endsAt }) =>
      !before?.meetings.some(
        ({ start, end }) =>
          Date.parse(start) === startsAt.getTime() && Date.parse(end) === endsAt.getTime(),
      ),
  );
  if (before?.phase === 'ended' && (fresh.length > 0 || meetings.length < before.meetings.length))
    throw new Problem('classOver');
  const past = fresh.find(({ endsAt }) => endsAt <= now);
  if (past) throw invalidField(`${past.field}.day`, 'meetingOver');

  const [{ startsAt }, { endsAt }] = [found(meetings[0]), found(meetings.at(-1))];
  if (before && startsAt > now) {
    const marked = selectSeats(ctx)
      .select('seat.id')
      .where('class.id', '=', before.id)
      .where('attendance', 'is not', null);
    if (await marked.executeTakeFirst()) throw new Problem('classMarked');
  }
  return { meetings, startsAt, endsAt };
}
