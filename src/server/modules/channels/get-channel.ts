import { sql } from 'kysely';
import type { Channel } from '#contract/channels.ts';
import type { Context } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { cardsCountOf, findChannel, shownInChannel } from './find-channel.ts';
import { curatorsOf } from './policy.ts';
import { selectEntries } from './read-entries.ts';

export async function getChannel(ctx: Context, reference: number | string) {
  const channel = await findChannel(ctx, reference);
  const shown = sql`(select card.id from ${shownInChannel(ctx)})`;

  const figures = await ctx.db
    .selectFrom('channels as channel')
    .select(cardsCountOf(ctx))
    .select([
      sql<Channel['curators']>`(
        select coalesce(json_agg(json_build_object('id', id, 'name', name, 'job_title', job_title) order by ${byName('name')}), '[]')
        from people where id in ${curatorsOf(channel.id)}
      )`.as('curators'),
      sql<Channel['topContributors']>`(
        select coalesce(json_agg(top), '[]') from (
          select people.id, people.name, count(*) as cards_count from channel_entries entry join people on people.id = submitted_by
          where entry.channel_id = channel.id and state = 'approved' and people.status <> 'left' and entry.card_id in ${shown}
          group by people.id order by count(*) desc, people.id limit 5
        ) top
      )`.as('topContributors'),
      sql<Channel['skills']>`(
        select coalesce(json_agg(top), '[]') from (
          select skills.id, skills.name from card_skills join skills on skills.id = skill_id
          where card_id in ${shown} and retired_at is null
          group by skills.id order by count(*) desc, skills.name limit 10
        ) top
      )`.as('skills'),
    ])
    .where('channel.id', '=', channel.id)
    .executeTakeFirstOrThrow();

  const waiting = channel.actions.includes('manage')
    ? await selectEntries(ctx)
        .select(sql<number>`count(*)`.as('count'))
        .where('entry.channelId', '=', channel.id)
        .where('entry.state', '=', 'waiting')
        .executeTakeFirst()
    : undefined;
  return { ...channel, ...figures, waitingCount: waiting?.count ?? null };
}
