import type { ICalEventData } from 'ical-generator';
import type { Download } from '#contract/endpoint.ts';
import { calendarUid, newCalendar } from '#modules/notifications/api.ts';
import { productName } from '#modules/org/api.ts';
import type { UserContext } from '#platform/context.ts';
import { fromMemory } from '#platform/http/from-memory.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { Problem } from '#platform/problem.ts';
import { hashToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { comingMeetings, entryOf, isInDiaryOf } from './calendar.ts';
import { selectClasses } from './find-class.ts';

/** The actor's coming meetings, under the ids that their invitations have. */
export async function listClassEvents(ctx: UserContext, classId?: number) {
  let query = selectClasses(ctx)
    .innerJoin('cards as card', 'card.id', 'class.cardId')
    .select(['card.title', 'card.slug'])
    .where(isInDiaryOf(ctx.actor.id))
    .where('class.endsAt', '>', ctx.clock.now());
  if (classId) query = query.where('class.id', '=', classId);

  const events: ICalEventData[] = [];
  for (const held of await query.orderBy('class.startsAt').limit(limits.pageSize).execute()) {
    for (const meeting of comingMeetings(ctx, held)) {
      const { key, title, location } = entryOf(ctx, held, held.title, meeting);
      events.push({
        id: await calendarUid(ctx, key),
        sequence: held.sequence,
        summary: title,
        description: held.note || undefined,
        location,
        start: new Date(meeting.start),
        end: new Date(meeting.end),
        url: ownUrl(ctx, paths.classes(held)).href,
        stamp: ctx.clock.now(),
      });
    }
  }
  return events;
}

export async function downloadClassCalendar(
  ctx: UserContext,
  { classId }: { classId: number },
): Promise<Download> {
  const events = await listClassEvents(ctx, classId);
  if (events.length === 0) throw new Problem('noSeat');
  const text = newCalendar(await productName(ctx), { events }).toString();
  const bytes = Buffer.from(text);
  return {
    fileName: `class-${classId}.ics`,
    contentType: 'text/calendar; charset=utf-8',
    isInline: false,
    version: hashToken(text),
    cacheControl: 'no-store',
    ...fromMemory(bytes),
  };
}
