import type { Class } from '#contract/classes.ts';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

export type ClassValues = {
  meetings: { key: string; day: string; from: string; to: string }[];
  timeZone: string;
  instructorIds: Pickable<number>[];
  locationId: Pickable<number>[];
  room: string;
  meetingUrl: string;
  note: string;
  capacity: number | string;
  cutOffHours: number | string;
};

/** The day and the time on a clock in that zone. Swedish writes them as inputs want them. */
function clockOf(instant: string, timeZone: string) {
  const [day = '', time = ''] = new Date(instant).toLocaleString('sv', { timeZone }).split(' ');
  return { day, time: time.slice(0, 5) };
}

export function valuesOf(held: Class): ClassValues {
  const { timeZone, room, note, cutOffHours } = held;
  return {
    meetings: held.meetings.map(({ start, end }) => {
      const { day, time } = clockOf(start, timeZone);
      return { key: start, day, from: time, to: clockOf(end, timeZone).time };
    }),
    timeZone,
    instructorIds: held.instructors,
    locationId: held.location ? [held.location] : [],
    room,
    meetingUrl: held.meetingUrl ?? '',
    note,
    capacity: held.capacity ?? '',
    cutOffHours: cutOffHours || '',
  };
}

export const blankValues = (timeZone: string): ClassValues => ({
  meetings: [{ key: 'first', day: '', from: '09:00', to: '12:00' }],
  timeZone,
  instructorIds: [],
  locationId: [],
  room: '',
  meetingUrl: '',
  note: '',
  capacity: '',
  cutOffHours: '',
});

export const inputOf = (values: ClassValues) => ({
  ...values,
  instructorIds: values.instructorIds.map(({ id }) => id),
  locationId: values.locationId[0]?.id ?? null,
  capacity: values.capacity === '' ? null : Number(values.capacity),
  cutOffHours: Number(values.cutOffHours),
});

/** A meeting's errors belong beside its own boxes. */
export const fieldOf = (path: string) =>
  path.startsWith('meetings.') ? path : (path.split('.')[0] ?? '');
