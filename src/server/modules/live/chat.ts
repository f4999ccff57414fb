import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/live.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { refuseBlocked } from '#modules/social/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { liveLimits } from '#rules/live.ts';
import { enterStream, openAsEditor, partOf } from './find-stream.ts';
import { announceRoom } from './room.ts';

export function sendStreamMessage(
  outer: UserContext,
  { id: cardId, text }: CheckedInput<typeof contract.sendStreamMessage>,
) {
  return transaction(outer, async (ctx) => {
    const { card, stream } = await enterStream(ctx, cardId);
    if (!card.isLive || stream.status === 'past' || !partOf(card).hasChat)
      throw new Problem('chatClosed');
    await refuseBlocked(ctx);

    const authorId = ctx.actor.id;
    const { count, seconds } = liveLimits.messageBurst;
    await lock(ctx.db, `chat of ${authorId}`);
    const { isMuted, recent } = await ctx.db
      .selectNoFrom([
        sql<boolean>`exists (select from stream_mutes where card_id = ${cardId} and person_id = ${authorId})`.as(
          'isMuted',
        ),
        sql<number>`(
          select count(*) from stream_messages where author_id = ${authorId} and sent_at > ${fromNow(ctx.clock, -seconds / 60, 'minutes')}
        )`.as('recent'),
      ])
      .executeTakeFirstOrThrow();
    if (isMuted) throw new Problem('chatMuted');
    if (recent >= count) throw new Problem('chatTooFast');

    const message = await ctx.db
      .insertInto('streamMessages')
      .values({ cardId, authorId, text, sentAt: ctx.clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    await announceRoom(ctx, cardId);
    return message;
  });
}

export function removeStreamMessage(
  outer: UserContext,
  { id: cardId, messageId }: CheckedInput<typeof contract.removeStreamMessage>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { card } = await enterStream(ctx, cardId);
    const { authorId, isRemoved } = found(
      await ctx.db
        .selectFrom('streamMessages')
        .select(['authorId', 'isRemoved'])
        .where('id', '=', messageId)
        .where('cardId', '=', cardId)
        .executeTakeFirst(),
    );
    const isOwn = authorId === ctx.actor.id;
    if (!isOwn && !card.mayEdit) throw new Problem('forbidden');
    if (isRemoved) return;

    await ctx.db
      .updateTable('streamMessages')
      .set({ isRemoved: true, text: '' })
      .where('id', '=', messageId)
      .execute();
    if (!isOwn)
      await recordAudit(ctx, 'stream.message_removed', { personId: authorId, details: { cardId } });
    await announceRoom(ctx, cardId);
  });
}

export function muteInStream(
  outer: UserContext,
  { id: cardId, personId, isMuted }: CheckedInput<typeof contract.muteInStream>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const card = await openAsEditor(ctx, cardId);
    if (personId === card.authorId) throw new Problem('hostNotMutable');
    const person = ctx.db.selectFrom('people').select('id').where('id', '=', personId);
    found(await person.executeTakeFirst());

    const { rows } = await (
      isMuted
        ? sql`insert into stream_mutes values (${cardId}, ${personId}) on conflict do nothing returning card_id`
        : sql`delete from stream_mutes where card_id = ${cardId} and person_id = ${personId} returning card_id`
    ).execute(ctx.db);
    if (rows.length === 0) return;
    await recordAudit(ctx, isMuted ? 'stream.muted' : 'stream.unmuted', {
      personId,
      details: { cardId },
    });
    await announceRoom(ctx, cardId);
  });
}
