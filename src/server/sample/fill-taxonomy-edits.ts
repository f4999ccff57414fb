import { adoptJobRoles, createJobRole } from '#modules/job-roles/api.ts';
import { createCategory, createSkill, mergeSkill, setRetired } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { parseSkillLevels } from './roles.ts';
import type { Sample } from './sample.ts';

const libraryRoles = [
  [
    'Charging Network Planner',
    'Chooses sites for vehicle chargers, and gets them connected.',
    'Grid connection 3, Site surveys 2, Geospatial analysis 2',
  ],
  [
    'Energy Trader',
    'Buys and sells the power that customers’ batteries can shift.',
    'Forecasting 3, Energy regulation 2, Risk assessment 2',
  ],
] as const;

/** What an administrator has tidied: a merged skill, a retired one, and roles that the company does not have yet. */
export async function fillTaxonomyEdits(ctx: Context, { skillId }: Sample): Promise<void> {
  const addSkill = (name: string, description: string, categoryIds: number[] = []) =>
    createSkill(ctx, {
      name,
      description,
      alternativeLabels: [],
      categoryIds,
      broaderIds: [],
      relatedIds: [],
    });

  const duplicate = await addSkill('Giving presentations', 'Explains a subject to an audience.');
  await mergeSkill(ctx, { id: duplicate.id, intoId: skillId('Presenting') });

  const parent = await ctx.db
    .selectFrom('skillCategories')
    .select('id')
    .where('name', '=', 'Hardware and energy')
    .executeTakeFirstOrThrow();
  const category = await createCategory(ctx, {
    name: 'Discontinued products',
    parentId: parent.id,
  });
  const former = await addSkill('Gas boiler servicing', 'Inspects and repairs gas boilers.', [
    category.id,
  ]);
  await setRetired(ctx, former.id, true);

  const roles = [];
  for (const [title, description, needs] of libraryRoles) {
    const skills = parseSkillLevels(needs).map(({ name, level }) => ({
      id: skillId(name),
      level,
      isRequired: true,
    }));
    const role = await createJobRole(ctx, {
      title,
      description,
      family: 'Operations',
      alternativeLabels: [],
      skills,
    });
    roles.push(role.id);
  }
  await adoptJobRoles(ctx, { isAdopted: false, roles });
}
