import { sql } from 'kysely';
import { holdersOf, peopleChanged } from '#modules/people/api.ts';
import { transaction } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { lockChannel } from './find-channel.ts';
import { giveRole, recountFollowers } from './members.ts';
import { curatorsOf, membersOfChannel } from './policy.ts';

/** A channel whose last curator leaves passes to its longest-standing contributor, or else to someone who manages all content. */
export const keepCurators = peopleChanged.subscribe({
  name: 'channels.keep-curators',
  inTransaction: true,
  async run(ctx, { leftIds }) {
    if (leftIds.length === 0) return;
    const channels = await ctx.db
      .selectFrom('channels')
      .select(['id', 'slug', 'name'])
      .where('deletedAt', 'is', null)
      .where(
        sql<boolean>`id in (select channel_id from channel_members where role = 'curator' and ${isAnyOf('personId', leftIds)})`,
      )
      .orderBy('id')
      .execute();

    for (const channel of channels) {
      await lockChannel(ctx, channel.id);
      const heirs = await idsFrom(
        ctx.db,
        sql`
          select people.id from people left join ${membersOfChannel(channel.id)} member on member.person_id = people.id
          where status <> 'left' and not exists ${curatorsOf(channel.id)}
            and (member.role = 'contributor' or people.id in ${holdersOf('MANAGE_CONTENT')} or people.id in ${holdersOf('MANAGE_ROLES')})
          order by member.role is distinct from 'contributor', people.id not in ${holdersOf('MANAGE_CONTENT')}, member.joined_at, people.id
          limit 1
        `,
      );
      await giveRole(ctx, channel, heirs, 'curator');
    }
  },
});

export const recount: Job<{ channelIds: number[] }> = {
  name: 'channels.recount-followers',
  async run(outer, { channelIds }) {
    for (const id of channelIds)
      await transaction(outer, async (ctx) => {
        await lockChannel(ctx, id);
        await recountFollowers(ctx, id);
      });
  },
};

/** Any of these people may have left or come back. */
export const keepCounts = peopleChanged.subscribe({
  name: 'channels.keep-counts',
  inTransaction: true,
  async run(ctx, { personIds }) {
    const channelIds = await idsFrom(
      ctx.db,
      sql`select distinct channel_id from channel_members where ${isAnyOf('personId', personIds)}`,
    );
    if (channelIds.length > 0) await enqueue(ctx, recount, { channelIds });
  },
});
