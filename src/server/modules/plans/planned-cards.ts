import { sql } from 'kysely';
import {
  cardSummary,
  isListedFor,
  isVisibleCard,
  skillsVerifiedFor,
} from '#modules/content/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { assumedMinutes, type ContentState, type PlanContent, type Step } from '#rules/plans.ts';

// The conditions read `cards as card`.

export const isCompletedBy = (personId: number) =>
  sql<boolean>`exists (select from standing_completions where card_id = card.id and person_id = ${personId})`;

export const minutesOf = sql<number>`coalesce(nullif(card.duration_minutes, 0), ${sql.lit(assumedMinutes)})`;

/** These cards by id, each with how it stands for the person. */
export async function readCards(ctx: Context, personId: number, ids: number[]) {
  const own = sql`card_id = card.id and person_id = ${personId}`;
  const rows = await ctx.db
    .selectFrom('cards as card')
    .select([
      cardSummary.as('card'),
      minutesOf.as('minutes'),
      skillsVerifiedFor(ctx, personId).as('verifiedIds'),
      isVisibleCard(ctx).as('isVisible'),
      isListedFor(personId).as('isAvailable'),
      isCompletedBy(personId).as('isCompleted'),
      sql<boolean>`exists (select from duties where ${own} and status = 'open')`.as('isOwed'),
      sql<number>`coalesce((select percent from enrolments where ${own} and is_current), 0)`.as(
        'percent',
      ),
    ])
    .where(isAnyOf('id', ids))
    .execute();
  return new Map(rows.map((row) => [row.card.id, row]));
}

type Cards = Awaited<ReturnType<typeof readCards>>;
export type PlannedCard = NonNullable<ReturnType<Cards['get']>>;

export const readCardsOf = (ctx: Context, personId: number, steps: Step[]) =>
  readCards(
    ctx,
    personId,
    steps.flatMap(({ contents }) => contents.map(({ cardId }) => cardId)),
  );

/** An assignment that has been withdrawn leaves a recommendation. */
export function stateOf({ status }: PlanContent, card: PlannedCard): ContentState {
  if (status === 'REMOVED') return status;
  if (card.isCompleted) return 'COMPLETED';
  return status === 'ASSIGNED' && !card.isOwed ? 'RECOMMENDED' : status;
}

/** The cards that are still to be taken for these skills of a step. A recommendation counts once it is accepted. */
export function cardsAhead(step: Step, skillIds: number[], cards: Cards): PlannedCard[] {
  const ahead = step.contents.flatMap((content) => {
    const card = cards.get(content.cardId);
    const isAhead =
      card?.isAvailable &&
      skillIds.includes(content.skillId) &&
      ['ADDED', 'ASSIGNED'].includes(stateOf(content, card));
    return isAhead ? [card] : [];
  });
  return [...new Set(ahead)];
}

export const minutesLeftIn = (cards: PlannedCard[]) =>
  Math.ceil(
    [...new Set(cards)].reduce((sum, one) => sum + (one.minutes * (100 - one.percent)) / 100, 0),
  );
