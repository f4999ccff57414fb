import * as contract from '#contract/appearance.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { removeBrandAsset, uploadBrandAsset } from './brand-assets.ts';
import { brandingRoutes } from './branding.ts';
import { keepAudiences, listFeatureAudiences, setFeatureAudience } from './feature-audiences.ts';
import { listGroupChoices } from './group-choices.ts';
import { getMenu, saveMenu } from './menu.ts';
import * as settings from './settings.ts';

export const appearance: Module = {
  name: 'appearance',
  permissions: { ENABLE_UNIFIED_NAVIGATION: 'member' },
  settings: [
    settings.accessibilityColor,
    settings.orgFont,
    settings.customCss,
    settings.isUnifiedNavigationEnabled,
    settings.isMobileBannerShown,
    settings.mobileAppUrl,
  ],
  routes: [
    route(contract.uploadBrandAsset, (ctx, { kind }, { upload }) =>
      uploadBrandAsset(ctx, kind, upload.content),
    ),
    route(contract.removeBrandAsset, (ctx, { kind }) => removeBrandAsset(ctx, kind)),
    route(contract.getMenu, getMenu),
    route(contract.saveMenu, saveMenu),
    route(contract.listGroupChoices, listGroupChoices),
    route(contract.listFeatureAudiences, listFeatureAudiences),
    route(contract.setFeatureAudience, setFeatureAudience),
  ],
  protocolRoutes: brandingRoutes,
  subscriptions: [keepAudiences],
};
