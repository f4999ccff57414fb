import { sql } from 'kysely';
import { cardChanged, isListedForAll } from '#modules/content/api.ts';
import { isFeatureEnabled } from '#modules/org/api.ts';
import { skillsMerged } from '#modules/skills/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { lockChannel } from '../find-channel.ts';
import { retractFromShutOut, tellOfRules, type NamedChannel } from '../notices.ts';
import { curatorsOf } from '../policy.ts';
import { entryColumns, postEntry } from '../post-entry.ts';

/** A rule with its channel. Its `authorId` is its maker while they are a curator, and then another curator. */
export const findRule = ({ db }: Context, id: number) =>
  db
    .selectFrom('channelRules as rule')
    .innerJoin('channels as channel', 'channel.id', 'rule.channelId')
    .selectAll('rule')
    .select([
      sql<NamedChannel>`json_build_object('id', channel.id, 'slug', channel.slug, 'name', channel.name)`.as(
        'channel',
      ),
      sql<number>`coalesce((
        select person_id from ${curatorsOf(sql`channel.id`)} curator order by person_id <> rule.created_by, person_id limit 1
      ), rule.created_by)`.as('authorId'),
    ])
    .where('rule.id', '=', id)
    .executeTakeFirst();

export type FoundRule = NonNullable<Awaited<ReturnType<typeof findRule>>>;

/** Queues or posts what a rule has found, oldest first. Followers are not told of a backlog. The channel must be locked. */
export async function bringIn(
  ctx: Context,
  rule: FoundRule,
  finds: { cardId: number | null; itemId?: number }[],
  isBacklog: boolean,
): Promise<void> {
  if (finds.length === 0) return;
  const { channel, authorId } = rule;
  const shared = { channelId: channel.id, ruleId: rule.id, submittedAt: ctx.clock.now() };
  const entries = await ctx.db
    .insertInto('channelEntries')
    .values(finds.map((find) => ({ ...find, ...shared, state: 'waiting' as const })))
    .returning(entryColumns)
    .execute();
  if (!rule.postsDirectly) return tellOfRules(ctx, channel, 'waiting');

  const byRule = { ...ctx, actor: { ...ctx.actor, id: null } };
  for (const entry of entries)
    await postEntry(byRule, channel, entry, { authorId, isQuiet: isBacklog });
}

/** Each rule with each card that it takes and that its channel has not met. Rules take only what is open to everyone. */
export const selectMatches = ({ db }: Context) =>
  db
    .selectFrom(['channelRules as rule', 'cards as card'])
    .select(['rule.id as ruleId', 'rule.channelId', 'card.id as cardId'])
    .where(
      sql<boolean>`${isListedForAll} and (
        rule.kind = 'provider' and lower(card.provider) = lower(rule.value)
        or exists (select from card_skills where skill_id = rule.skill_id and card_id = card.id)
      )
      and not exists (select from channel_entries where channel_id = rule.channel_id and card_id = card.id)
      and not exists (
        select from channel_entries join rss_items item on item.id = item_id where channel_id = rule.channel_id and item.url = card.url
      )`,
    );

export const matchCard: Job<{ cardId: number }> = {
  name: 'channels.match-card',
  async run(outer, { cardId }) {
    const matchesIn = (ctx: Context) => selectMatches(ctx).where('card.id', '=', cardId);
    const channelIds = (await matchesIn(outer).execute()).map(({ channelId }) => channelId);
    for (const channelId of new Set(channelIds)) {
      await transaction(outer, async (ctx) => {
        await lockChannel(ctx, channelId);
        const match = await matchesIn(ctx)
          .where('rule.channelId', '=', channelId)
          .orderBy('rule.postsDirectly', 'desc')
          .orderBy('rule.id')
          .executeTakeFirst();
        const rule = match && (await findRule(ctx, match.ruleId));
        if (rule) await bringIn(ctx, rule, [{ cardId }], false);
      });
    }
  },
};

/** Posting is left to a job, so that publishing a card never waits for a channel. */
export const followCards = cardChanged.subscribe({
  name: 'channels.follow-cards',
  inTransaction: true,
  async run(ctx, { cardId }) {
    const { isWanted, isNarrowed } = await ctx.db
      .selectNoFrom((eb) => [
        eb.exists(selectMatches(ctx).where('card.id', '=', cardId)).as('isWanted'),
        sql<boolean>`exists (
          select from channel_entries join cards on cards.id = card_id
          where card_id = ${cardId} and (status <> 'published' or audience = 'chosen')
        )`.as('isNarrowed'),
      ])
      .executeTakeFirstOrThrow();
    if (isNarrowed) await retractFromShutOut(ctx, cardId);
    if (isWanted && (await isFeatureEnabled(ctx, 'channels')))
      await enqueue(ctx, matchCard, { cardId });
  },
});

/** Where a channel has a rule for both skills, that of the skill which is kept stays. */
export const followSkills = skillsMerged.subscribe({
  name: 'channels.merge-skills',
  inTransaction: true,
  async run({ db }, { fromId, intoId }) {
    const twins = sql`select old.id as old_id, kept.id as kept_id from channel_rules old join channel_rules kept using (channel_id)
      where old.skill_id = ${fromId} and kept.skill_id = ${intoId}`;
    await sql`update channel_entries set rule_id = kept_id from (${twins}) twins where rule_id = old_id`.execute(
      db,
    );
    await sql`delete from channel_rules where id in (select old_id from (${twins}) twins)`.execute(
      db,
    );
    await db
      .updateTable('channelRules')
      .set({ skillId: intoId })
      .where('skillId', '=', fromId)
      .execute();
  },
});
