import type { CardSummary } from '#contract/content.ts';
import { adviseOnMatch, roleRequirements } from '#modules/matching/api.ts';
import { findAspirations } from '#modules/opportunities/api.ts';
import { findHeldSkills, levelsIn, listGoals } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, isAnyOf } from '#platform/db/sql.ts';
import { skillGains } from '#rules/career-paths/skill-gains.ts';
import { computeMatch } from '#rules/match.ts';

const skillsShown = 5;
const cardsShown = 2;

export async function listSkillsToGrow(ctx: UserContext) {
  const aspirations = await readAspirations(ctx);
  const skills = await findHeldSkills(ctx, ctx.actor.id);
  const held = levelsIn(skills);
  const { items: goals } = await listGoals(ctx);
  const lines = aspirations.flatMap(({ advice }) => advice.skills);

  const items = skillGains(aspirations, held)
    .map(({ skillId: id, ...gain }) => {
      const own = lines.filter((line) => line.id === id);
      const heldLevel = held.get(id) ?? 0;
      const reach = (card: CardSummary) =>
        Math.min(gain.level, card.skills.find((one) => one.id === id)?.level ?? 0);
      const cards = own
        .flatMap(({ suggestions }) => suggestions.map(({ card }) => card))
        .filter((card) => reach(card) > heldLevel)
        .toSorted((a, b) => reach(b) - reach(a));
      return {
        ...gain,
        id,
        name: own[0]?.name ?? '',
        heldLevel,
        isGoal: goals.some((goal) => goal.id === id && goal.level >= gain.level),
        content: [...new Map(cards.map((card) => [card.id, card])).values()].slice(0, cardsShown),
      };
    })
    // Required skills share their points equally, so ties are common. Those that can be learned here come first.
    .toSorted((a, b) => b.total - a.total || b.content.length - a.content.length)
    .slice(0, skillsShown);

  const grown = new Map([...held, ...items.map(({ id, level }) => [id, level] as const)]);
  return {
    items,
    aspirations: aspirations.flatMap(({ roleId, title, requirements }) => {
      const [now, after] = [computeMatch(requirements, held), computeMatch(requirements, grown)];
      return now && after ? [{ id: roleId, title, now, after }] : [];
    }),
  };
}

async function readAspirations(ctx: UserContext) {
  const ids = (await findAspirations(ctx, ctx.actor.id)).map(({ roleId }) => roleId);
  const roles = await ctx.db
    .selectFrom('jobRoles')
    .select(['id as roleId', 'title'])
    .where(isAnyOf('id', ids))
    .orderBy(byName('title'))
    .execute();
  const aspirations = [];
  for (const role of roles) {
    const requirements = await roleRequirements(ctx, role.roleId);
    aspirations.push({ ...role, requirements, advice: await adviseOnMatch(ctx, requirements) });
  }
  return aspirations;
}
