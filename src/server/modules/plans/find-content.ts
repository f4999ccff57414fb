import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/plans.ts';
import {
  cardSummary,
  isGradedFor,
  isListedFor,
  isVisibleCard,
  skillsVerifiedFor,
} from '#modules/content/api.ts';
import { levelsAfter } from '#modules/matching/api.ts';
import { findHeldSkills, type HeldSkill } from '#modules/skills/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { inputRows, isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { isCompletedBy, minutesOf } from './planned-cards.ts';
import { findPlan } from './policy.ts';

interface Wanted {
  skillId: number;
  level: number;
}

/** After a manager's rating, only verified evidence counts. */
const isRated = (skill: HeldSkill | undefined) =>
  skill?.evidence.some(({ source, status }) => source === 'manager' && status === 'counts') ??
  false;

/**
 * Selects each card that the person has yet to take and that teaches a wanted skill above their level, with the `level` up to which
 * that is of use, and whether it `counts`.
 */
function selectTeaching(
  ctx: Context,
  personId: number,
  held: ReadonlyMap<number, HeldSkill>,
  wanted: readonly Wanted[],
) {
  const input = inputRows(
    wanted.map(({ skillId, level }) => {
      const own = held.get(skillId);
      return { skillId, level, heldLevel: own?.level ?? 0, isRated: isRated(own) };
    }),
    { skillId: 'bigint', level: 'int', heldLevel: 'int', isRated: 'boolean' },
  );
  return sql`
    select card.id as card_id, ${minutesOf} as minutes, skill_id, least(taught.level, input.level) as level,
      case when is_rated then coalesce(taught.confirmed_by <> ${personId}, false) and ${isGradedFor(ctx, personId)} else true end as counts
    from ${input} join card_skills taught using (skill_id) join cards card on card.id = taught.card_id
    where taught.level > held_level and ${isListedFor(personId)} and not ${isCompletedBy(personId)}
  `;
}

/** By skill id: how far the catalogue would take the person, or null if all that teaches it is outweighed by a rating. */
export async function findReach(...about: Parameters<typeof selectTeaching>) {
  const { rows } = await sql<{ skillId: number; level: number | null }>`
    select skill_id, max(level) filter (where counts) as level from (${selectTeaching(...about)}) as teaching group by skill_id
  `.execute(about[0].db);
  return new Map(rows.map(({ skillId, level }) => [skillId, level]));
}

/** For each set of skills that some card takes as far as the catalogue goes, the shortest such card. */
export async function findOffers(
  about: Parameters<typeof selectTeaching>,
  { passedOver, free }: Record<'passedOver' | 'free', number[]>,
) {
  const { rows } = await sql<{ cardId: number; minutes: number; skills: Wanted[] }>`
    select distinct on (skills::text) card_id, minutes, skills from (
      select card_id, case when ${isAnyOf('cardId', free)} then 0 else minutes end as minutes,
        json_agg(json_build_object('skill_id', skill_id, 'level', level) order by skill_id) as skills
      from (
        select *, max(level) over (partition by skill_id) as best from (${selectTeaching(...about)}) as teaching
        where counts and not ${isAnyOf('cardId', passedOver)}
      ) as ranked
      where level = best group by card_id, minutes
    ) as offer
    order by skills::text, minutes, card_id desc
  `.execute(about[0].db);
  return rows;
}

export async function findPlanContent(
  ctx: UserContext,
  { id, skillId, q, ...paging }: CheckedInput<typeof contract.findPlanContent>,
) {
  const { personId } = await findPlan(ctx, id);
  const held = await findHeldSkills(ctx, personId);
  const heldLevel = held.get(skillId)?.level ?? 0;
  const teaching = sql<number>`(select card_id from card_skills where skill_id = ${skillId})`;
  const taught = sql`(select level from card_skills where card_id = card.id and skill_id = ${skillId})`;
  const query = ctx.db
    .selectFrom('cards as card')
    .select([cardSummary.as('card'), skillsVerifiedFor(ctx, personId).as('verifiedIds')])
    .where(q ? matchesSearch('card.search', q) : sql<boolean>`card.id in ${teaching}`)
    .where(isListedFor(personId))
    .where(isVisibleCard(ctx))
    .where(sql<boolean>`not ${isCompletedBy(personId)}`)
    .orderBy(sql`coalesce(${taught}, 0) desc`)
    .orderBy(minutesOf)
    .orderBy('card.id', 'desc');
  const { items, total } = await pageFrom(query, paging);
  return {
    total,
    items: items.map((item) => {
      const after = levelsAfter(ctx, held, [item]).get(skillId) ?? 0;
      return { ...item.card, raisesTo: after > heldLevel ? after : null };
    }),
  };
}
