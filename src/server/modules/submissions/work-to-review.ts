import { sql } from 'kysely';
import { can, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';

/** The projects in which work waits for the actor as a named reviewer or as the author, longest wait first. */
export async function findWorkToReview(ctx: UserContext) {
  const { id } = ctx.actor;
  const edits = can(ctx, 'CREATE_CONTENT') || can(ctx, 'MANAGE_CONTENT');
  const rows = await ctx.db
    .selectFrom('submissions')
    .innerJoin('enrolments', 'enrolments.id', 'enrolmentId')
    .innerJoin('cards as card', 'card.id', 'cardId')
    .select(['card.id', 'slug', 'cardType', 'title', 'durationMinutes'])
    .select(sql<number>`count(*)`.as('waiting'))
    .where('state', '=', 'pending')
    .where('personId', '<>', id)
    .where(
      sql<boolean>`(card.parts -> 'project' -> 'reviewerIds' @> ${jsonb(id)} or (${edits} and card.author_id = ${id}))`,
    )
    .where(
      sql<boolean>`not exists (select from cards gone where gone.id in (card.id, card.course_id) and gone.status = 'deleted')`,
    )
    .groupBy('card.id')
    .orderBy(sql`min(submitted_at)`)
    .execute();
  return rows.map(({ waiting, ...card }) => ({ card, waiting }));
}
