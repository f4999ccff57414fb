import type * as contract from '#contract/channels.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { Picture } from '#contract/media.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { replacePicture, type FileOwner } from '#modules/files/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { isAnyOf, jsonb } from '#platform/db/sql.ts';
import { slugFor } from '#platform/slug.ts';
import { searchVector } from '#platform/text-search.ts';
import { changeChannel, countEdit, selectChannels } from './find-channel.ts';
import { retractFromOutsiders, retractAll } from './notices.ts';

export const channelFiles: FileOwner = {
  kind: 'channel',
  mayRead: async (ctx, ids) =>
    ctx.actor.id !== null &&
    (await selectChannels(ctx).where(isAnyOf('channel.id', ids)).executeTakeFirst()) !== undefined,
};

async function saveCover(ctx: Context, id: number, given: Picture | null): Promise<void> {
  const cover = await replacePicture(ctx, { kind: channelFiles.kind, id }, given);
  await ctx.db
    .updateTable('channels')
    .set({ cover: cover && jsonb(cover) })
    .where('id', '=', id)
    .execute();
}

export function createChannel(
  outer: UserContext,
  { cover, ...fields }: CheckedInput<typeof contract.createChannel>,
): Promise<number> {
  const { name, description, isPrivate } = fields;
  return transaction(outer, async (ctx) => {
    const now = ctx.clock.now();
    const { id } = await ctx.db
      .insertInto('channels')
      .values({
        ...fields,
        followersCount: 1,
        slug: slugFor(name, 'channel'),
        search: searchVector(name, description),
        createdAt: now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await ctx.db
      .insertInto('channelMembers')
      .values({ channelId: id, personId: ctx.actor.id, role: 'curator', joinedAt: now })
      .execute();
    if (cover) await saveCover(ctx, id, cover);
    await recordAudit(ctx, 'channel.created', {
      details: { channelId: id, isPrivate },
      personal: { name },
    });
    return id;
  });
}

export function updateChannel(
  outer: UserContext,
  { id, version, cover, ...fields }: CheckedInput<typeof contract.updateChannel>,
): Promise<void> {
  const { name, description, isPrivate } = fields;
  return changeChannel(outer, id, 'manage', async (ctx, channel) => {
    await countEdit(ctx, channel, version);
    await ctx.db
      .updateTable('channels')
      .set({ ...fields, search: searchVector(name, description) })
      .where('id', '=', id)
      .execute();
    await saveCover(ctx, id, cover);
    if (isPrivate && !channel.isPrivate) await retractFromOutsiders(ctx, id);
    await recordAudit(ctx, 'channel.updated', {
      details: { channelId: id, isPrivate },
      personal: { name },
    });
  });
}

export function deleteChannel(outer: UserContext, { id }: { id: number }): Promise<void> {
  return changeChannel(outer, id, 'manage', async (ctx, { name }) => {
    await saveCover(ctx, id, null);
    await ctx.db
      .updateTable('channels')
      .set({ deletedAt: ctx.clock.now() })
      .where('id', '=', id)
      .execute();
    await ctx.db.deleteFrom('channelRules').where('channelId', '=', id).execute();
    await retractAll(ctx, id);
    await recordAudit(ctx, 'channel.deleted', { details: { channelId: id }, personal: { name } });
  });
}
