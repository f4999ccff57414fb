import { sql } from 'kysely';
import { cardSummary, isVisibleCard, skillsVerifiedFor } from '#modules/content/api.ts';
import { levelsIn, type HeldSkill } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { computeMatch, trimPoints, type Requirement } from '#rules/match.ts';
import { levelsAfter } from './levels-after.ts';

const candidatesPerSkill = 5;

/**
 * Content that would raise the actor's score, best first. The gain is found by adding the evidence that
 * completing the card would add and running the whole formula again, so it is exactly what will happen.
 */
export async function suggestContent(
  ctx: UserContext,
  requirements: readonly Requirement[],
  held: Map<number, HeldSkill>,
  scoreNow: number,
) {
  const levels = levelsIn(held);
  const gaps = requirements.filter(({ skillId, level }) => (levels.get(skillId) ?? 0) < level);
  const wanted = [
    ...new Set(gaps.flatMap(({ skillId, relatedSkillIds }) => [skillId, ...relatedSkillIds])),
  ];

  const cards = await findCandidates(
    ctx,
    wanted.map((skillId) => ({ skillId, level: levels.get(skillId) ?? 0 })),
  );
  return cards
    .flatMap(({ card, verifiedIds }) => {
      const after = computeMatch(requirements, levelsAfter(ctx, held, [{ card, verifiedIds }]));
      if (!after || after.exactScore <= scoreNow) return [];
      const credits = new Map(
        after.lines.map(({ requirement, credit }) => [requirement.skillId, credit]),
      );
      return [{ card, after, credits, gain: trimPoints(after.exactScore - scoreNow) }];
    })
    .toSorted((a, b) => b.gain - a.gain);
}

/** For each skill, a few cards not yet completed that teach it above the level held. */
function findCandidates(ctx: UserContext, skills: { skillId: number; level: number }[]) {
  const candidates = sql<number>`(
    select best.card_id from ${inputRows(skills, { skillId: 'bigint', level: 'int' })}, lateral (
      select taught.card_id from card_skills taught join cards card on card.id = taught.card_id
      where taught.skill_id = input.skill_id and taught.level > input.level
        and card.status = 'published' and card.course_id is null and ${isVisibleCard(ctx)}
        and not exists (select from standing_completions where card_id = card.id and person_id = ${ctx.actor.id})
      order by taught.level desc, card.id desc
      limit ${candidatesPerSkill}
    ) as best
  )`;
  return ctx.db
    .selectFrom('cards as card')
    .select([cardSummary.as('card'), skillsVerifiedFor(ctx, ctx.actor.id).as('verifiedIds')])
    .where('card.id', 'in', candidates)
    .orderBy('card.id')
    .execute();
}
