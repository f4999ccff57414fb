import { sql } from 'kysely';
import { findCard } from '#modules/content/api.ts';
import type { Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import type { ClassPhase } from '#rules/classes.ts';
import type { Period } from '#rules/periods.ts';

/**
 * Taken first by whatever changes a class or a seat. It is one lock for the organisation, because a promotion reads the
 * diaries of people who are not known beforehand. Learning's locks come after it, so events reach this module as jobs.
 */
export const lockClasses = (ctx: Context) => lock(ctx.db, 'classes');

export const addressOfLocation = sql<string>`concat_ws(', ', location.street_address, location.postal_code, nullif(location.city, location.name))`;

const countOf = (state: string) =>
  sql<number>`(select count(*) from class_seats where class_id = class.id and state = ${state})`;

/** Classes as they are for anyone. The meeting link is among the columns, so choose what to send. */
export function selectClasses({ db, clock }: Context) {
  const now = clock.now();
  return db
    .selectFrom('classes as class')
    .selectAll('class')
    .select([
      sql<ClassPhase>`case
        when class.cancelled_at is not null then 'cancelled'
        when class.ends_at <= ${now} then 'ended'
        when class.starts_at <= ${now} then 'running'
        else 'upcoming'
      end`.as('phase'),
      sql<Period[]>`(
        select json_agg(json_build_object('start', starts_at, 'end', ends_at) order by number)
        from class_meetings where class_id = class.id
      )`.as('meetings'),
      sql<{ id: number; name: string; address: string } | null>`(
        select json_build_object('id', id, 'name', name, 'address', ${addressOfLocation})
        from locations location where id = class.location_id
      )`.as('location'),
      sql<{ id: number; name: string }[]>`(
        select coalesce(json_agg(json_build_object('id', id, 'name', name) order by name, id), '[]')
        from class_instructors join people on id = person_id where class_id = class.id
      )`.as('instructors'),
      countOf('booked').as('bookedCount'),
      countOf('waiting').as('waitingCount'),
    ]);
}

/** Which rows of `classes as class` went ahead, and have a seat with no mark. */
export const lacksMarks = ({ clock }: Context) => sql<boolean>`(
  class.cancelled_at is null and class.ends_at <= ${clock.now()}
  and exists (select from class_seats where class_id = class.id and state = 'booked' and attendance is null)
  and exists (select from cards where id = class.card_id and status <> 'deleted')
)`;

/** A class with its card, whoever is asking. */
export async function findClass(ctx: Context, classId: number) {
  const row = found(
    await selectClasses(ctx).where('class.id', '=', classId).executeTakeFirst(),
    'classNotAvailable',
  );
  return { ...row, card: await findCard(ctx, row.cardId) };
}

export type FoundClass = Awaited<ReturnType<typeof findClass>>;

export const instructorIdsOf = ({ instructors }: Pick<FoundClass, 'instructors'>) =>
  instructors.map(({ id }) => id);

export const freeSeatsOf = (held: Pick<FoundClass, 'capacity' | 'bookedCount'>) =>
  (held.capacity ?? Infinity) - held.bookedCount;

export const bookingClosesAt = (held: Pick<FoundClass, 'startsAt' | 'cutOffHours'>) =>
  new Date(held.startsAt.getTime() - held.cutOffHours * 3_600_000);

export const isUnfinished = ({ phase }: { phase: ClassPhase }) =>
  phase === 'upcoming' || phase === 'running';

/** The location, its address and the room, in one line. */
export const placeOf = ({ room, location }: Pick<FoundClass, 'room' | 'location'>) =>
  [room, location?.name, location?.address].filter(Boolean).join(', ');
