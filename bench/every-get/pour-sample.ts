// A program of its own, since an installation takes its settings from the environment.
import { withOrganisation } from '../../src/server/cli/open.ts';
import { fillSample } from '../../src/server/sample/fill-sample.ts';
import { explainApplications, previewEveryone } from './top-up.ts';

await withOrganisation(undefined, async (ctx) => {
  // The sample replays the daily round of past months, which would go through everyone in the company's campaigns each time.
  const campaigns = await ctx.db.selectFrom('assignmentGroups').select('assignmentId').execute();
  const ids = campaigns.map(({ assignmentId }) => assignmentId);
  const update = ctx.db.updateTable('assignments').where('id', 'in', ids);
  await update.set({ withdrawnAt: ctx.clock.now() }).execute();
  await fillSample(ctx);
  await update.set({ withdrawnAt: null }).execute();

  await explainApplications(ctx);
  await previewEveryone(ctx, Number(process.argv[2]));
});
