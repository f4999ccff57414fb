import type { ImportState } from '#contract/people-import.ts';
import { can, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { loadActor } from '../policy.ts';
import { runApply } from './apply-import.ts';
import { runPreview } from './preview-import.ts';

/** Runs a step as the person who asked for it. A failure is stored for their page, and sends them back to the mapping. */
function stepJob(
  name: string,
  state: ImportState,
  step: (ctx: Context, id: number) => Promise<void>,
): Job<{ id: number }> {
  return {
    name,
    async run(system, { id }) {
      const record = await system.db
        .selectFrom('peopleImports')
        .select('requestedBy')
        .where('id', '=', id)
        .executeTakeFirst();
      if (!record) return;
      const ctx = { ...system, actor: await loadActor(system, record.requestedBy) };
      try {
        if (!can(ctx, 'MANAGE_PEOPLE')) throw new Problem('forbidden');
        await step(ctx, id);
      } catch (err) {
        if (!(err instanceof Problem)) ctx.log.error({ err }, 'people import failed');
        await ctx.db
          .updateTable('peopleImports')
          .set({ state: 'mapping', summary: null, failure: jsonb(toFailure(err)) })
          .where('id', '=', id)
          .where('state', '=', state)
          .execute();
      }
    },
  };
}

export const previewImportJob = stepJob('people.preview-import', 'previewing', runPreview);
export const applyImportJob = stepJob('people.apply-import', 'applying', runApply);
