import { sql } from 'kysely';
import type { OutlinePart } from '#contract/outline-part.ts';
import { isEnrolmentOf } from '#modules/learning/api.ts';
import type { UserContext } from '#platform/context.ts';
import { prepared } from '#platform/db/kysely.ts';
import { preparedQuery } from '#platform/db/prepared-query.ts';
import { lastEarned, momentOf } from './earlier-work.ts';
import { withContents, isAvailableTo } from './nesting.ts';

const selectStandings = preparedQuery<{ personId: number; cardIds: number[] }>()((db, param) => {
  const personId = param('personId');
  return db
    .selectFrom('cards as card')
    .modifyFront(prepared)
    .leftJoin('enrolments as enrolment', (join) => join.on(isEnrolmentOf(personId)))
    .leftJoin('completions as completion', 'completion.enrolmentId', 'enrolment.id')
    .leftJoin('outlinePlaces as place', 'place.enrolmentId', 'enrolment.id')
    .select(['card.id', 'slug', 'cardType', 'title', 'durationMinutes', 'terms'])
    .select(['startedAt', 'gains', 'completion.id as completionId', 'lastOpenedId', 'retakenIds'])
    .select([
      isAvailableTo(personId).as('isAvailable'),
      sql<boolean>`enrolment.held_result is not null`.as('isHeld'),
      sql<OutlinePart | null>`card.parts -> 'outline'`.as('outline'),
      sql<
        number | null
      >`(select score::float8 from standing_completions where id = completion.id)`.as('score'),
      momentOf('completion').as('moment'),
      lastEarned('card', personId).as('lastEarned'),
    ])
    .where(sql<boolean>`card.id = any(array${withContents(param('cardIds'))})`);
});

/** Some cards and all that they hold, each with the actor's record in it. It is one query at any depth. */
export async function findStandings(ctx: UserContext, cardIds: number[]) {
  const rows = await selectStandings(ctx.db, { personId: ctx.actor.id, cardIds });
  return new Map(rows.map((row) => [row.id, row]));
}

export type Standings = Awaited<ReturnType<typeof findStandings>>;
export type Standing = NonNullable<ReturnType<Standings['get']>>;
