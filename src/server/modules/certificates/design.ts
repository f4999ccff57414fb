import { createHash } from 'node:crypto';
import { loadBrandAssets } from '#modules/appearance/api.ts';
import { orgName, orgPrimaryColor, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';

export async function findPresentDesign(ctx: Context) {
  const organisation = await readSetting(ctx, orgName);
  const colour = await readSetting(ctx, orgPrimaryColor);
  const logo = (await loadBrandAssets(ctx)).get('logo');
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([organisation, colour, logo?.hash]))
    .digest('base64url');
  return { fingerprint, organisation, colour, logo: logo?.content ?? null };
}

/** The id of the organisation's present look, stored if this is its first use. */
export async function keepDesign(ctx: Context): Promise<number> {
  const design = await findPresentDesign(ctx);
  const stored = ctx.db
    .selectFrom('certificateDesigns')
    .select('id')
    .where('fingerprint', '=', design.fingerprint);
  const existing = await stored.executeTakeFirst();
  if (existing) return existing.id;
  await ctx.db
    .insertInto('certificateDesigns')
    .values(design)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await stored.executeTakeFirstOrThrow()).id;
}
