import { sql } from 'kysely';
import type * as contract from '#contract/detection.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { checkSkillLevels, recordEvidence } from '#modules/skills/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { inputRows, isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { limits } from '#rules/limits.ts';
import { dismiss, dismissalsOf, suggestibleSkills } from './dismissals.ts';
import { findSkills } from './find-skills.ts';
import { suggestFromTitle } from './suggest-from-title.ts';

const mostFromOneText = 50;

const person = (id: number) => ({ type: 'person', id });

const suggestionsOf = ({ db }: Context, personId: number) =>
  db.selectFrom('skillSuggestions').where('personId', '=', personId);

/** The skills that someone has neither dismissed nor any current evidence for. */
const newTo = (ctx: Context, personId: number) =>
  suggestibleSkills(ctx, person(personId)).where(
    'skills.id',
    'not in',
    ctx.db
      .selectFrom('skillEvidence')
      .select('skillId')
      .where('personId', '=', personId)
      // A peer's rating is not the person's to see, so it must not show by what is left out.
      .where('source', '<>', 'peer')
      .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', ctx.clock.now())),
  );

interface Text {
  personId: number;
  source: contract.StoredSource;
  originName: string | null;
  text: string;
}

/** Stores suggestions for a person from a text about them. It can take seconds, so best call it outside a transaction. */
export async function suggestFromText(
  ctx: Context,
  { personId, source, originName, text }: Text,
): Promise<contract.SuggestionOutcome> {
  const findings = await findSkills(ctx, text);
  const { rows } = await sql`
    insert into skill_suggestions (skill_id, excerpt, strength, person_id, source, origin_name, created_at)
    select input.*, ${personId}, ${source}, ${originName}, ${ctx.clock.now()}
    from ${inputRows(findings, { skillId: 'bigint', excerpt: 'jsonb', strength: 'real' })}
    where skill_id in ${newTo(ctx, personId).select('skills.id')}
      and skill_id not in ${suggestionsOf(ctx, personId).select('skillId')}
    order by strength desc limit ${mostFromOneText}
    on conflict do nothing
    returning skill_id
  `.execute(ctx.db);
  return { found: findings.length, added: rows.length };
}

export async function listMySuggestions(ctx: UserContext) {
  const { id: personId } = ctx.actor;
  const skills = newTo(ctx, personId).select(['skills.id', 'skills.name', 'skills.source']);
  const stored = await skills
    .innerJoin('skillSuggestions as own', 'own.skillId', 'skills.id')
    .select(['own.source as foundIn', 'originName', 'excerpt'])
    .where('personId', '=', personId)
    .orderBy('own.createdAt', 'desc')
    .orderBy('strength', 'desc')
    .orderBy('skills.id')
    .limit(limits.pageSize)
    .execute();
  const items: contract.OwnSuggestion[] = stored.map(
    ({ foundIn, originName, excerpt, ...skill }) => ({
      skill,
      source: foundIn,
      originName,
      excerpt,
    }),
  );

  // These are worked out each time, so they follow a change of title.
  const fromTitle = await suggestFromTitle(ctx, personId);
  const offered = await skills.where(isAnyOf('skills.id', [...fromTitle.keys()])).execute();
  for (const [skillId, reason] of fromTitle) {
    const skill = offered.find(({ id }) => id === skillId);
    if (skill && !stored.some(({ id }) => id === skillId)) items.push({ skill, ...reason });
  }

  const { dismissedCount } = await dismissalsOf(ctx, person(personId))
    .select(sql<number>`count(*)`.as('dismissedCount'))
    .executeTakeFirstOrThrow();
  return { items: items.slice(0, limits.pageSize), dismissedCount };
}

export function acceptSuggestion(
  outer: UserContext,
  { skillId, level }: CheckedInput<typeof contract.acceptSuggestion>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { id: personId } = ctx.actor;
    const skill = suggestibleSkills(ctx, undefined).select('id').where('id', '=', skillId);
    found(await skill.executeTakeFirst());
    await checkSkillLevels(ctx, 'level', [{ id: skillId, level }]);
    await recordEvidence(ctx, [{ personId, skillId, level, source: 'declared' }]);
    await ctx.db
      .deleteFrom('skillSuggestions')
      .where((eb) => eb.and({ personId, skillId }))
      .execute();
  });
}

export const dismissSuggestions = (ctx: UserContext, { skillIds }: { skillIds: number[] }) =>
  dismiss(ctx, person(ctx.actor.id), skillIds);

export function listDismissedSkills(
  ctx: UserContext,
  { q, ...paging }: CheckedInput<typeof contract.listDismissedSkills>,
) {
  const query = dismissalsOf(ctx, person(ctx.actor.id))
    .innerJoin('skills', 'skills.id', 'skillId')
    .select(['id', 'name'])
    .where(matchesSearch('search', q));
  return pageFrom(query.orderBy('dismissedAt', 'desc').orderBy('id'), paging);
}

export async function restoreSuggestion(
  ctx: UserContext,
  { skillId }: { skillId: number },
): Promise<void> {
  await ctx.db
    .deleteFrom('dismissedSkills')
    .where((eb) => eb.and({ subjectType: 'person', subjectId: ctx.actor.id, skillId }))
    .execute();
}
