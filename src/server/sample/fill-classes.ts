import * as authoring from '#contract/authoring.ts';
import * as contract from '#contract/classes.ts';
import type { InputOf } from '#contract/endpoint.ts';
import { bookClass, markAttendance, scheduleClass } from '#modules/classroom/api.ts';
import { createCard } from '#modules/content/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { feedbackWorkshop, firstAidCourse } from './cards/classes.ts';
import { dayIn, daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

type Details = Omit<InputOf<typeof contract.scheduleClass>, 'id'>;

const as = (ctx: Context, id: number, days: number): UserContext =>
  daysAgo({ ...ctx, actor: { id, permissions: ['CREATE_CONTENT', 'OFFER_CERTIFICATES'] } }, days);

/** In how many days it is Tuesday, some weeks from now. */
const tuesdayIn = (ctx: Context, weeks: number) => weeks * 7 + 2 - ctx.clock.now().getUTCDay();

/**
 * Adds a classroom course and a virtual one, and returns their bookings. The learner persona has a seat in the virtual one
 * and can book the other. The manager persona teaches, and has attendance to take.
 */
export async function fillClasses(
  ctx: Context,
  { people, skillId }: Sample,
): Promise<SampleEvent[]> {
  const personaId = lookUp(people.map(({ id, persona }) => ({ id, name: persona })));
  const locationId = lookUp(await ctx.db.selectFrom('locations').select(['id', 'name']).execute());
  const colleagues = people
    .filter(({ persona, status }, index) => !persona && status === 'active' && index % 3 === 0)
    .map(({ id }) => id);
  const take = (count: number) => colleagues.splice(0, count);
  const author = as(ctx, personaId('admin'), 45);
  const events: SampleEvent[] = [];
  const later = (id: number, days: number, act: (actor: UserContext) => Promise<unknown>) =>
    events.push({ daysAgo: days, happen: () => act(as(ctx, id, days)) });

  const publish = (card: object, skill: string) =>
    createCard(
      author,
      authoring.createCard.input.parse({
        ...card,
        skills: [{ id: skillId(skill), level: 1 }],
        language: 'en',
        status: 'published',
      }),
    );

  async function schedule(id: number, details: Details, bookerIds: number[], bookedDaysAgo = 12) {
    const made = await scheduleClass(
      author,
      contract.scheduleClass.input.parse({ ...details, id }),
    );
    for (const [index, personId] of bookerIds.entries())
      later(personId, bookedDaysAgo - index / 2, (booker) =>
        bookClass(booker, { classId: made.id }),
      );
    return made.id;
  }

  const firstAid = await publish(firstAidCourse, 'First aid');
  const trainerIds = take(1);
  const twoMornings = (weeks: number, location: string, room: string) => ({
    timeZone: 'Europe/London',
    meetings: [0, 1].map((day) => ({
      day: dayIn(ctx, tuesdayIn(ctx, weeks) + day),
      from: '09:30',
      to: '12:30',
    })),
    instructorIds: trainerIds,
    locationId: locationId(location),
    room,
    capacity: 4,
    cutOffHours: 24,
    note: 'Wear clothes that you can kneel in.',
  });
  const pupilIds = take(3);
  const pastId = await schedule(firstAid, twoMornings(-3, 'Bristol', 'Avon room'), pupilIds, 40);
  for (const [index, personId] of pupilIds.entries())
    for (const trainerId of trainerIds)
      later(trainerId, -tuesdayIn(ctx, -3) - 2, (trainer) =>
        markAttendance(trainer, {
          classId: pastId,
          personId,
          attendance: index === 2 ? 'no_show' : 'attended',
          score: 96 - index * 8,
        }),
      );
  await schedule(firstAid, twoMornings(2, 'Bristol', 'Avon room'), take(6));
  await schedule(firstAid, { ...twoMornings(4, 'Leeds', 'Training bay'), capacity: 8 }, take(2));

  const workshop = await publish(feedbackWorkshop, 'Giving feedback');
  const online = (weeks: number, timeZone: string) => ({
    timeZone,
    meetings: [{ day: dayIn(ctx, tuesdayIn(ctx, weeks) + 2), from: '14:00', to: '15:30' }],
    instructorIds: [personaId('manager')],
    meetingUrl: `https://meet.example.com/fernhill-feedback-${weeks + 2}`,
    capacity: 12,
  });
  await schedule(workshop, online(-1, 'Europe/London'), take(3), 25);
  await schedule(workshop, online(1, 'Europe/London'), [personaId('learner'), ...take(2)]);
  await schedule(workshop, online(3, 'Europe/Berlin'), []);
  return events;
}
