import { readSetting, switchSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { OpportunityKind } from '#rules/opportunities.ts';

export const releaseSettings = {
  project: switchSetting('doProjectsNeedRelease', 'marketplace', false),
  job_vacancy: switchSetting('doVacanciesNeedRelease', 'marketplace', false),
};

export const isReleaseRequired = (ctx: Context, kind: OpportunityKind) =>
  readSetting(ctx, releaseSettings[kind]);
