import { findBranding, isFeatureOpen, navigationFor } from '#modules/appearance/api.ts';
import { describePriorities } from '#modules/assignments/api.ts';
import { isBehindPaywall } from '#modules/billing/api.ts';
import { extensionsFor } from '#modules/extensions/api.ts';
import {
  findActor,
  findChallenge,
  getCurrentUser,
  idleTimeout,
  isAddressAllowed,
  isSsoForced,
  listOfferedProviders,
} from '#modules/identity/api.ts';
import { describeTexts } from '#modules/languages/api.ts';
import { describeMatchDisplay } from '#modules/matching/api.ts';
import {
  offeredLanguages,
  orgDateFormat,
  orgLanguage,
  orgName,
  orgPrimaryColor,
  orgTimeZone,
  readSetting,
} from '#modules/org/api.ts';
import { showSecondaryManager } from '#modules/people/api.ts';
import { mayEditOwnName } from '#modules/profiles/api.ts';
import type { Context } from '#platform/context.ts';
import type { Browser } from '#platform/http/exchange.ts';
import { optionalFeatures, type OptionalFeature } from '#rules/features.ts';
import { sampleAccounts } from '../sample/accounts.ts';
import type { Installation } from './installation.ts';

/** All that the browser needs before it can draw anything. */
export async function bootstrap(
  installation: Installation,
  visitor: Context | undefined,
  { sessionToken = '', address }: Browser,
) {
  const organisations = await installation.organisations();
  if (!visitor)
    return { isEmptyInstallation: organisations.length === 0, organisation: null, user: null };

  const isAddressBlocked = !(await isAddressAllowed(visitor, address));
  const actor =
    sessionToken && !isAddressBlocked ? await findActor(visitor, sessionToken) : undefined;
  const challenge = actor && (await findChallenge({ ...visitor, actor }, sessionToken));
  const signedIn = actor && !challenge ? { ...visitor, actor } : undefined;
  const ctx = signedIn ?? visitor;
  const user = signedIn ? await getCurrentUser(signedIn, sessionToken) : null;
  const isUnpaid = await isBehindPaywall(ctx);

  return {
    isEmptyInstallation: false,
    isAddressBlocked,
    organisation: {
      ...(await describeOrganisation(ctx)),
      signIn: {
        providers: isAddressBlocked ? [] : await listOfferedProviders(ctx),
        isSsoForced: await isSsoForced(ctx),
        hasMicroOrganisations: organisations.some(({ parentId }) => parentId === ctx.org.id),
        hasMailServer: ctx.services.config.smtpUrl !== undefined,
      },
      sampleAccounts: ctx.org.isSample && !isAddressBlocked ? sampleAccounts : [],
    },
    challenge,
    isBehindPaywall: isUnpaid,
    // Files are behind the paywall, one's own picture among them.
    user: user && isUnpaid ? { ...user, pictureUrl: null } : user,
    navigation: signedIn && (await navigationFor(signedIn)),
    extensions: signedIn && !isUnpaid ? await extensionsFor(signedIn) : undefined,
  };
}

async function describeOrganisation(ctx: Context) {
  const features: OptionalFeature[] = [];
  for (const feature of optionalFeatures)
    if (await isFeatureOpen(ctx, feature)) features.push(feature);
  return {
    features,
    name: await readSetting(ctx, orgName),
    primaryColor: await readSetting(ctx, orgPrimaryColor),
    timeZone: await readSetting(ctx, orgTimeZone),
    dateFormat: await readSetting(ctx, orgDateFormat),
    language: await readSetting(ctx, orgLanguage),
    texts: await describeTexts(ctx),
    languages: await readSetting(ctx, offeredLanguages),
    branding: await findBranding(ctx),
    idleMinutes: await readSetting(ctx, idleTimeout),
    mayEditOwnName: await readSetting(ctx, mayEditOwnName),
    showsSecondaryManager: await readSetting(ctx, showSecondaryManager),
    priorities: await describePriorities(ctx),
    matchDisplay: await describeMatchDisplay(ctx),
  };
}
