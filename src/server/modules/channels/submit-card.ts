import { sql } from 'kysely';
import type * as contract from '#contract/channel-content.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { openCard } from '#modules/content/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { changeChannel, lockChannel } from './find-channel.ts';
import { readersAmong, retractSuggestion, tellCurators } from './notices.ts';
import { curatorsOf, isRefusedByCurator } from './policy.ts';
import { entryColumns, postEntry } from './post-entry.ts';

export function submitToChannel(
  outer: UserContext,
  { id, cardId, note }: CheckedInput<typeof contract.submitToChannel>,
) {
  return changeChannel(outer, id, undefined, async (ctx, channel) => {
    const { actions } = channel;
    if (!actions.includes('post') && !actions.includes('suggest'))
      throw new Problem('channelTakesNoSuggestions');
    const card = await openCard(ctx, cardId);
    if (!card.isLive || card.courseId) throw new Problem('channelCardNotListed');

    const earlier = await ctx.db
      .selectFrom('channelEntries as entry')
      .select([...entryColumns, 'state', isRefusedByCurator.as('isRefused')])
      .where('channelId', '=', id)
      .where('cardId', '=', cardId)
      .execute();
    const manages = actions.includes('manage');
    const waiting = earlier.find(({ state }) => state === 'waiting');
    if (earlier.some(({ state }) => state === 'approved') || (waiting && !manages))
      throw new Problem('channelHasCard');

    const entry =
      waiting ??
      (await ctx.db
        .insertInto('channelEntries')
        .values({
          channelId: id,
          cardId,
          note,
          state: 'waiting',
          submittedBy: ctx.actor.id,
          submittedAt: ctx.clock.now(),
        })
        .returning(entryColumns)
        .executeTakeFirstOrThrow());

    // A contributor cannot overrule a curator.
    if (manages || (actions.includes('post') && !earlier.some(({ isRefused }) => isRefused))) {
      await postEntry(ctx, channel, entry, { authorId: ctx.actor.id });
      return { id: entry.id, state: 'approved' as const };
    }
    if ((await idsFrom(ctx.db, readersAmong(curatorsOf(id), cardId))).length === 0)
      throw new Problem('channelCuratorsShutOut');
    await tellCurators(ctx, channel, { ...entry, cardId }, note);
    return { id: entry.id, state: 'waiting' as const };
  });
}

export function withdrawChannelEntry(outer: UserContext, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const own = sql<boolean>`id = ${id} and submitted_by = ${ctx.actor.id}`;
    const { channelId } = found(
      await ctx.db.selectFrom('channelEntries').select('channelId').where(own).executeTakeFirst(),
    );
    await lockChannel(ctx, channelId);
    const withdrawn = await ctx.db
      .deleteFrom('channelEntries')
      .where(own)
      .where('state', '=', 'waiting')
      .returning('id')
      .executeTakeFirst();
    if (!withdrawn) throw new Problem('channelEntryDecided');
    await retractSuggestion(ctx, id);
  });
}
