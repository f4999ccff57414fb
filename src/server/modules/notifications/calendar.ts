import ical, {
  ICalAttendeeStatus,
  ICalCalendarMethod,
  ICalEventStatus,
  ICalEventTransparency,
  type ICalCalendarData,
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

/** The library writes the names of the product and of the calendar as they are given. */
const oneLine = (text: string) => text.replaceAll(/[\p{C}/]/gu, ' ');

export const newCalendar = (product: string, { name, ...data }: ICalCalendarData) =>
  ical({
    ...data,
    name: name && oneLine(name),
    prodId: { company: oneLine(product), product: oneLine(product) },
  });

export function calendarPart(
  { title, when, location, sequence, isCancelled }: CalendarEntry,
  { uid, attendee, product, ...details }: Details,
) {
  const isDay = 'day' in when;
  const method = isCancelled
    ? ICalCalendarMethod.CANCEL
    : isDay
      ? ICalCalendarMethod.PUBLISH
      : ICalCalendarMethod.REQUEST;
  const calendar = newCalendar(product, { method });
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
