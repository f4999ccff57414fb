import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/mentors.ts';
import type { UserContext } from '#platform/context.ts';
import { invalidField } from '#platform/problem.ts';
import { getSetup, type Setup } from './setup.ts';

/** Only topics that are still offered. */
export async function readInterests({ db, actor }: UserContext, { lists }: Setup) {
  const { topicIds = [], languages = [] } =
    (await db
      .selectFrom('menteeInterests')
      .select(['languages', sql<number[]>`to_json(topic_ids)`.as('topicIds')])
      .where('personId', '=', actor.id)
      .executeTakeFirst()) ?? {};
  const offered = lists.topics.map(({ id }) => id);
  return { topics: offered.filter((id) => topicIds.includes(id)), languages };
}

export async function saveInterests(
  ctx: UserContext,
  { topics: topicIds, languages }: CheckedInput<typeof contract.saveMenteeInterests>,
): Promise<void> {
  const { lists } = await getSetup(ctx);
  if (!topicIds.every((id) => lists.topics.some((topic) => topic.id === id)))
    throw invalidField('topics', 'unknownItem');
  await ctx.db
    .insertInto('menteeInterests')
    .values({ personId: ctx.actor.id, topicIds, languages })
    .onConflict((conflict) => conflict.column('personId').doUpdateSet({ topicIds, languages }))
    .execute();
}
