import { t } from 'i18next';
import type { CardSummary } from '#contract/content.ts';
import { formatDuration } from '#web/lib/format.ts';

export function typeAndDuration({
  cardType,
  durationMinutes,
}: Pick<CardSummary, 'cardType' | 'durationMinutes'>): string {
  const type = t(`content.types.${cardType}`);
  return durationMinutes
    ? t('content.typeAndDuration', { type, duration: formatDuration(durationMinutes) })
    : type;
}

/** Whoever imported an external course did not write it. */
export function byline(card: CardSummary & { author: { name: string } }): string {
  const author = (card.cardType === 'external_course' && card.provider) || card.author.name;
  return t('content.byline', { type: typeAndDuration(card), author });
}
