import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skill-tags.ts';
import { recordAudit } from '#modules/audit/api.ts';
import {
  cardSummary,
  isGradedFor,
  mightBeGraded,
  lockCard,
  openCard,
  setTagsConfirmed,
  skillsVerifiedFor,
  type FoundCard,
} from '#modules/content/api.ts';
import { can, transaction, type Context, type UserContext } from '#platform/context.ts';
import { byName, namedOrNull, pageWithCount } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { lockLearningIn } from './locks.ts';
import { isInOwnName } from './progress.ts';
import { verifyEvidence } from './verify-skills.ts';

const hasWaitingTag = sql<boolean>`exists (select from card_skills where card_id = card.id and confirmed_by is null)`;

const selectTagged = (ctx: Context) =>
  ctx.db
    .selectFrom('cards as card')
    .innerJoin('people as author', 'author.id', 'card.authorId')
    .select([
      cardSummary.as('card'),
      namedOrNull('author').$notNull().as('author'),
      sql<boolean>`case when ${mightBeGraded(ctx)} then ${isGradedFor(ctx, null)} else false end`.as(
        'isGraded',
      ),
      sql<contract.TaggedCard['confirmation']>`(
        select json_build_object('by', ${namedOrNull('curator')}, 'at', confirmed_at)
        from card_skills join people curator on curator.id = confirmed_by
        where card_id = card.id and not ${hasWaitingTag} order by confirmed_at desc limit 1
      )`.as('confirmation'),
    ]);

function withActions<Row extends Pick<contract.TaggedCard, 'card' | 'confirmation'>>(
  ctx: Context,
  row: Row,
) {
  const isCurator = can(ctx, 'MANAGE_CONTENT') && isInOwnName(ctx);
  const actions: contract.TaggedCard['actions'] = [];
  if (isCurator && row.confirmation) actions.push('withdraw');
  else if (isCurator && row.card.status === 'published' && row.card.skills.length > 0)
    actions.push('confirm');
  return { ...row, actions };
}

export async function getSkillTags(ctx: UserContext, { id }: { id: number }) {
  const { skills } = await openCard(ctx, id);
  const { verifiedIds, ...row } = await selectTagged(ctx)
    .select(skillsVerifiedFor(ctx, ctx.actor.id).as('verifiedIds'))
    .where('card.id', '=', id)
    .executeTakeFirstOrThrow();
  const verifies = skills.length > 0 && verifiedIds.length === skills.length;
  return { ...withActions(ctx, row), verifies };
}

export async function listSkillTags(
  ctx: UserContext,
  { q, show, ...paging }: CheckedInput<typeof contract.listSkillTags>,
) {
  let query = selectTagged(ctx)
    .where('card.status', '=', 'published')
    .where(sql<boolean>`exists (select from card_skills where card_id = card.id)`)
    .where(matchesSearch('card.search', q))
    .orderBy('isGraded', 'desc')
    .orderBy(byName('card.title'))
    .orderBy('card.id');
  if (show) query = query.where(hasWaitingTag, '=', show === 'waiting');
  const { items, total } = await pageWithCount(query, paging);
  return { total, items: items.map((row) => withActions(ctx, row)) };
}

/** Those who completed the card earlier follow the change. */
async function changeTags(ctx: UserContext, { id, title }: FoundCard, isConfirmed: boolean) {
  await lockLearningIn(ctx, id);
  await setTagsConfirmed(ctx, id, isConfirmed ? ctx.actor.id : null);
  await verifyEvidence(ctx, id, { dropsOlder: !isConfirmed });
  await recordAudit(ctx, isConfirmed ? 'card.skills_confirmed' : 'card.skills_unconfirmed', {
    details: { cardId: id },
    personal: { title },
  });
}

const listed = (tags: { id: number; level: number }[]) =>
  tags
    .map(({ id, level }) => `${id}:${level}`)
    .toSorted()
    .join();

export function confirmSkillTags(
  outer: UserContext,
  { id, skills }: CheckedInput<typeof contract.confirmSkillTags>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const card = await lockCard(ctx, id);
    if (card.status !== 'published') throw new Problem('cardNotPublished');
    if (listed(card.skills) !== listed(skills)) throw new Problem('skillTagsChanged');
    await changeTags(ctx, card, true);
  });
}

export const withdrawSkillTags = (outer: UserContext, { id }: { id: number }) =>
  transaction(outer, async (ctx) => changeTags(ctx, await lockCard(ctx, id), false));
