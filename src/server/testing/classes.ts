import { getClass, scheduleClass, updateClass } from '#contract/classes.ts';
import { listRoster } from '#contract/rosters.ts';

export const morningOf = (day, from = '09:00', to = '12:00') => ({ day, from, to });

export const newCourse = (org, title, fields = {}) =>
  org.card({ cardType: 'vilt', title, ...fields });

/** A class that the administrator teaches a week after the test's start, unless `fields` say otherwise. */
export async function newClass(org, card, fields = {}) {
  let details = {
    timeZone: 'UTC',
    meetings: [morningOf('2025-03-10')],
    instructorIds: [org.admin.id],
    room: 'Room 1',
    ...fields,
  };
  const { id: classId } = await org.admin.call(scheduleClass, { ...details, id: card.id });
  const changed = async (changes) => ({
    ...details,
    ...changes,
    classId,
    version: (await org.admin.call(getClass, { classId })).version,
  });
  return {
    classId,
    /** The input of `updateClass` for these changes. */
    changed,
    async change(changes) {
      await org.admin.call(updateClass, await changed(changes));
      details = { ...details, ...changes };
    },
    /** Such as `Kim booked` and `Lee waiting 1`. */
    async roster() {
      const { items } = await org.admin.call(listRoster, { classId });
      return items.map(({ person, state, place, obstacle, attendance, outcome }) =>
        [person.name, attendance ?? state, place, obstacle, outcome].filter(Boolean).join(' '),
      );
    },
  };
}

export async function peopleCalled(org, ...names) {
  const people = [];
  for (const name of names) people.push(await org.person(name));
  return people;
}

/** Sets the clock, and signs these people and the administrator in again, since their sessions would have run out. */
export async function travel(org, instant, ...people) {
  org.clock.set(instant);
  for (const person of [org.admin, ...people])
    for (const cookie of (await org.signedIn(person.id)).cookies) person.cookies.set(...cookie);
}
