import { sql } from 'kysely';
import type * as contract from '#contract/channels.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { isListedCard } from '#modules/content/api.ts';
import { findGroup } from '#modules/groups/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { cardsCountOf, selectChannels, shownInChannel } from './find-channel.ts';
import { actionsFor } from './policy.ts';

const orders = {
  popular: sql`followers_count desc`,
  name: byName('channel.name'),
  relevant: byName('channel.name'),
  newest: sql`channel.created_at desc`,
};

/**
 * A table of `channel_id` and `score`. Being listed by one of the actor's groups weighs most, then each goal that a channel
 * teaches, then each skill of their role. It starts from those few, so it does not read every channel's cards.
 */
const relevance = (ctx: Context) => sql<{ channelId: number; score: number }>`(
  select channel_id, sum(weight) as score from (
    select channel_id, 4 as weight, null as skill_id from channel_groups join group_memberships using (group_id)
    where person_id = ${ctx.actor.id} and ended_at is null
    union
    select channel_id, weight, skill_id from (
      select skill_id, 2 as weight from learning_goals where person_id = ${ctx.actor.id}
      union all
      select skill_id, 1 from job_role_skills join people on job_role_id = role_id where people.id = ${ctx.actor.id}
    ) wanted
    join card_skills using (skill_id) join channel_cards using (card_id) join cards card on card.id = card_id
    where ${isListedCard(ctx)}
  ) reasons group by channel_id
)`;

export async function listChannels(
  ctx: Context,
  { filter, id, q, sort, ...paging }: CheckedInput<typeof contract.listChannels>,
) {
  if (id === undefined && ['group', 'skill', 'curator'].includes(filter))
    throw invalidField('id', 'required');
  if (id && filter === 'group') await findGroup(ctx, id, 'read');

  const conditions = {
    all: sql<boolean>`true`,
    following: sql<boolean>`own.role is not null`,
    curating: sql<boolean>`own.role = 'curator'`,
    suggested: sql<boolean>`own.role is null and not channel.is_private and exists (select from ${shownInChannel(ctx)})`,
    group: sql<boolean>`channel.id in (select channel_id from channel_groups where group_id = ${id})`,
    skill: sql<boolean>`exists (select from ${shownInChannel(ctx)} and card.id in (select card_id from card_skills where skill_id = ${id}))`,
    curator: sql<boolean>`channel.id in (select channel_id from channel_members where person_id = ${id} and role = 'curator')`,
  };
  let query = selectChannels(ctx)
    .select(cardsCountOf(ctx))
    .where(conditions[filter])
    .where(matchesSearch('channel.search', q));
  if (q) query = query.orderBy(matchesTitle('channel.search', q), 'desc');

  const { items, total } = await pageFrom(
    query
      .$if(filter === 'suggested' || sort === 'relevant', (ranked) =>
        ranked
          .leftJoin(relevance(ctx).as('relevance'), 'relevance.channelId', 'channel.id')
          .orderBy(sql`relevance.score desc nulls last`),
      )
      .orderBy(orders[sort])
      .orderBy('channel.id'),
    paging,
  );
  return { total, items: items.map((item) => ({ ...item, actions: actionsFor(ctx, item) })) };
}
