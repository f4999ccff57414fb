import { z } from 'zod';
import { fonts, type Font } from '#contract/appearance.ts';
import { text } from '#contract/common.ts';
import { colourSetting, readSetting, switchSetting, textSetting } from '#modules/org/api.ts';
import type { Setting } from '#platform/module.ts';
import { invalidField } from '#platform/problem.ts';

export const accessibilityColor = colourSetting('orgAccessibilityPrimaryColor', '#0b4f9e');

export const orgFont: Setting<Font> = {
  key: 'orgFont',
  group: 'branding',
  control: 'choice',
  options: fonts,
  schema: z.enum(fonts),
  default: 'openSans',

  async onChange(ctx) {
    const file = ctx.db.selectFrom('brandAssets').select('kind').where('kind', '=', 'font');
    if ((await readSetting(ctx, orgFont)) === 'uploaded' && !(await file.executeTakeFirst()))
      throw invalidField(orgFont.key, 'needsFontFile');
  },
};

/** The content security policy keeps it from loading anything from elsewhere, and so from sending anything there. */
export const customCss: Setting<string> = {
  ...textSetting('lxpCustomCSS', 'branding', text(50_000)),
  control: 'code',
};

export const isUnifiedNavigationEnabled = switchSetting('enable_navigation_v2', 'navigation', true);
export const isMobileBannerShown = switchSetting('isMobileBannerShown', 'navigation', true);

export const mobileAppUrl = textSetting(
  'mobileAppUrl',
  'navigation',
  text(2000).refine((url) => url === '' || /^https?:$/.test(URL.parse(url)?.protocol ?? ''), 'url'),
);
