import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import { transaction } from '#platform/context.ts';
import { inputRows, lock } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { readerColumns } from './readers.ts';
import { sendMailJob } from './send-mail.ts';

const digestTime = '08:00';

/** When the latest daily and weekly digests fell due in a zone. A week's is due on Monday. */
function latestDigests(now: Date, zone: string) {
  const today = Temporal.Instant.fromEpochMilliseconds(now.getTime())
    .toZonedDateTimeISO(zone)
    .toPlainDate();
  const on = (day: Temporal.PlainDate) =>
    new Date(day.toZonedDateTime({ timeZone: zone, plainTime: digestTime }).epochMilliseconds);
  const day = on(today) <= now ? today : today.subtract({ days: 1 });
  return { zone, daily: on(day), weekly: on(day.subtract({ days: day.dayOfWeek - 1 })) };
}

/** Works from what is waiting and not from the time of its last run, so a missed run only delays a digest. */
export const gatherDigests: Job = {
  name: 'notifications.gather-digests',
  schedule: '*/15 * * * *',
  run: (outer) =>
    transaction(outer, async (ctx) => {
      await lock(ctx.db, 'digests');
      const now = ctx.clock.now();
      const [, zone] = await readerColumns(ctx);
      const zones = await ctx.db
        .selectFrom('notifications')
        .innerJoin('people as person', 'person.id', 'personId')
        .select(zone)
        .distinct()
        .where('digest', 'is not', null)
        .execute();
      if (zones.length === 0) return;

      const times = inputRows(
        zones.map(({ timeZone }) => latestDigests(now, timeZone)),
        { zone: 'text', daily: 'timestamptz', weekly: 'timestamptz' },
      );
      // What someone has already seen in their inbox is left out.
      await sql`
        with due as (
          select item.id, item.person_id, item.seen_at is null as is_news
          from notifications item join people person on person.id = item.person_id
          join ${times} on input.zone = ${zone.expression}
          where item.digest is not null and item.created_at < case item.digest when 'daily' then input.daily else input.weekly end
        ),
        queued as (
          insert into mails (person_id, is_digest, is_bulk, next_attempt_at, created_at)
          select person_id, true, true, ${now}, ${now} from due where is_news group by person_id
          returning id, person_id
        )
        update notifications set digest = null, mail_id = queued.id
        from due left join queued on queued.person_id = due.person_id and due.is_news
        where notifications.id = due.id
      `.execute(ctx.db);
      await enqueue(ctx, sendMailJob, undefined);
    }),
};
