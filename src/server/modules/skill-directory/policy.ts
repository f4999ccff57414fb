import { sql } from 'kysely';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { can, type Context } from '#platform/context.ts';

export const maySeePeople = async (ctx: Context) =>
  can(ctx, 'SHOW_SKILLS_DIRECTORY') && isFeatureOpen(ctx, 'skillsDirectory');

export const maySeeRoles = async (ctx: Context) =>
  can(ctx, 'VIEW_JOB_ROLE_OPPORTUNITIES') && isFeatureOpen(ctx, 'careerGrowth');

/** Whether colleagues may see the skills of the person in this column. Those who fail it are not counted either. */
export const isListed = (column: string) => sql<boolean>`not exists (
  select from (select id from people where status = 'left' union all select person_id from unlisted_people) as hidden (id)
  where hidden.id = ${sql.ref(column)}
)`;
