import {
  ActionIcon,
  Badge,
  Box,
  Card,
  Flex,
  Group,
  Progress as Bar,
  SimpleGrid,
  Stack,
  Text,
} from '@mantine/core';
import { IconArrowsMaximize, IconCheck } from '@tabler/icons-react';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { CardSummary } from '#contract/content.ts';
import type { Progress } from '#contract/learning.ts';
import { paths } from '#rules/paths.ts';
import { CardCover } from './CardCover.tsx';
import { useImpressionRef } from './impressions.ts';
import { useCardModal } from './use-card-modal.ts';
import { typeAndDuration } from './wording.ts';

export function CardBadge({ card, progress }: { card: CardSummary; progress?: Progress }) {
  if (progress?.state === 'completed')
    return (
      <Badge color="green" leftSection={<IconCheck size={12} aria-hidden />}>
        {t('learning.states.completed')}
      </Badge>
    );
  if (card.status !== 'published')
    return (
      <Badge color={card.status === 'error' ? 'red' : 'gray'}>
        {t(`content.statuses.${card.status}`)}
      </Badge>
    );
  if (progress?.isHeld) return <Badge color="orange">{t('gates.pending')}</Badge>;
  if (progress?.outdatedCompletionAt)
    return <Badge color="orange">{t('learning.takeAgain')}</Badge>;
  if (progress?.state === 'in_progress')
    return <Badge color="blue">{t('learning.states.in_progress')}</Badge>;
  return card.isPaid && <Badge color="gray">{t('billing.paidContent')}</Badge>;
}

type Listed = CardSummary & { progress?: Progress; isNew?: boolean };

function Title({ card, size }: { card: Listed; size?: string }) {
  return (
    <Text fw={650} lh={1.35} size={size} dir="auto">
      <Link to={paths.card(card)} className="stretched">
        {card.title}
      </Link>
    </Text>
  );
}

function Summary({ card, lines }: { card: Listed; lines: number }) {
  return (
    <Text size="sm" c="dimmed" lineClamp={lines} dir="auto">
      {card.summary}
    </Text>
  );
}

/** Type, duration and progress. */
function Standing({ card }: { card: Listed }) {
  const { progress } = card;
  const modal = useCardModal();
  return (
    <Stack gap={6} mt="auto" pt={6}>
      {progress?.state === 'in_progress' && progress.percent > 0 && (
        <Bar size="sm" value={progress.percent} aria-label={t('learning.progress')} />
      )}
      <Group gap={6} mih={28} wrap="nowrap" align="flex-end">
        <Group gap={6} flex={1} mih={28} justify="space-between">
          <Text size="xs" c="dimmed">
            {typeAndDuration(card)}
          </Text>
          {card.isNew && progress?.state === 'not_started' && <Badge>{t('feed.isNew')}</Badge>}
          <CardBadge card={card} progress={progress} />
        </Group>
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={t('content.quickView', { title: card.title })}
          onClick={() => modal.open(card)}
        >
          <IconArrowsMaximize size={16} aria-hidden />
        </ActionIcon>
      </Group>
    </Stack>
  );
}

function Tile({ card, children }: { card: Listed; children: ReactNode }) {
  const ref = useImpressionRef(card.id, 'tile');
  return (
    <Card ref={ref} component="article" padding={0}>
      <CardCover card={card} size="wide" />
      <Stack gap={6} p="md" flex={1}>
        <Title card={card} />
        <Summary card={card} lines={2} />
        <Standing card={card} />
        {children}
      </Stack>
    </Card>
  );
}

function BigCard({ card }: { card: Listed }) {
  const ref = useImpressionRef(card.id, 'bigcard');
  return (
    <Card ref={ref} component="article" padding="md">
      <Flex gap="lg" direction={{ base: 'column', sm: 'row' }}>
        <Card
          padding={0}
          withBorder={false}
          radius="md"
          w={{ sm: 360 }}
          flex="none"
          h="fit-content"
        >
          <CardCover card={card} size="wide" />
        </Card>
        <Stack gap={6} flex={1} miw={0}>
          {card.provider && (
            <Text size="xs" c="dimmed" dir="auto">
              {card.provider}
            </Text>
          )}
          <Title card={card} size="lg" />
          <Summary card={card} lines={4} />
          <Group gap={6}>
            {card.skills.slice(0, 5).map(({ id, name }) => (
              <Badge key={id} color="gray" dir="auto">
                {name}
              </Badge>
            ))}
          </Group>
          <Standing card={card} />
        </Stack>
      </Flex>
    </Card>
  );
}

function Row({ card }: { card: Listed }) {
  const ref = useImpressionRef(card.id, 'listview');
  return (
    <Group ref={ref} component="article" pos="relative" px="md" py="sm" gap="sm">
      <CardCover card={card} size="small" />
      <Box flex="3 1 12rem" miw={0}>
        <Title card={card} />
        <Summary card={card} lines={1} />
      </Box>
      <Box flex="1 1 17rem">
        <Standing card={card} />
      </Box>
    </Group>
  );
}

/** The fourth view, `standalone`, is a card's own page. */
export const cardViews = ['tile', 'bigcard', 'listview'] as const;

export function CardGrid<Item extends Listed>({
  cards,
  view = 'tile',
  footer,
}: {
  cards: Item[];
  view?: (typeof cardViews)[number];
  footer?: (card: Item) => ReactNode;
}) {
  if (view === 'bigcard') return cards.map((card) => <BigCard key={card.id} card={card} />);
  if (view === 'listview')
    return (
      <Card padding={0} className="divided">
        {cards.map((card) => (
          <Row key={card.id} card={card} />
        ))}
      </Card>
    );
  return (
    <SimpleGrid minColWidth="var(--tile-width, 250px)" autoFlow="auto-fill">
      {cards.map((card) => (
        <Tile key={card.id} card={card}>
          {footer?.(card)}
        </Tile>
      ))}
    </SimpleGrid>
  );
}
