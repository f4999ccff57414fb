import { placeLegalHold } from '#modules/privacy/api.ts';
import type { Context } from '#platform/context.ts';
import { daysAgo } from './sample.ts';

export async function fillPrivacy(now: Context): Promise<void> {
  const { id } = await now.db
    .selectFrom('people')
    .select('id')
    .where('status', '=', 'left')
    .orderBy('id')
    .executeTakeFirstOrThrow();
  await placeLegalHold(daysAgo(now, 30), {
    id,
    reason: 'Training records are evidence in insurance claim 4471.',
  });
}
