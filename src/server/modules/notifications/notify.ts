import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { NotificationKind } from '#platform/module.ts';
import type { MessageParams } from '#rules/messages.ts';
import { isAmong, type Audience } from './audience.ts';
import { findKind } from './kinds.ts';
import { sendMailJob } from './send-mail.ts';
import type { CalendarEntry } from './tables.ts';
import { announceChange, bulkSize } from './unseen.ts';

interface Notice<Params> {
  /** Names the cause. Nobody is told twice of the same kind and key. */
  key: string | number;
  /** Leavers are passed over, and so is the actor unless `includesActor`. */
  to: Audience;
  includesActor?: boolean;
  /** For the kind's texts. `quote` is shown as someone's own words, and `variant` chooses between texts. */
  params: Params;
  /** The page that it is about. */
  path: string;
  calendar?: CalendarEntry;
}

/** A query for how each person hears of a kind. More conditions can follow it. */
const waysOf = (
  { key, mail, isMandatory, isMailOnly }: Omit<NotificationKind, 'stillHolds' | 'mayReadLink'>,
  to: Audience,
) => sql`
  select person.id as person_id, coalesce(chosen.is_in_inbox, ${!isMailOnly}) as is_in_inbox,
    case
      when person.email is null or (${!isMandatory} and person.id in (select person_id from unsubscribed_people)) then 'off'
      else coalesce(chosen.mail, ${mail})
    end as mail
  from people person
  left join notification_preferences chosen on ${!isMandatory} and chosen.person_id = person.id and chosen.kind = ${key}
  where ${isAmong('person.id', to)} and person.status <> 'left'
`;

/** How many of these people would get a mail of their own at once, and not in a digest. */
export async function countMails(ctx: Context, kind: Parameters<typeof waysOf>[0], to: Audience) {
  const { count } = await ctx.db
    .selectNoFrom(
      sql<number>`(select count(*) from (${waysOf(kind, to)}) ways where mail = 'immediate')`.as(
        'count',
      ),
    )
    .executeTakeFirstOrThrow();
  return count;
}

/**
 * Tells people of something, in the ways that each has chosen. Call it in the transaction of the cause.
 * It makes the same few queries for any number of people.
 */
export async function notify<Params extends MessageParams>(
  ctx: Context,
  kind: NotificationKind<Params>,
  { key, to, includesActor, params, path, calendar }: Notice<NoInfer<Params>>,
): Promise<void> {
  if (!ctx.db.isTransaction)
    throw new Error(`The notice ${kind.key} was sent outside a transaction.`);
  if (!findKind(ctx, kind.key)) throw new Error(`No module lists the notification ${kind.key}.`);
  if (ctx.isSilent) return;
  const now = ctx.clock.now();

  // The update changes nothing. It locks the row, so that two senders of one notice take turns.
  const notice = await ctx.db
    .insertInto('notices')
    .values({
      kind: kind.key,
      key: String(key),
      params: jsonb<MessageParams>(params),
      path,
      calendar: calendar ? jsonb(calendar) : null,
    })
    .onConflict((conflict) => conflict.columns(['kind', 'key']).doUpdateSet({ kind: kind.key }))
    .returning('id')
    .executeTakeFirstOrThrow();

  // A large audience comes in batches, and none may read all that the earlier ones wrote.
  const inThisBatch = Array.isArray(to) ? isAmong('personId', to) : true;
  const { rows } = await sql<{
    count: number;
    hasMail: boolean | null;
    personIds: number[] | null;
  }>`
    with reached as materialized (
      ${waysOf(kind, to)} and person.id is distinct from ${includesActor ? null : ctx.actor.id}
        and not exists (select from notifications where notice_id = ${notice.id} and person_id = person.id and ${inThisBatch})
    ),
    queued as (
      insert into mails (person_id, is_digest, is_bulk, next_attempt_at, created_at)
      select person_id, false, (select count(*) > ${bulkSize} from reached), ${now}, ${now} from reached where mail = 'immediate' order by person_id
      returning id, person_id
    ),
    told as (
      insert into notifications (notice_id, person_id, is_in_inbox, digest, mail_id, created_at)
      select ${notice.id}, person_id, is_in_inbox, case when mail in ('daily', 'weekly') then mail end, queued.id, ${now}
      from reached left join queued using (person_id)
    )
    select count(*), bool_or(mail = 'immediate') as has_mail, to_json((array_agg(person_id))[1:${sql.lit(bulkSize + 1)}]) as person_ids
    from reached
  `.execute(ctx.db);

  await announceChange(ctx, rows[0]?.personIds ?? []);
  if (rows[0]?.hasMail) await enqueue(ctx, sendMailJob, undefined);
}
