import { sql } from 'kysely';
import { isWrittenBy, type FoundCard } from '#modules/content/api.ts';
import { setConfirmers } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import type { Result } from './tables.ts';

/** Whether a result took a pass mark or someone's approval. For those who wrote the card it never does. `isGradedFor` foretells it. */
export async function wasGraded(ctx: Context, personId: number, card: FoundCard, result: Result) {
  const isEarned = result.source === 'passed' || result.source === 'reviewed';
  if (!isEarned && !result.hasGradedPart && !card.terms.gates.completionApproval) return false;
  const own = await ctx.db
    .selectFrom('cards as card')
    .select('id')
    .where('id', '=', card.id)
    .where(isWrittenBy('card', personId))
    .executeTakeFirst();
  return own === undefined;
}

/** Who confirmed each of a card's skills, unless it was this person. */
export async function findCurators({ db }: Context, cardId: number, personId: number) {
  const tags = await db
    .selectFrom('cardSkills')
    .select(['skillId', 'confirmedBy'])
    .where('cardId', '=', cardId)
    .where('confirmedBy', '<>', personId)
    .execute();
  return new Map(tags.map(({ skillId, confirmedBy }) => [skillId, confirmedBy]));
}

/**
 * Makes a card's evidence verified exactly where the newest completion was graded, and a curator other than the person has
 * confirmed that skill at that level. Evidence from a tag that has since changed stays as it was, unless `dropsOlder`.
 */
export function verifyEvidence(
  ctx: Context,
  cardId: number,
  { personId, dropsOlder = false }: { personId?: number; dropsOlder?: boolean } = {},
) {
  return setConfirmers(
    ctx,
    sql`select piece.id, case
        when newest.is_graded is not true then null
        when tag.card_id is not null or ${dropsOlder} then nullif(tag.confirmed_by, piece.person_id)
        else piece.confirmed_by
      end as confirmed_by
      from skill_evidence piece
      left join card_skills tag on tag.card_id = piece.origin_id and tag.skill_id = piece.skill_id and tag.level = piece.level
      left join lateral (
        select is_graded from enrolments where person_id = piece.person_id and card_id = piece.origin_id and completed_at is not null
        order by completed_at desc, id desc limit 1
      ) as newest on true
      where piece.source = 'content' and piece.origin_id = ${cardId} and ${personId ? sql`piece.person_id = ${personId}` : true}`,
  );
}
