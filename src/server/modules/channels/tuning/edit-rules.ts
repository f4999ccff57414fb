import { sql } from 'kysely';
import type * as contract from '#contract/channel-content.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { isListedCard } from '#modules/content/api.ts';
import { checkSkills } from '#modules/skills/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { enqueue } from '#platform/jobs.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { channelLimits } from '#rules/channels.ts';
import { changeChannel, findChannel } from '../find-channel.ts';
import { ruleName } from '../read-entries.ts';
import { bringIn, findRule, selectMatches, type FoundRule } from './apply-rules.ts';
import { readFeed } from './read-feeds.ts';

type NewRule = CheckedInput<typeof contract.addChannelRule>;
type OneRule = { id: number; ruleId: number };

export async function listChannelRules(ctx: Context, { id }: { id: number }) {
  await findChannel(ctx, id, 'manage');
  const rules = await ctx.db
    .selectFrom('channelRules as rule')
    .selectAll()
    .select([
      ruleName.as('name'),
      sql<number>`(
        select count(*) from channel_entries entry left join cards card on card.id = entry.card_id
        where rule_id = rule.id and (entry.card_id is null or ${isListedCard(ctx)})
      )`.as('broughtCount'),
    ])
    .where('channelId', '=', id)
    .orderBy('id')
    .execute();
  return {
    total: rules.length,
    items: rules.map(({ value, isReading, readAt, lastResult, lastFailure, ...rule }) => ({
      ...rule,
      feed:
        rule.kind === 'feed'
          ? { url: value, isReading, readAt, result: lastResult, failure: lastFailure }
          : null,
    })),
  };
}

async function checkSubject(ctx: Context, { kind, skillId, provider, url }: NewRule) {
  if (kind === 'skill') {
    if (!skillId) throw invalidField('skillId', 'required');
    await checkSkills(ctx, 'skillId', [skillId]);
    return { skillId, value: '' };
  }
  if (kind === 'provider') {
    if (!provider) throw invalidField('provider', 'required');
    return { skillId: null, value: provider };
  }
  if (!url) throw invalidField('url', 'required');
  if (!can(ctx, 'CREATE_CONTENT')) throw new Problem('rssNeedsAuthor');
  const address = new URL(url);
  if (address.username || address.password) throw new Problem('outgoingBadAddress');
  address.hash = '';
  return { skillId: null, value: address.href };
}

export function addChannelRule(outer: UserContext, input: NewRule) {
  const { id: channelId, kind, postsDirectly } = input;
  return changeChannel(outer, channelId, 'manage', async (ctx, { name }) => {
    const subject = await checkSubject(ctx, input);
    const others = await ctx.db
      .selectFrom('channelRules')
      .select(['kind', 'skillId', 'value'])
      .where('channelId', '=', channelId)
      .execute();
    const keyOf = (rule: (typeof others)[number]) =>
      `${rule.kind} ${rule.skillId} ${rule.kind === 'feed' ? rule.value : rule.value.toLowerCase()}`;
    if (others.map(keyOf).includes(keyOf({ kind, ...subject })))
      throw new Problem('channelHasRule');
    if (others.length >= channelLimits.rules)
      throw new Problem('tooManyChannelRules', { max: channelLimits.rules });

    const { id } = await ctx.db
      .insertInto('channelRules')
      .values({
        ...subject,
        channelId,
        kind,
        postsDirectly,
        createdBy: ctx.actor.id,
        createdAt: ctx.clock.now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await recordAudit(ctx, 'channel.rule_added', {
      details: { channelId, kind },
      personal: { name },
    });

    const rule = found(await findRule(ctx, id));
    if (kind === 'feed') await queueReading(ctx, rule);
    if (kind === 'feed' || !input.includesEarlier) return { id, broughtCount: 0 };

    const earlier = await selectMatches(ctx)
      .where('rule.id', '=', id)
      .orderBy('card.publishedAt', 'desc')
      .orderBy('card.id', 'desc')
      .limit(channelLimits.earlierCards)
      .execute();
    const finds = earlier.map(({ cardId }) => ({ cardId })).toReversed();
    await bringIn(ctx, rule, finds, true);
    return { id, broughtCount: finds.length };
  });
}

async function queueReading(ctx: Context, { id, kind, isReading }: FoundRule): Promise<void> {
  if (kind !== 'feed') throw new Problem('notFound');
  if (isReading) return;
  await ctx.db.updateTable('channelRules').set({ isReading: true }).where('id', '=', id).execute();
  await enqueue(ctx, readFeed, { ruleId: id });
}

const changeRule = (
  outer: Context,
  { id, ruleId }: OneRule,
  change: (ctx: Context, rule: FoundRule) => Promise<unknown>,
) =>
  changeChannel(outer, id, 'manage', async (ctx) => {
    const rule = await findRule(ctx, ruleId);
    await change(ctx, found(rule?.channelId === id ? rule : undefined));
  });

export const readChannelFeed = (ctx: Context, input: OneRule) =>
  changeRule(ctx, input, queueReading);

export const updateChannelRule = (outer: Context, input: OneRule & { postsDirectly: boolean }) =>
  changeRule(outer, input, ({ db }, { id }) =>
    db
      .updateTable('channelRules')
      .set({ postsDirectly: input.postsDirectly })
      .where('id', '=', id)
      .execute(),
  );

export const deleteChannelRule = (outer: Context, input: OneRule) =>
  changeRule(outer, input, async ({ db }, { id }) => {
    await db
      .deleteFrom('channelEntries')
      .where('ruleId', '=', id)
      .where('state', '=', 'waiting')
      .execute();
    await db.deleteFrom('channelRules').where('id', '=', id).execute();
  });
