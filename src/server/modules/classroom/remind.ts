import { sql } from 'kysely';
import { notify } from '#modules/notifications/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import type { Job, NotificationKind } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { comingMeetings, isInDiaryOf } from './calendar.ts';
import { findClass, instructorIdsOf, lacksMarks } from './find-class.ts';
import { tellLine, whenOf } from './notices.ts';
import { peopleIn } from './seats.ts';

const noticeHours = 24;

export const classReminder: NotificationKind<{
  classId: number;
  start: string;
  title: string;
  when: string;
  quote: string;
}> = {
  key: 'classReminder',
  mail: 'immediate',
  async stillHolds({ db, clock }, personId, { classId, start }) {
    const meeting = db
      .selectFrom('classes as class')
      .innerJoin('classMeetings as meeting', 'meeting.classId', 'class.id')
      .select('class.id')
      .where('class.id', '=', classId)
      .where('meeting.startsAt', '=', new Date(start))
      .where('meeting.endsAt', '>', clock.now())
      .where(isInDiaryOf(personId));
    return (await meeting.executeTakeFirst()) !== undefined;
  },
};

const isUnmarked = async (ctx: Context, classId: number) =>
  (await ctx.db
    .selectFrom('classes as class')
    .select('id')
    .where('id', '=', classId)
    .where(lacksMarks(ctx))
    .executeTakeFirst()) !== undefined;

export const classUnmarked: NotificationKind<{ classId: number; title: string }> = {
  key: 'classUnmarked',
  mail: 'immediate',
  stillHolds: (ctx, _personId, { classId }) => isUnmarked(ctx, classId),
};

async function remindOf(ctx: Context, classId: number) {
  const held = await findClass(ctx, classId);
  for (const meeting of comingMeetings(ctx, held)) {
    const start = new Date(meeting.start);
    if (start <= ctx.clock.now() || start > fromNow(ctx.clock, noticeHours, 'hours')) continue;
    await notify(ctx, classReminder, {
      key: `${classId} ${meeting.start}`,
      // Whoever got their seat within the last day has only just been invited.
      to: sql`(
        select person_id from class_seats where class_id = ${classId} and state = 'booked' and attendance is null
          and since < ${fromNow({ now: () => start }, -noticeHours, 'hours')}
        union select person_id from class_instructors where class_id = ${classId}
      )`,
      params: {
        classId,
        start: meeting.start,
        title: held.card.title,
        when: whenOf(held, meeting),
        quote: held.note,
      },
      path: paths.classes(held.card),
    });
  }

  if (await isUnmarked(ctx, classId))
    await notify(ctx, classUnmarked, {
      key: classId,
      to: instructorIdsOf(held),
      params: { classId, title: held.card.title },
      path: paths.roster(held.card, classId),
    });
  if (held.phase === 'running')
    await tellLine(ctx, held, 'begun', {
      to: await peopleIn(ctx, classId, 'waiting'),
      key: `begun ${held.startsAt.toISOString()}`,
    });
}

/** Speaks up the day before each meeting, at the start to those still in line, and at the end to instructors with marks to give. */
export const remindOfClasses: Job = {
  name: 'classroom.remind',
  schedule: '*/15 * * * *',
  async run(outer) {
    const classIds = await idsFrom(
      outer.db,
      sql`select distinct class_id from class_meetings meeting join classes on id = class_id
        where cancelled_at is null
          and meeting.starts_at between ${fromNow(outer.clock, -3, 'days')} and ${fromNow(outer.clock, noticeHours, 'hours')}`,
    );
    for (const classId of classIds) await transaction(outer, (ctx) => remindOf(ctx, classId));
  },
};
