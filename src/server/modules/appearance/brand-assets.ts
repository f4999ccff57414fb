import { createHash } from 'node:crypto';
import type { BrandAsset } from '#contract/appearance.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { readSetting, updateSettings } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { defineCache } from '#platform/db/cache.ts';
import { Problem } from '#platform/problem.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import { orgFont } from './settings.ts';

const assetsCache = defineCache<Map<string, { content: Buffer; hash: string }>>('brand-assets');

export const contentHash = (content: Buffer | string) =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

export function loadBrandAssets(ctx: Context) {
  return assetsCache.get(ctx, ctx.org.schema, async () => {
    const rows = await ctx.db.selectFrom('brandAssets').selectAll().execute();
    return new Map(
      rows.map(({ kind, content, hash }) => [kind, { content: Buffer.from(content), hash }]),
    );
  });
}

/** Three times the size at which the logo is shown, and the size that a phone's home screen wants. */
const sizes = {
  logo: { width: 600, height: 120, fit: 'inside' },
  favicon: { width: 512, height: 512, fit: 'contain', background: '#0000' },
} as const;
const formats = new Set(['png', 'jpeg', 'webp', 'gif', 'svg']);

/** Whatever comes in, only pixels are kept: an SVG file could otherwise carry a script onto our origin. */
async function asPng(bytes: Buffer, kind: keyof typeof sizes): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const image = sharp(bytes, { limitInputPixels: limits.imagePixels }).timeout({ seconds: 10 });
  try {
    if (formats.has((await image.metadata()).format))
      return await image.autoOrient().resize(sizes[kind]).png().toBuffer();
  } catch (error) {
    if (String(error).includes('pixel limit'))
      throw new Problem('imageTooLarge', { limit: limits.imagePixels / 1e6 });
  }
  throw new Problem('notAnImage');
}

function asFont(bytes: Buffer): Buffer {
  // The header gives the length of the whole file.
  const isWhole = bytes.length > 48 && bytes.readUInt32BE(8) === bytes.length;
  if (bytes.toString('latin1', 0, 4) !== 'wOF2' || !isWhole) throw new Problem('notAFont');
  return bytes;
}

export async function uploadBrandAsset(
  outer: Context,
  kind: BrandAsset,
  upload: AsyncIterable<Uint8Array>,
): Promise<void> {
  const chunks = [];
  let size = 0;
  for await (const chunk of upload) {
    size += chunk.length;
    if (size > limits.brandAssetBytes)
      throw new Problem('fileTooLarge', { limit: inMegabytes(limits.brandAssetBytes) });
    chunks.push(chunk);
  }
  if (size === 0) throw new Problem('fileEmpty');
  const bytes = Buffer.concat(chunks);
  const content = kind === 'font' ? asFont(bytes) : await asPng(bytes, kind);

  await transaction(outer, async (ctx) => {
    const stored = { content, hash: contentHash(content) };
    await ctx.db
      .insertInto('brandAssets')
      .values({ kind, ...stored })
      .onConflict((conflict) => conflict.column('kind').doUpdateSet(stored))
      .execute();
    await noteChange(ctx, kind);
  });
}

export function removeBrandAsset(outer: Context, kind: BrandAsset): Promise<void> {
  return transaction(outer, async (ctx) => {
    await ctx.db.deleteFrom('brandAssets').where('kind', '=', kind).execute();
    if (kind === 'font' && (await readSetting(ctx, orgFont)) === 'uploaded')
      await updateSettings(ctx, [{ key: orgFont.key, value: orgFont.default }]);
    await noteChange(ctx, kind);
  });
}

async function noteChange(ctx: Context, kind: BrandAsset): Promise<void> {
  await recordAudit(ctx, 'branding.changed', { details: { asset: kind } });
  await assetsCache.forget(ctx, ctx.org.schema);
}
