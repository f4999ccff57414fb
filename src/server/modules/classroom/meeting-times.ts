import type { ClassFields } from '#contract/classes.ts';
import { momentsOf } from '#platform/clock-times.ts';
import { invalidField } from '#platform/problem.ts';

/** The moments that the meetings' clock times stand for, in order. `field` is where each was in the input. */
export function meetingTimes({ meetings, timeZone }: Pick<ClassFields, 'meetings' | 'timeZone'>) {
  const times = meetings
    .map((meeting, index) => {
      const field = `meetings.${index}`;
      return { field, ...momentsOf(meeting, timeZone, `${field}.`) };
    })
    .toSorted((a, b) => a.startsAt.getTime() - b.startsAt.getTime());

  const overlapping = times.find(({ startsAt }, index) => {
    const before = times[index - 1];
    return before && before.endsAt > startsAt;
  });
  if (overlapping) throw invalidField(`${overlapping.field}.from`, 'meetingsOverlap');
  return times;
}
