import { sql, type Insertable, type RawBuilder } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { idsFrom } from '#platform/db/sql.ts';
import { shorten } from '#platform/rich-text.ts';
import { paths } from '#rules/paths.ts';
import { thoseAsked } from './approvers.ts';
import { findKind } from './kinds.ts';
import { approvalAsked, quoteLength } from './notices.ts';

/** The caller holds the person's learning lock. */
export async function addRequest(
  ctx: Context,
  request: Omit<Insertable<Tables['approvalRequests']>, 'requestedAt'>,
): Promise<number> {
  const { personId, cardId, gate } = request;
  const { id } = await ctx.db
    .insertInto('approvalRequests')
    .values({ ...request, requestedAt: ctx.clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordAudit(ctx, 'approval.requested', {
    personId,
    details: { cardId, gate, requestId: id },
  });
  await tellApprovers(ctx, id);
  return id;
}

/** Puts a waiting request before those who now have it, and takes it from any who no longer do. */
export async function tellApprovers(ctx: Context, id: number): Promise<void> {
  const request = await ctx.db
    .selectFrom('approvalRequests as request')
    .innerJoin('people as person', 'person.id', 'personId')
    .innerJoin('cards', 'cards.id', 'cardId')
    .select(['gate', 'message', 'untilDay', 'person.name', 'title'])
    .where('request.id', '=', id)
    .where('state', '=', 'pending')
    // So that a decision at this moment cannot leave a notice behind.
    .forShare('request')
    .executeTakeFirst();
  if (!request) return;

  const { gate, message, untilDay, name, title } = request;
  const askedIds = await idsFrom(
    ctx.db,
    sql`select unnest(array${thoseAsked(ctx, findKind(ctx, gate))}) from approval_requests request where request.id = ${id}`,
  );
  const others = sql`(
    select person_id from notifications join notices on notices.id = notice_id
    where kind = ${approvalAsked.key} and key = ${String(id)} and person_id <> all(${askedIds}::bigint[])
  )`;
  await retract(ctx, approvalAsked, { keys: [id], from: others });
  await notify(ctx, approvalAsked, {
    key: id,
    to: askedIds,
    // An instructor who marks attendance may be the approver too.
    includesActor: true,
    params: {
      variant: gate,
      name,
      title,
      untilDay: untilDay ?? '',
      quote: shorten(message, quoteLength),
    },
    path: paths.approvals,
  });
}

/** Ends the waiting rows of `approval_requests as request` that meet a condition, and returns their ids. */
export async function withdrawRequests(ctx: Context, condition: RawBuilder<unknown>) {
  const ids = await idsFrom(
    ctx.db,
    sql`update approval_requests request set state = 'withdrawn' where state = 'pending' and ${condition} returning id`,
  );
  if (ids.length > 0) await retract(ctx, approvalAsked, { keys: ids });
  return ids;
}
