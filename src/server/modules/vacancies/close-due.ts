import { closeOpportunity, holdOpportunity } from '#modules/opportunities/api.ts';
import { transaction } from '#platform/context.ts';
import type { Job } from '#platform/module.ts';

/** A vacancy reads as closed from the moment that its day ends. This makes it so, which answers those who wait. */
export const closeDueVacancies: Job = {
  name: 'vacancies.close-due',
  schedule: '*/15 * * * *',
  async run(outer) {
    const due = await outer.db
      .selectFrom('opportunities')
      .select('id')
      .where('kind', '=', 'job_vacancy')
      .where('status', '=', 'published')
      .where('closesAt', '<=', outer.clock.now())
      .execute();
    for (const { id } of due) {
      await transaction(outer, async (ctx) => {
        // Its day may have been moved meanwhile.
        const vacancy = await holdOpportunity(ctx, id);
        if (vacancy.phase === 'closed') await closeOpportunity(ctx, vacancy);
      });
    }
  },
};
