import type { UserContext } from '#platform/context.ts';
import { findCredentialsOf } from './read-credentials.ts';

async function findBadges({ db, actor }: UserContext) {
  const rows = await db
    .selectFrom('standingCompletions as done')
    .innerJoin('cards as card', 'card.id', 'done.cardId')
    .select(['card.id', 'slug', 'cardType', 'card.title', 'durationMinutes'])
    .select((eb) => eb.fn.max('done.completedAt').as('earnedAt'))
    .where('done.personId', '=', actor.id)
    .where('cardType', 'in', ['pathways', 'journey'])
    .groupBy('card.id')
    .orderBy('earnedAt', 'desc')
    .execute();
  return rows.map(({ earnedAt, ...card }) => ({ card, earnedAt }));
}

export async function getPassport(ctx: UserContext) {
  return {
    badges: await findBadges(ctx),
    credentials: await findCredentialsOf(ctx, ctx.actor.id),
    experiences: await ctx.db
      .selectFrom('workExperiences')
      .selectAll()
      .where('personId', '=', ctx.actor.id)
      .orderBy('endedOn', 'desc')
      .orderBy('startedOn', 'desc')
      .orderBy('id')
      .execute(),
  };
}
