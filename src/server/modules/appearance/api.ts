export { loadBrandAssets } from './brand-assets.ts';
export { findBranding } from './branding.ts';
export { isFeatureOpen, isInAudienceOf } from './feature-audiences.ts';
export { navigationFor } from './menu.ts';
export { checkGroupsExist, findGroupNames, ownGroupsAmong } from './group-choices.ts';
