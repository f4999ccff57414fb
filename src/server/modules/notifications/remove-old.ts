import { sql } from 'kysely';
import { fromNow } from '#platform/clock.ts';
import type { Job } from '#platform/module.ts';

const keptForDays = { mails: 30, notifications: 180 };

export const removeOld: Job = {
  name: 'notifications.remove-old',
  schedule: '23 3 * * *',
  async run({ db, clock }) {
    await db
      .deleteFrom('mails')
      .where('state', '<>', 'queued')
      .where('createdAt', '<', fromNow(clock, -keptForDays.mails, 'days'))
      .execute();
    await db
      .deleteFrom('notifications')
      .where('createdAt', '<', fromNow(clock, -keptForDays.notifications, 'days'))
      .execute();
    // A notice that is locked is being sent to someone at this moment.
    await sql`
      delete from notices where id in (
        select id from notices where not exists (select from notifications where notice_id = notices.id) for update skip locked
      )
    `.execute(db);
  },
};
