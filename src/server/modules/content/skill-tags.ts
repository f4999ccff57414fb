import { sql } from 'kysely';
import { skillsMerged } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';

/** A tag that stays as it was keeps its confirmation. */
export async function writeSkillTags(
  { db }: Context,
  cardId: number,
  skills: readonly { id: number; level: number }[],
): Promise<void> {
  const input = inputRows(skills, { id: 'bigint', level: 'smallint' });
  await sql`
    delete from card_skills where card_id = ${cardId} and (skill_id, level) not in (select id, level from ${input})
  `.execute(db);
  await sql`
    insert into card_skills (card_id, skill_id, level) select ${cardId}, id, level from ${input} on conflict do nothing
  `.execute(db);
}

/** Confirms those of a card's tags that are not yet, or with no curator takes every confirmation back. */
export async function setTagsConfirmed(ctx: Context, cardId: number, curatorId: number | null) {
  await ctx.db
    .updateTable('cardSkills')
    .set({ confirmedBy: curatorId, confirmedAt: curatorId ? ctx.clock.now() : null })
    .where('cardId', '=', cardId)
    .where('confirmedBy', curatorId ? 'is' : 'is not', null)
    .execute();
}

/** Of two tags that become one, the higher brings its confirmation, or its lack of one. It must run before the tags move. */
export const carryConfirmations = skillsMerged.subscribe({
  name: 'content.carry-confirmations',
  inTransaction: true,
  async run({ db }, { fromId, intoId }) {
    await sql`
      insert into card_skills as kept (card_id, skill_id, level, confirmed_by, confirmed_at)
      select card_id, ${intoId}, level, confirmed_by, confirmed_at from card_skills where skill_id = ${fromId}
      on conflict (card_id, skill_id) do update set confirmed_by = excluded.confirmed_by, confirmed_at = excluded.confirmed_at
      where (excluded.level, excluded.confirmed_by is not null) > (kept.level, kept.confirmed_by is not null)
    `.execute(db);
  },
});

/** Whether a person is the author of the card with this alias, or has published a version of it. */
export function isWrittenBy(table: 'card' | 'part', personId: number | null) {
  const id = sql.ref(`${table}.id`);
  return sql<boolean>`(${sql.ref(`${table}.authorId`)} is not distinct from ${personId} or exists (
    select from card_versions where card_id = ${id} and published_by = ${personId}
  ))`;
}

/**
 * Whether completing `cards as card` takes a pass mark or someone's approval, in itself or in a part that it requires.
 * For one person, whatever they wrote or published does not count: they set its questions.
 */
export function isGradedFor(ctx: Context, personId: number | null) {
  const kinds = ctx.services.modules.flatMap(({ cardKinds = [] }) => cardKinds);
  const ways = kinds.flatMap(({ type, isGraded }) =>
    isGraded ? [sql`or part.card_type = ${sql.lit(type)} and ${isGraded}`] : [],
  );
  const parts = kinds.find((kind) => kind.withRequiredParts)?.withRequiredParts?.(personId);
  return sql<boolean>`(not ${isWrittenBy('card', personId)} and exists (
    select from cards part
    where part.id = any(array${parts ?? sql`[card.id]`}) and not ${isWrittenBy('part', personId)}
      and (jsonb_typeof(part.terms -> 'gates' -> 'completionApproval') = 'object' ${sql.join(ways, sql` `)})
  ))`;
}

/** The ids of the skills in which completing `cards as card` now would give this person a verified level. */
export const skillsVerifiedFor = (ctx: Context, personId: number) => sql<number[]>`(
  select coalesce(json_agg(skill_id), '[]') from card_skills
  where card_id = card.id and confirmed_by <> ${personId} and ${isGradedFor(ctx, personId)}
)`;

/** Quick to tell for many rows of `cards as card`: `isGradedFor` holds for no others. */
export function mightBeGraded(ctx: Context) {
  const kinds = ctx.services.modules.flatMap(({ cardKinds = [] }) => cardKinds);
  const types = kinds
    .filter((kind) => kind.isGraded ?? kind.withRequiredParts)
    .map(({ type }) => type);
  return sql<boolean>`(card.card_type = any(${types}::text[]) or card.terms -> 'gates' -> 'completionApproval' is not null)`;
}
