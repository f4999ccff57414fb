import { findActor, getCurrentUser } from '#modules/identity/api.ts';
import {
  isFeatureEnabled,
  orgName,
  orgPrimaryColor,
  orgTimeZone,
  readSetting,
} from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { optionalFeatures, type OptionalFeature } from '#rules/features.ts';
import { sampleAccounts } from '../sample/accounts.ts';

/** All that the browser needs before it can draw anything. */
export async function bootstrap(ctx: Context, sessionToken = '') {
  const features: OptionalFeature[] = [];
  for (const feature of optionalFeatures)
    if (await isFeatureEnabled(ctx, feature)) features.push(feature);

  const actor = await findActor(ctx, sessionToken);
  return {
    isEmptyInstallation: false,
    organisation: {
      name: await readSetting(ctx, orgName),
      primaryColor: await readSetting(ctx, orgPrimaryColor),
      timeZone: await readSetting(ctx, orgTimeZone),
      features,
      sampleAccounts: ctx.org.isSample ? sampleAccounts : [],
    },
    user: actor ? await getCurrentUser(ctx, actor.id, sessionToken) : null,
  };
}
