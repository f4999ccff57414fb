import { brandAssets, type BrandAsset } from '#contract/appearance.ts';
import { isWhiteLabel, orgName, orgPrimaryColor, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { ProtocolAnswer, ProtocolRoute } from '#platform/http/protocol-route.ts';
import { found } from '#platform/problem.ts';
import { appIcon } from './app-icon.ts';
import { contentHash, loadBrandAssets } from './brand-assets.ts';
import {
  accessibilityColor,
  customCss,
  isMobileBannerShown,
  mobileAppUrl,
  orgFont,
} from './settings.ts';

const files = {
  logo: ['logo.png', 'image/png'],
  favicon: ['favicon.png', 'image/png'],
  font: ['font.woff2', 'font/woff2'],
} as const;

export async function findBranding(ctx: Context) {
  const assets = await loadBrandAssets(ctx);
  const urlOf = (kind: BrandAsset) => {
    const hash = assets.get(kind)?.hash;
    return hash ? `/branding/${files[kind][0]}?v=${hash}` : null;
  };
  const css = await readSetting(ctx, customCss);
  const appUrl = (await readSetting(ctx, mobileAppUrl)) || null;

  return {
    accessibilityColor: await readSetting(ctx, accessibilityColor),
    font: await readSetting(ctx, orgFont),
    isWhiteLabel: await readSetting(ctx, isWhiteLabel),
    logoUrl: urlOf('logo'),
    faviconUrl: urlOf('favicon'),
    fontUrl: urlOf('font'),
    customCssUrl: css ? `/branding/custom.css?v=${contentHash(css)}` : null,
    mobileBanner: (await readSetting(ctx, isMobileBannerShown)) ? { appUrl } : null,
  };
}

/** How an organisation looks is no secret, and the access-denied page needs it too. */
function publicFile(
  name: string,
  read: (ctx: Context) => Promise<{ type: string; body: string | Buffer }>,
): ProtocolRoute {
  return {
    method: 'GET',
    path: `/branding/${name}`,
    isForAnyAddress: true,
    async handle(ctx, { query }): Promise<ProtocolAnswer> {
      const file = await read(ctx);
      const isCurrent = query.get('v') === contentHash(file.body);
      return {
        ...file,
        headers: { 'cache-control': isCurrent ? 'max-age=31536000, immutable' : 'no-cache' },
      };
    },
  };
}

/** A browser wants both before it offers to install a site. */
const iconSizes = [192, 512];

export const brandingRoutes = [
  ...brandAssets.map((kind) =>
    publicFile(files[kind][0], async (ctx) => ({
      type: files[kind][1],
      body: found((await loadBrandAssets(ctx)).get(kind)).content,
    })),
  ),
  publicFile('custom.css', async (ctx) => ({
    type: 'text/css; charset=utf-8',
    body: await readSetting(ctx, customCss),
  })),
  ...iconSizes.map((size) =>
    publicFile(`icon-${size}.png`, async (ctx) => ({
      type: 'image/png',
      body: await appIcon(ctx, size),
    })),
  ),
  // What a browser reads when the site is installed, or added to a home screen.
  publicFile('manifest.webmanifest', async (ctx) => {
    const { faviconUrl } = await findBranding(ctx);
    const icons = iconSizes.map(async (size) => ({
      // An installed app takes a new icon only if its address changes.
      src: `/branding/icon-${size}.png?v=${contentHash(await appIcon(ctx, size))}`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      // An uploaded picture may reach its corners, which a mask would cut off.
      purpose: faviconUrl ? 'any' : 'any maskable',
    }));
    const manifest = {
      id: '/',
      name: await readSetting(ctx, orgName),
      start_url: '/visit',
      scope: '/',
      display: 'standalone',
      theme_color: await readSetting(ctx, orgPrimaryColor),
      background_color: '#f7f9f9',
      icons: await Promise.all(icons),
    };
    return { type: 'application/manifest+json', body: JSON.stringify(manifest) };
  }),
];
