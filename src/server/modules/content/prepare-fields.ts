import { cardFields, type CardFields } from '#contract/authoring.ts';
import { cardParts } from '#contract/card-parts.ts';
import { cardTerms } from '#contract/card-terms.ts';
import { attachFiles, checkPicture } from '#modules/files/api.ts';
import { checkSkillLevels } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { fileIdsIn, safeHtml } from '#platform/rich-text.ts';
import { checkAudience } from './audience.ts';
import { cardRulesOf } from './card-rules.ts';
import type { FoundCard } from './find-card.ts';
import { kindOf, type CardKind } from './kinds.ts';
import { findSavedFields } from './saved-fields.ts';

export const ownerOf = (cardId: number) => ({ kind: 'card', id: cardId });

export function fileIdsOf(kind: Pick<CardKind, 'fileIds'>, fields: CardFields): number[] {
  const cover = fields.cover?.fileId ? [fields.cover.fileId] : [];
  return [...new Set([...cover, ...fileIdsIn(fields.body), ...(kind.fileIds?.(fields) ?? [])])];
}

/** Checks and cleans whatever is saved, draft or not, and gives the card a hold on its files. */
export async function prepareFields(ctx: UserContext, card: FoundCard, given: CardFields) {
  const kind = kindOf(ctx, card.cardType);
  const otherParts = Object.keys(cardParts.shape).filter((name) => name !== kind.part);
  const own = cardFields.parse({
    ...Object.fromEntries(Object.entries(given).filter(([name]) => !otherParts.includes(name))),
    // A lesson is seen with its course, and goes with it.
    ...(card.courseId && { audience: 'everyone', archiveOn: null, ...cardTerms.parse({}) }),
  });

  // A skill that was retired stays on the cards that have it.
  const drafted = own.skills.length > 0 ? await findSavedFields(ctx, card.id) : undefined;
  const tagged = [...card.skills, ...(drafted?.skills ?? [])].map(({ id }) => id);
  await checkSkillLevels(ctx, 'skills', own.skills, tagged);
  const cleaned: CardFields = {
    ...own,
    ...(await checkAudience(ctx, card, own)),
    body: safeHtml(own.body),
    url: (card.cardType === 'link' && own.url) || null,
    cover: own.cover && (await checkPicture(ctx, own.cover)),
  };
  let fields = (await kind.prepare?.(ctx, card.id, cleaned)) ?? cleaned;
  for (const rule of cardRulesOf(ctx)) fields = (await rule.prepare?.(ctx, card, fields)) ?? fields;
  return { fields, files: await attachFiles(ctx, ownerOf(card.id), fileIdsOf(kind, fields)) };
}
