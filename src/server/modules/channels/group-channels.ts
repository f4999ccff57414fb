import { findGroup } from '#modules/groups/api.ts';
import type { Context } from '#platform/context.ts';
import { findChannel } from './find-channel.ts';

interface Listing {
  id: number;
  groupId: number;
}

async function check(ctx: Context, { id, groupId }: Listing): Promise<void> {
  await findGroup(ctx, groupId, 'moderate');
  await findChannel(ctx, id);
}

export async function addGroupChannel(ctx: Context, listing: Listing): Promise<void> {
  await check(ctx, listing);
  await ctx.db
    .insertInto('channelGroups')
    .values({ channelId: listing.id, groupId: listing.groupId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function removeGroupChannel(ctx: Context, listing: Listing): Promise<void> {
  await check(ctx, listing);
  await ctx.db
    .deleteFrom('channelGroups')
    .where('channelId', '=', listing.id)
    .where('groupId', '=', listing.groupId)
    .execute();
}
