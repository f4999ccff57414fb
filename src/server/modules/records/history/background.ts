import { sql } from 'kysely';
import type { HistoryState } from '#contract/history-import.ts';
import { loadActor } from '#modules/people/api.ts';
import { can, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { runApply } from './apply.ts';
import { runCount, runPreview } from './preview.ts';

const steps: Partial<Record<HistoryState, (ctx: Context, id: number) => Promise<void>>> = {
  previewing: runPreview,
  counting: runCount,
  applying: runApply,
};

/** Runs the step that an import is at, as the person who asked for it. A failure is stored for their page. */
export const historyStepJob: Job<{ id: number }> = {
  name: 'records.import-step',
  async run(system, { id }) {
    const record = await system.db
      .selectFrom('historyImports')
      .select(['state', 'requestedBy'])
      .where('id', '=', id)
      .executeTakeFirst();
    const step = record && steps[record.state];
    if (!step) return;

    const ctx = { ...system, actor: await loadActor(system, record.requestedBy) };
    const attempt = can(ctx, 'MANAGE_RECORDS')
      ? step(ctx, id)
      : Promise.reject(new Problem('forbidden'));
    await attempt.catch(async (err: unknown) => {
      if (!(err instanceof Problem)) ctx.log.error({ err }, 'history import failed');
      const failure = toFailure(
        record.state === 'applying'
          ? new Problem('importStopped', { cause: toFailure(err).detail })
          : err,
      );
      await ctx.db
        .updateTable('historyImports')
        .set({ state: 'mapping', summary: null, failure: jsonb(failure) })
        .where((eb) => eb.and({ id, state: record.state }))
        .execute();
    });
  },
};

/** Rows are personal data, and go when their file does. So does an import that never recorded anything. */
export async function forgetRows(ctx: Context): Promise<void> {
  await sql`
    delete from history_import_rows where import_id in (select id from history_imports where file_id is null and state <> 'applying');
    delete from history_imports where file_id is null and state not in ('applying', 'done')
      and not exists (select from completion_origins where import_id = history_imports.id)
  `.execute(ctx.db);
}

export const forgetRowsJob: Job = {
  name: 'records.forget-import-rows',
  schedule: '27 * * * *',
  run: forgetRows,
};
