import type { CheckedInput } from '#contract/endpoint.ts';
import {
  scimLogDays,
  type listScimLog,
  type ScimEvent,
  type ScimRefusal,
} from '#contract/provisioning.ts';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { contains, jsonb, pageFrom } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';

interface Entry {
  subject: string | undefined;
  joinedCount?: number;
  leftCount?: number;
  refusal?: ScimRefusal;
}

export async function writeLog(ctx: Context, event: ScimEvent, { refusal, ...entry }: Entry) {
  await ctx.db
    .insertInto('scimLog')
    .values({
      ...entry,
      event,
      at: ctx.clock.now(),
      tokenId: ctx.actor.token?.id,
      refusal: refusal && jsonb(refusal),
    })
    .execute();
}

export function listLog({ db }: Context, { q, show, ...paging }: CheckedInput<typeof listScimLog>) {
  let query = db
    .selectFrom('scimLog as entry')
    .leftJoin('apiTokens as token', 'token.id', 'entry.tokenId')
    .select(['entry.id', 'at', 'event', 'subject', 'joinedCount', 'leftCount', 'refusal'])
    .select('token.name as tokenName')
    .orderBy('entry.id', 'desc');
  if (show) query = query.where('event', show === 'refusals' ? '=' : '<>', 'refused');
  if (q) query = query.where(contains('subject', q));
  return pageFrom(query, paging);
}

export const removeOldLog: Job = {
  name: 'provisioning.remove-old-log',
  schedule: '41 3 * * *',
  async run({ db, clock }) {
    await db
      .deleteFrom('scimLog')
      .where('at', '<', fromNow(clock, -scimLogDays, 'days'))
      .execute();
  },
};
