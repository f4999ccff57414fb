import { sql } from 'kysely';
import { findFiles } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { prepared } from '#platform/db/kysely.ts';
import { Problem } from '#platform/problem.ts';
import { hasGates } from '#rules/gates.ts';
import { fileUrl } from '#rules/media.ts';
import { isWithheld } from './card-rules.ts';
import { findCard, openCard, type FoundCard } from './find-card.ts';
import { kindOf, recordingOf } from './kinds.ts';
import { actionsFor } from './policy.ts';

async function withFiles(ctx: Context, card: FoundCard) {
  const { attachment, recording } = card.parts;
  const fileId = (attachment ?? recording)?.fileId;
  return {
    ...card,
    file: (fileId && (await findFiles(ctx, [fileId]))[0]) || null,
    captions: (recording?.captions ?? []).map((track) => ({
      ...track,
      url: fileUrl(track.fileId),
    })),
  };
}

/** An article's body is the thing itself. Any other type's describes it. */
const withoutMaterial = (card: FoundCard) => ({
  ...card,
  body: card.cardType === 'article' ? '' : card.body,
  url: null,
  parts: {},
});

const withRecording = async (ctx: Context, card: FoundCard) => ({
  ...card,
  parts: { ...card.parts, recording: await recordingOf(ctx, card) },
});

export async function getCard(ctx: Context, reference: number | string) {
  const card = await openCard(ctx, reference);
  const { authorName, course, hasDraft } = await ctx.db
    .selectFrom('people')
    .modifyFront(prepared)
    .select([
      'name as authorName',
      sql<{ id: number; slug: string; title: string } | null>`(
        select json_build_object('id', id, 'slug', slug, 'title', title) from cards where id = ${card.courseId}
      )`.as('course'),
      sql<boolean>`exists (
        select from card_drafts join cards on cards.id = card_id
        where cards.id = ${card.id} or (course_id = ${card.id} and status = 'published')
      )`.as('hasDraft'),
    ])
    .where('id', '=', card.authorId)
    .executeTakeFirstOrThrow();

  return {
    ...(await withFiles(
      ctx,
      (await isWithheld(ctx, card)) ? withoutMaterial(card) : await withRecording(ctx, card),
    )),
    ...(await kindOf(ctx, card.cardType).describe?.(ctx, card)),
    course,
    hasGates: hasGates(card.terms.gates),
    hasEvaluation: card.terms.gates.evaluation !== null,
    author: { id: card.authorId, name: authorName },
    hasUnpublishedChanges: card.mayEdit && hasDraft && card.publishedAt !== null,
    actions: actionsFor(ctx, card),
  };
}

/** Only by slug, which cannot be guessed, so that nobody can page through what has been made public. */
export async function getPublicCard(ctx: Context, slug: string) {
  const card = await findCard(ctx, slug);
  if (card.slug !== slug || !card.isLive || card.audience !== 'public')
    throw new Problem('cardNotAvailable');
  return withFiles(ctx, card);
}
