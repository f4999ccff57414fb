import { sql, type RawBuilder } from 'kysely';
import { retract } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import { hashToken } from '#platform/tokens.ts';

/** A subquery with a row for each way in which a card reaches a person. `group_id` is null when it was shared with them by name. */
export const standingShares = sql`(
  select card_id, person_id, shared_by, message, shared_at, null::bigint as group_id from personal_shares where withdrawn_at is null
  union all
  select card_id, person_id, shared_by, message, shared_at, group_id
  from card_shares join group_memberships using (group_id) where ended_at is null
)`;

/** It names no group: one notice goes to everyone, and some groups may be private. */
export const cardShared: NotificationKind<{
  cardId: number;
  name: string;
  title: string;
  quote: string;
}> = {
  key: 'cardShared',
  mail: 'daily',
  async stillHolds({ db }, personId, { cardId }) {
    const { rows } = await sql`
      select from ${standingShares} share join cards on cards.id = card_id
      where card_id = ${cardId} and person_id = ${personId} and cards.status = 'published' limit 1
    `.execute(db);
    return rows.length > 0;
  },
};

interface Share {
  cardId: number;
  sharedBy: number;
  message: string;
}

/** It leaves out who was chosen, so that sharing with one group or person after another does not tell anyone twice. */
export const noticeKey = ({ cardId, sharedBy, message }: Share) =>
  `${cardId} ${sharedBy} ${hashToken(message)}`;

/** A subquery for those whom the same notice has reached, in any way that still stands. */
export const toldOf = ({ cardId, sharedBy, message }: Share) => sql<number>`(
  select person_id from ${standingShares} share where card_id = ${cardId} and shared_by = ${sharedBy} and message = ${message}
)`;

/** Call it once the share is gone. Those who have it in another way keep their notice. */
export const retractShare = (ctx: Context, share: Share, from: RawBuilder<number>) =>
  retract(ctx, cardShared, {
    keys: [noticeKey(share)],
    from: sql<number>`(${from} except ${toldOf(share)})`,
  });
