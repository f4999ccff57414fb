import { sql } from 'kysely';
import { cardTerms } from '#contract/card-terms.ts';
import type { CardSummary } from '#contract/content.ts';
import type { Context } from '#platform/context.ts';
import { prepared } from '#platform/db/kysely.ts';
import { preparedQuery } from '#platform/db/prepared-query.ts';
import { found, Problem } from '#platform/problem.ts';
import { idOrSlug } from '#platform/slug.ts';
import type { CardType } from '#rules/cards.ts';
import { kindOf } from './kinds.ts';
import { isVisibleCard, mayEdit } from './policy.ts';

/** What lists show of `cards as card`, as one value, for any module's query to select. */
export const cardSummary = sql<CardSummary>`json_build_object(
  'id', card.id, 'slug', card.slug, 'card_type', card.card_type, 'status', card.status, 'title', card.title,
  'summary', card.summary, 'duration_minutes', card.duration_minutes,
  'language', card.language, 'provider', card.provider, 'cover', card.cover,
  'is_paid', card.terms @> '{"pricing": {"plan": "paid"}}',
  'skills', (
    select coalesce(json_agg(json_build_object('id', skills.id, 'name', skills.name, 'level', level) order by skills.name), '[]')
    from card_skills join skills on skills.id = skill_id where card_id = card.id
  )
)`;

const selectCard = preparedQuery<ReturnType<typeof idOrSlug>>()((db, param) =>
  db
    .selectFrom('cards as card')
    .modifyFront(prepared)
    .leftJoin('cards as own', 'own.id', 'card.courseId')
    .select([
      cardSummary.as('shown'),
      sql<boolean>`card.status = 'published' and coalesce(own.status, 'published') = 'published'`.as(
        'isLive',
      ),
      sql<boolean>`'deleted' in (card.status, coalesce(own.status, ''))`.as('isDeleted'),
      sql<boolean>`coalesce(own.terms, card.terms) @> '{"pricing": {"plan": "paid"}}'`.as('isPaid'),
      'card.courseId',
      'card.hasOwnSummary',
      'card.body',
      'card.url',
      'card.parts',
      'card.terms',
      'card.audience',
      'card.archiveOn',
      'card.authorId',
      'card.isRecordOnly',
      'card.version',
      'card.publishedVersion',
      'card.publishedAt',
    ])
    .where(sql<boolean>`card.id = ${param('id')} or card.slug = ${param('slug')}`),
);

/** A card by id or by slug, whoever is asking. */
export async function findCard(ctx: Context, reference: number | string) {
  const [row] = await selectCard(ctx.db, idOrSlug(reference));
  const { shown, terms, ...rest } = found(row, 'cardNotAvailable');
  return {
    ...shown,
    ...rest,
    terms: cardTerms.parse(terms),
    mayEdit: !rest.isRecordOnly && mayEdit(ctx, rest),
  };
}

/** `isLive` says that it can be taken now: it is published, and so is its course if it has one. `isDeleted` looks at both too, and a lesson `isPaid` if its course is. */
export type FoundCard = Awaited<ReturnType<typeof findCard>>;

export async function mayOpenCard(ctx: Context, card: FoundCard) {
  const { id, isLive, audience, courseId } = card;
  // The usual case needs no query, and this one takes longer to plan than most do to run.
  if (card.mayEdit || (isLive && audience !== 'chosen' && !courseId)) return true;
  const query = ctx.db.selectFrom('cards as card').select('id').where('id', '=', id);
  return (await query.where(isVisibleCard(ctx)).executeTakeFirst()) !== undefined;
}

/** A card that the actor may open, and that is of one of these types if any are named. */
export async function openCard(ctx: Context, reference: number | string, ...types: CardType[]) {
  const card = await findCard(ctx, reference);
  if (!(await mayOpenCard(ctx, card))) {
    if (!card.isLive) throw new Problem('cardNotAvailable');
    throw new Problem(
      card.cardType === 'external_course' ? 'externalCardNoAccess' : 'cardNoAccess',
    );
  }
  if (types.length > 0 && !types.includes(card.cardType)) throw new Problem('cardNotAvailable');
  const { id, courseId } = card;
  if (courseId && !card.mayEdit) await kindOf(ctx, 'course').admitToLesson?.(ctx, { id, courseId });
  return card;
}

/** As `openCard`, for one that the actor may edit. */
export async function findEditableCard(
  ctx: Context,
  reference: number | string,
  ...types: CardType[]
) {
  const card = await openCard(ctx, reference, ...types);
  if (!card.mayEdit) throw new Problem('forbidden');
  return card;
}

/** As `findEditableCard`, and makes other changes to the card wait until this transaction ends. */
export async function lockCard(ctx: Context, id: number) {
  // Not `for update`, which would also hold up every learner's enrolment in it.
  await ctx.db.selectFrom('cards').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  return findEditableCard(ctx, id);
}
