import { sql } from 'kysely';
import type { Requirement } from '#contract/taxonomy-editing.ts';
import {
  defaultLevel,
  levelRemoved,
  levelsRenumbered,
  readEdition,
  retirementChanged,
  skillsMerged,
  writeEdition,
} from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import { taxonomySources } from '#rules/taxonomy.ts';
import {
  allRequirements,
  distinctRequirements,
  readRequirements,
  writeRequirements,
} from './requirements.ts';

const requirementsOfRolesWith = async (ctx: Context, skillId: number) =>
  readRequirements(
    ctx,
    await idsFrom(ctx.db, sql`select role_id from ${allRequirements} where skill_id = ${skillId}`),
  );

export const followSkills = [
  skillsMerged.subscribe({
    name: 'job-roles.merge-skills',
    inTransaction: true,
    async run(ctx, { fromId, intoId }) {
      const byRole = await requirementsOfRolesWith(ctx, fromId);
      const middle = await defaultLevel(ctx);
      for (const [roleId, list] of byRole) {
        const moved = list.map((one) => (one.id === fromId ? { ...one, id: intoId } : one));
        byRole.set(roleId, distinctRequirements(moved, middle));
      }
      await writeRequirements(ctx, byRole);
    },
  }),
  retirementChanged.subscribe({
    name: 'job-roles.follow-retirement',
    inTransaction: true,
    run: async (ctx, { skillId }) =>
      writeRequirements(ctx, await requirementsOfRolesWith(ctx, skillId)),
  }),
  levelRemoved.subscribe({
    name: 'job-roles.move-level',
    inTransaction: true,
    async run({ db }, { level, intoLevel }) {
      for (const table of ['jobRoleSkills', 'retiredRequirements'] as const)
        await db.updateTable(table).set({ level: intoLevel }).where('level', '=', level).execute();
    },
  }),
  levelsRenumbered.subscribe({
    name: 'job-roles.renumber-levels',
    inTransaction: true,
    async run(ctx, { newLevels }) {
      await sql`update job_roles set version = version + 1`.execute(ctx.db);
      // Otherwise the next import would take every renumbered level for an edit.
      for (const source of taxonomySources) {
        const edition = await readEdition<{ requirements: Requirement[] }>(ctx, 'role', source);
        const items = [...edition].flatMap(([id, { requirements: list }]) => {
          if (!list?.some(({ level }) => level)) return [];
          const requirements = list.map((one) => ({
            ...one,
            level: one.level && newLevels[one.level - 1],
          }));
          return [{ id, fields: { requirements } }];
        });
        await writeEdition(ctx, 'role', source, items);
      }
    },
  }),
];
