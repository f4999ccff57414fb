import { sql } from 'kysely';
import type { FoundCard } from '#modules/content/api.ts';
import { findTimeZone } from '#modules/people/api.ts';
import { startOfYear, thisYear } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { creditOf } from '#rules/credits.ts';

/** What completing a card now earns. Repeating it within the year earns nothing, unless it has been changed for retraining. */
export async function findCredit(ctx: Context, personId: number, card: FoundCard, cycle: number) {
  const credit = creditOf(card, personId);
  if (credit === 0 || cycle === 1) return credit;

  const zone = await findTimeZone(ctx, personId);
  const earned = await ctx.db
    .selectFrom('standingCompletions as earlier')
    .select('id')
    .where('personId', '=', personId)
    .where('cardId', '=', card.id)
    .where('creditMinutes', '>', 0)
    .where('completedAt', '>=', startOfYear(thisYear(ctx.clock, zone), zone))
    .where(
      sql<boolean>`not exists (
        select from card_versions where card_id = earlier.card_id and version > earlier.card_version and change = 'retraining'
      )`,
    )
    .executeTakeFirst();
  return earned ? 0 : credit;
}
