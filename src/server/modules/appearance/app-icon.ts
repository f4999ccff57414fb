import { LRUCache } from 'lru-cache';
import { isWhiteLabel, orgPrimaryColor, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { shadesOf } from '#rules/shades.ts';
import { loadBrandAssets } from './brand-assets.ts';

/** Both keep within the middle of the square, since a phone may cut it to a circle. */
const marks = {
  trellis: 'M7 13l12 12M13 7l12 12M7 19L19 7M13 25l12-12',
  book: 'M16 10c-3-2-6-2-9-1v14c3-1 6-1 9 1 3-2 6-2 9-1V9c-3-1-6-1-9 1v14',
};

const drawn = new LRUCache<string, Buffer>({ max: 100 });

async function sourceOf(ctx: Context): Promise<{ key: string; content: Buffer }> {
  const favicon = (await loadBrandAssets(ctx)).get('favicon');
  if (favicon) return { key: favicon.hash, content: favicon.content };

  const mark = (await readSetting(ctx, isWhiteLabel)) ? marks.book : marks.trellis;
  const colour = shadesOf(await readSetting(ctx, orgPrimaryColor))[6];
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-4 -4 40 40">' +
    `<rect x="-4" y="-4" width="40" height="40" fill="${colour}"/>` +
    `<path d="${mark}" fill="none" stroke="#fff" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/></svg>`;
  return { key: svg, content: Buffer.from(svg) };
}

/** The installed app's icon, as PNG: the favicon, or else a mark on the brand colour. */
export async function appIcon(ctx: Context, size: number): Promise<Buffer> {
  const { key, content } = await sourceOf(ctx);
  const { default: sharp } = await import('sharp');
  const icon = drawn.get(`${size} ${key}`) ?? (await sharp(content).resize(size).png().toBuffer());
  drawn.set(`${size} ${key}`, icon);
  return icon;
}
