import { sql } from 'kysely';
import { launchClass } from '#contract/classes.ts';
import { urlOf } from '#contract/endpoint.ts';
import type { CalendarEntry } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import { ownUrl } from '#platform/own-urls.ts';
import type { Period } from '#rules/periods.ts';
import { placeOf, type FoundClass } from './find-class.ts';

export interface Meeting extends Period {
  number: number;
}

/** Those that are not over. */
export const comingMeetings = ({ clock }: Context, { meetings }: { meetings: Period[] }) =>
  meetings
    .map(({ start, end }, index) => ({
      start: new Date(start).toISOString(),
      end: new Date(end).toISOString(),
      number: index + 1,
    }))
    .filter(({ end }) => new Date(end) > clock.now());

/** Invitations get forwarded, so an entry holds the address that asks who is joining, and never the meeting's own. */
export function entryOf(
  ctx: Context,
  held: Pick<FoundClass, 'id' | 'meetings' | 'room' | 'location' | 'meetingUrl'>,
  title: string,
  { start, end, number }: Meeting,
) {
  const link = held.meetingUrl && ownUrl(ctx, urlOf(launchClass, { classId: held.id })).href;
  const count = held.meetings.length;
  return {
    key: `class-${held.id}-${number}`,
    title: count > 1 && number <= count ? `${title} (${number}/${count})` : title,
    when: { start, end },
    location: [placeOf(held), link].filter(Boolean).join(' · '),
  } satisfies CalendarEntry;
}

/** Which rows of `classes as class` belong in a person's calendar. */
export const isInDiaryOf = (
  personId: number,
) => sql<boolean>`(class.cancelled_at is null and class.id in (
  select class_id from class_seats where person_id = ${personId} and state = 'booked'
  union all select class_id from class_instructors where person_id = ${personId}
))`;
