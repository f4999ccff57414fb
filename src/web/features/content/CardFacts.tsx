import { Box, Card, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card as CardData } from '#contract/content.ts';
import { paths } from '#rules/paths.ts';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { PictureCredit } from '#web/entities/media/PictureView.tsx';
import { formatDay, languageName, useDates } from '#web/lib/format.ts';
import { useHasFeature } from '#web/lib/session.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Facts } from '#web/ui/Facts.tsx';

export function CardFacts({ card }: { card: CardData }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const isPublic =
    useHasFeature()('publicCards') && card.audience === 'public' && card.status === 'published';
  const facts: [string, ReactNode][] = [
    [t('content.provider'), card.provider],
    [t('content.language'), card.language && languageName(card.language)],
    [t('content.firstPublished'), card.publishedAt && date(card.publishedAt)],
    [t('content.version'), (card.publishedVersion ?? 0) > 1 && String(card.publishedVersion)],
    [t('content.archiveOn'), card.archiveOn && formatDay(card.archiveOn)],
    [t('content.audience'), card.audience === 'chosen' && t('content.audiences.chosen')],
  ];
  const hasText =
    isPublic || Boolean(card.cover?.credit) || facts.some(([, value]) => Boolean(value));

  return (
    <Card padding={0} visibleFrom={hasText || card.cover ? undefined : 'lg'}>
      {/* Below the content, a generated cover would only be in the way. */}
      <Box visibleFrom={card.cover ? undefined : 'lg'}>
        <CardCover card={card} size="wide" />
      </Box>
      {hasText && (
        <Stack p="md" gap="sm">
          {card.cover && <PictureCredit picture={card.cover} />}
          <Facts facts={facts} />
          {isPublic && (
            <CopyField
              label={t('content.publicAddress')}
              value={window.location.origin + paths.publicCard(card)}
            />
          )}
        </Stack>
      )}
    </Card>
  );
}
