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

  const isOptional = !kind.isMandatory;
  const { rows } = await sql<{
    count: number;
    hasMail: boolean | null;
    personIds: number[] | null;
  }>`
    with reached as materialized (
      select person.id as person_id, coalesce(chosen.is_in_inbox, ${!kind.isMailOnly}) as is_in_inbox,
        case
          when person.email is null or (${isOptional} and person.id in (select person_id from unsubscribed_people)) then 'off'
          else coalesce(chosen.mail, ${kind.mail})
        end as mail
      from people person
      left join notification_preferences chosen on ${isOptional} and chosen.person_id = person.id and chosen.kind = ${kind.key}
      where ${isAmong('person.id', to)}
        and person.status <> 'left' and person.id is distinct from ${includesActor ? null : ctx.actor.id}
        and not exists (select from notifications where notice_id = ${notice.id} and person_id = person.id)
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
