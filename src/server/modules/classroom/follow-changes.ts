import { sql, type RawBuilder } from 'kysely';
import { cardChanged } from '#modules/content/api.ts';
import { cardCompleted } from '#modules/learning/api.ts';
import { peopleChanged } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { findClass, lockClasses } from './find-class.ts';
import { callOff } from './schedule-class.ts';
import { selectSeats } from './seats.ts';
import { release } from './waiting-list.ts';

/** Classes that have not begun, of a course that has been deleted. */
const selectOrphans = ({ db, clock }: Context) =>
  db
    .selectFrom('classes as class')
    .innerJoin('cards', 'cards.id', 'class.cardId')
    .select('class.id')
    .where('cards.status', '=', 'deleted')
    .where('class.cancelledAt', 'is', null)
    .where('class.endsAt', '>', clock.now())
    .where('class.startsAt', '>', clock.now());

/** Seats and places in line, in classes that have not begun, of people who have left or have completed the course. */
const selectNeedless = (ctx: Context) =>
  selectSeats(ctx)
    .innerJoin('people', 'people.id', 'seat.personId')
    .select(['seat.classId', 'seat.personId', 'seat.state'])
    .where('seat.state', '<>', 'passed_over')
    .where('class.cancelledAt', 'is', null)
    .where('class.endsAt', '>', ctx.clock.now())
    .where('class.startsAt', '>', ctx.clock.now())
    .where(
      sql<boolean>`(people.status = 'left' or exists (
        select from enrolments
        where person_id = seat.person_id and card_id = class.card_id and is_current and completed_at is not null
      ))`,
    );

/** Works from the present state, so the schedule also catches a booking that was made just as its person left. */
export const tidyClasses: Job<undefined> = {
  name: 'classroom.tidy',
  schedule: '*/15 * * * *',
  run: (outer) =>
    transaction(outer, async (ctx) => {
      await lockClasses(ctx);
      for (const { id } of await selectOrphans(ctx).execute())
        await callOff(ctx, await findClass(ctx, id), '');
      // Those in line go first, so that no freed seat is offered to them.
      for (const seat of await selectNeedless(ctx).orderBy('seat.state', 'desc').execute())
        await release(ctx, seat, 'finished');
    }),
};

async function tidyIfNeeded(ctx: Context, seats: RawBuilder<boolean>) {
  // Whoever gets a freed seat must be told, even if an import of history freed it.
  if (await selectNeedless(ctx).where(seats).limit(1).executeTakeFirst())
    await enqueue({ ...ctx, isSilent: false }, tidyClasses, undefined);
}

/** Most completions are of people with no seat at all, and this is far quicker to ask. */
const hasAnySeat = ({ db }: Context, personId: number) =>
  db
    .selectFrom('classSeats')
    .select('id')
    .where('personId', '=', personId)
    .limit(1)
    .executeTakeFirst();

// Their publishers hold locks that must come after `lockClasses`, so these only queue the work.
export const followChanges = [
  cardChanged.subscribe({
    name: 'classroom.follow-card',
    inTransaction: true,
    async run(ctx, { cardId }) {
      if (await selectOrphans(ctx).where('cards.id', '=', cardId).executeTakeFirst())
        await enqueue(ctx, tidyClasses, undefined);
    },
  }),
  peopleChanged.subscribe({
    name: 'classroom.follow-leavers',
    inTransaction: true,
    async run(ctx, { leftIds }) {
      if (leftIds.length > 0) await tidyIfNeeded(ctx, isAnyOf('seat.personId', leftIds));
    },
  }),
  cardCompleted.subscribe({
    name: 'classroom.follow-completion',
    inTransaction: true,
    async run(ctx, { personId }) {
      if (await hasAnySeat(ctx, personId))
        await tidyIfNeeded(ctx, isAnyOf('seat.personId', [personId]));
    },
  }),
];
