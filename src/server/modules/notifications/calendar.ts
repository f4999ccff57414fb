import ical, {
  ICalAttendeeStatus,
  ICalCalendarMethod,
  ICalEventStatus,
  ICalEventTransparency,
} from 'ical-generator';
import type { CalendarEntry } from './tables.ts';

interface Party {
  name: string;
  email: string;
}

interface Details {
  uid: string;
  description: string;
  url: string;
  stamp: Date;
  organizer: Party;
  attendee: Party;
  product: string;
}

const dayMs = 86_400_000;

export function calendarPart(
  { title, when, location, sequence, isCancelled }: CalendarEntry,
  { uid, attendee, product: name, ...details }: Details,
) {
  const isDay = 'day' in when;
  const method = isCancelled
    ? ICalCalendarMethod.CANCEL
    : isDay
      ? ICalCalendarMethod.PUBLISH
      : ICalCalendarMethod.REQUEST;
  // The library writes this line as it is given.
  const product = name.replaceAll(/[\p{C}/]/gu, ' ');
  const calendar = ical({ method, prodId: { company: product, product } });
  calendar.createEvent({
    ...details,
    id: uid,
    summary: title,
    location,
    sequence,
    status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    ...(isDay
      ? {
          allDay: true,
          start: new Date(when.day),
          end: new Date(Date.parse(when.day) + dayMs),
          transparency: ICalEventTransparency.TRANSPARENT,
        }
      : // Nobody reads replies, so none is asked for.
        {
          start: new Date(when.start),
          end: new Date(when.end),
          attendees: [{ ...attendee, rsvp: false, status: ICalAttendeeStatus.NEEDSACTION }],
        }),
  });
  return { method, filename: 'event.ics', content: calendar.toString() };
}
