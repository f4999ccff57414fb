import type { CardFields, Release } from '#contract/authoring.ts';
import type { MediaFile } from '#contract/media.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { orgToday } from '#modules/org/api.ts';
import type { UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { checkAudienceForPublishing } from './audience.ts';
import { cardRulesOf } from './card-rules.ts';
import { setStatus } from './change-status.ts';
import { cardChanged, retrainingPublished } from './events.ts';
import { lockCard, type FoundCard } from './find-card.ts';
import { kindOf } from './kinds.ts';
import { prepareFields } from './prepare-fields.ts';
import { findSavedFields } from './saved-fields.ts';
import { isAsPublished, keepDraft, showFields } from './write-card.ts';

/** Publishes a card as it was last saved. Call it in a transaction. A course does this to each of its lessons. */
export async function publishSaved(ctx: UserContext, id: number, release: Release): Promise<void> {
  const card = await lockCard(ctx, id);
  const { fields, files } = await prepareFields(ctx, card, found(await findSavedFields(ctx, id)));
  await publishFields(ctx, card, fields, files, release);
}

/** Freezes prepared fields as the card's next version. */
export async function publishFields(
  ctx: UserContext,
  card: FoundCard,
  fields: CardFields,
  files: MediaFile[],
  release: Release,
): Promise<void> {
  const { id: cardId } = card;
  if (fields.archiveOn && fields.archiveOn <= (await orgToday(ctx)))
    throw invalidField('archiveOn', 'dateNotAfterToday');
  await checkAudienceForPublishing(ctx, fields);
  const blocked = files.find(({ availability }) => availability === 'blocked');
  if (blocked) throw new Problem('cardFileBlocked', { name: blocked.name });
  const waiting = files.find(({ availability }) => availability === 'processing');
  // Only a card that stands alone, and that nobody is taking yet, can be left to publish itself.
  if (waiting && (card.publishedAt || card.courseId || card.cardType === 'course'))
    throw new Problem('cardFileProcessing', { name: waiting.name });

  await kindOf(ctx, card.cardType).publish?.(ctx, cardId, fields, release);
  for (const rule of cardRulesOf(ctx)) await rule.publish?.(ctx, card, fields);
  await showFields(ctx, cardId, fields);
  if (waiting) {
    await keepDraft(ctx, cardId, fields);
    return setStatus(ctx, card, 'processing');
  }

  const isRetraining = release.change === 'retraining' && card.publishedAt !== null;
  // A course has a new version whenever it is published, because its lessons may have changed.
  const isNew =
    isRetraining || card.cardType === 'course' || !(await isAsPublished(ctx, cardId, fields));
  const version = (card.publishedVersion ?? 0) + Number(isNew);
  const now = ctx.clock.now();
  await ctx.db
    .updateTable('cards')
    .set({ status: 'published', publishedAt: card.publishedAt ?? now, publishedVersion: version })
    .where('id', '=', cardId)
    .execute();

  const change = isRetraining ? 'retraining' : 'minor';
  if (isNew) {
    await ctx.db
      .insertInto('cardVersions')
      .values({
        cardId,
        version,
        change,
        changeNote: release.changeNote,
        content: jsonb(fields),
        fileIds: files.map(({ id }) => id),
        publishedAt: now,
        publishedBy: ctx.actor.id,
      })
      .execute();
  }
  await keepDraft(ctx, cardId);
  if (!isNew && card.status === 'published') return;

  await recordAudit(ctx, 'card.published', {
    details: { cardId, version, change },
    personal: { title: fields.title },
  });
  if (isRetraining)
    await retrainingPublished.publish(ctx, { cardId, version, note: release.changeNote });
  await cardChanged.publish(ctx, { cardId });
}
