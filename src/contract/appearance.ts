import { z } from 'zod';
import { memberFeatures } from '#rules/features.ts';
import { safeReturnPath } from '#rules/paths.ts';
import { id, named, nothing, pageOf, searching, text } from './common.ts';
import { endpoint } from './endpoint.ts';

export const brandAssets = ['logo', 'favicon', 'font'] as const;
export type BrandAsset = (typeof brandAssets)[number];

/** `uploaded` is the organisation's own file. */
export const fonts = [
  'openSans',
  'inter',
  'sourceSerif',
  'atkinson',
  'system',
  'uploaded',
] as const;
export type Font = (typeof fonts)[number];

export const branding = z.object({
  /** Replaces the brand colour in accessibility mode. */
  accessibilityColor: z.string(),
  font: z.enum(fonts),
  isWhiteLabel: z.boolean(),
  /** Each address changes with its content. */
  logoUrl: z.string().nullable(),
  faviconUrl: z.string().nullable(),
  fontUrl: z.string().nullable(),
  customCssUrl: z.string().nullable(),
  /** Null for no banner. With no `appUrl`, it says how to add the site to the home screen. */
  mobileBanner: z.object({ appUrl: z.string().nullable() }).nullable(),
});

/** In their first order. */
export const menuKeys = [
  'home',
  'myLearning',
  'library',
  'discover',
  'channels',
  'groups',
  'mySkills',
  'skillAssessment',
  'roles',
  'leaderboard',
  'sourcing',
  'team',
  'reports',
  'approvals',
] as const;
export type MenuKey = (typeof menuKeys)[number];

export const navigationVersions = ['navigation_v2', 'navigation_v1'] as const;

const menuEntry = z.object({
  key: z.enum([...menuKeys, 'link']),
  /** Empty keeps a built-in entry's own name. */
  label: text(40),
  /** Of a link: a web address, or a path on this site. */
  url: text(2000),
});

export const navigation = z.object({ isUnified: z.boolean(), items: z.array(menuEntry) });

const isLinkTarget = (url: string) =>
  safeReturnPath(url) !== '/' || url === '/' || /^https?:$/.test(URL.parse(url)?.protocol ?? '');

const menuItem = menuEntry
  .extend({ isHidden: z.boolean(), hiddenFromGroupIds: z.array(id).max(50) })
  .refine(({ key, label }) => key !== 'link' || label !== '', {
    path: ['label'],
    error: 'required',
  })
  .refine(({ key, url }) => key !== 'link' || isLinkTarget(url), {
    path: ['url'],
    error: 'linkTarget',
  });
export type MenuItem = z.output<typeof menuItem>;

const administrators = { access: ['MANAGE_SETTINGS'], feature: 'core' } as const;
const asset = z.object({ kind: z.enum(brandAssets) });

export const uploadBrandAsset = endpoint({
  ...administrators,
  name: 'uploadBrandAsset',
  summary: 'Replace the logo or favicon (PNG, JPEG, WebP, GIF or SVG), or the font (WOFF2)',
  method: 'PUT',
  path: '/api/v1/branding/{kind}',
  isUpload: true,
  input: asset,
  output: nothing,
});

export const removeBrandAsset = endpoint({
  ...administrators,
  name: 'removeBrandAsset',
  summary: 'Go back to the built-in logo, favicon or font',
  method: 'DELETE',
  path: '/api/v1/branding/{kind}',
  input: asset,
  output: nothing,
});

const menu = z.object({
  layout: z.enum(navigationVersions),
  items: z.array(menuItem).max(30),
  version: z.int32(),
});

export const getMenu = endpoint({
  ...administrators,
  name: 'getMenu',
  summary: 'The main menu as it is arranged, with the names of the groups that it mentions',
  method: 'GET',
  path: '/api/v1/menu',
  input: nothing,
  output: menu.extend({ groups: z.array(named) }),
});

export const saveMenu = endpoint({
  ...administrators,
  name: 'saveMenu',
  summary: 'Replace the main menu. Hiding an entry does not close its page',
  method: 'PUT',
  path: '/api/v1/menu',
  input: menu,
  output: nothing,
});

export const listGroupChoices = endpoint({
  ...administrators,
  access: [...administrators.access, 'EDIT_LANDING_PAGE', 'MANAGE_BILLING'],
  name: 'listGroupChoices',
  summary: 'All groups, for limiting a feature, a menu entry or a home page, or for granting coins',
  method: 'GET',
  path: '/api/v1/settings/groups',
  input: z.object(searching),
  output: pageOf(named.extend({ membersCount: z.int() })),
});

export const listFeatureAudiences = endpoint({
  ...administrators,
  name: 'listFeatureAudiences',
  summary: 'The groups to which each feature is limited. None means everyone',
  method: 'GET',
  path: '/api/v1/settings/audiences',
  passesPaywall: true,
  input: nothing,
  output: z.object({
    items: z.array(z.object({ feature: z.enum(memberFeatures), groups: z.array(named) })),
  }),
});

export const setFeatureAudience = endpoint({
  ...administrators,
  name: 'setFeatureAudience',
  summary: 'Limit a feature to administrators and these groups, or with none open it to everyone',
  method: 'PUT',
  path: '/api/v1/settings/audiences/{feature}',
  input: z.object({ feature: z.enum(memberFeatures), groupIds: z.array(id).max(50) }),
  output: nothing,
});

export const getOwnAddress = endpoint({
  ...administrators,
  name: 'getOwnAddress',
  summary: 'The caller’s network address, as the IP allow-list sees it',
  method: 'GET',
  path: '/api/v1/settings/own-address',
  input: nothing,
  output: z.object({ address: z.string(), isBehindUnknownProxy: z.boolean() }),
});
