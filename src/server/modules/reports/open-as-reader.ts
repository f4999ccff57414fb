import { isFeatureOpen } from '#modules/appearance/api.ts';
import { loadActor } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { findOpenDatasets } from './policy.ts';
import { findReport } from './read-reports.ts';

/** A report and the context of one reader, with the rights that they have at this moment. Nothing if they could not run it. */
export async function openAsReader(outer: Context, personId: number, id: number) {
  const ctx: UserContext = {
    ...outer,
    actor: { ...(await loadActor(outer, personId)), id: personId },
  };
  const report = (await isFeatureOpen(ctx, 'reports')) && (await findReport(ctx, id));
  return report && (await findOpenDatasets(ctx)).includes(report.dataset)
    ? { ctx, report }
    : undefined;
}
