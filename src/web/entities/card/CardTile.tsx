import { Badge, Card, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { CardSummary } from '#contract/content.ts';
import type { Progress } from '#contract/learning.ts';
import { paths } from '#rules/paths.ts';
import { formatDuration } from '#web/lib/format.ts';
import { CardCover } from './CardCover.tsx';

export function typeAndDuration({ cardType, durationMinutes }: CardSummary): string {
  const type = t(`content.types.${cardType}`);
  return durationMinutes
    ? t('content.typeAndDuration', { type, duration: formatDuration(durationMinutes) })
    : type;
}

export function CardBadge({ card, progress }: { card: CardSummary; progress?: Progress }) {
  if (progress?.state === 'completed')
    return (
      <Badge color="green" leftSection={<IconCheck size={12} aria-hidden />}>
        {t('learning.states.completed')}
      </Badge>
    );
  if (card.status !== 'published')
    return <Badge color="gray">{t(`content.statuses.${card.status}`)}</Badge>;
  return (
    progress?.state === 'in_progress' && (
      <Badge color="blue">{t('learning.states.in_progress')}</Badge>
    )
  );
}

export function CardGrid<Item extends CardSummary & { progress: Progress }>({
  cards,
  footer,
}: {
  cards: Item[];
  footer?: (card: Item) => ReactNode;
}) {
  return (
    <SimpleGrid minColWidth={250} autoFlow="auto-fill">
      {cards.map((card) => (
        <Card key={card.id} component="article" padding={0}>
          <CardCover card={card} size="wide" />
          <Stack gap={6} p="md" flex={1}>
            <Text fw={650} lh={1.35} dir="auto">
              <Link to={paths.card(card)} className="stretched">
                {card.title}
              </Link>
            </Text>
            <Text size="sm" c="dimmed" lineClamp={2} dir="auto">
              {card.summary}
            </Text>
            <Group justify="space-between" gap="xs" mt="auto" pt={6} mih={26}>
              <Text size="xs" c="dimmed">
                {typeAndDuration(card)}
              </Text>
              <CardBadge card={card} progress={card.progress} />
            </Group>
            {footer?.(card)}
          </Stack>
        </Card>
      ))}
    </SimpleGrid>
  );
}
