import { sql } from 'kysely';
import { peopleChanged } from '#modules/people/api.ts';
import { transaction } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { isMoot } from './kinds.ts';
import { tellApprovers, withdrawRequests } from './requests.ts';

/** Who may decide changes at once. This only moves the notices. */
export const moveNotices: Job<{ requestIds: number[] }> = {
  // Jobs may be queued under this name across an upgrade.
  name: 'gates.move-notices',
  async run(outer, { requestIds }) {
    for (const id of requestIds) await transaction(outer, (ctx) => tellApprovers(ctx, id));
  },
};

export const withdrawMoot: Job = {
  name: 'approvals.withdraw-moot',
  schedule: '35 * * * *',
  async run(outer) {
    await transaction(outer, (ctx) => withdrawRequests(ctx, isMoot(ctx)));
  },
};

export const followPeople = peopleChanged.subscribe({
  name: 'approvals.follow-people',
  inTransaction: true,
  async run(ctx, { personIds, leftIds }) {
    if (leftIds.length > 0) await withdrawRequests(ctx, isAnyOf('personId', leftIds));
    // Any request may have been with someone who has left.
    const requestIds = await idsFrom(
      ctx.db,
      sql`select request.id from approval_requests request join people person on person.id = person_id
        where state = 'pending' and (
          ${isAnyOf('personId', personIds)} or ${isAnyOf('managerId', leftIds)} or approver_ids && ${leftIds}::bigint[]
        )`,
    );
    if (requestIds.length > 0) await enqueue(ctx, moveNotices, { requestIds });
  },
});
