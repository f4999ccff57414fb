import { Anchor, Badge, Box, Button, Card, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Suggestion } from '#contract/matching.ts';
import { paths } from '#rules/paths.ts';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { formatNumber } from '#web/lib/format.ts';
import { Section } from '#web/ui/Page.tsx';

export function Learning({ suggestions }: { suggestions: Suggestion[] }) {
  const { t } = useTranslation();
  if (suggestions.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('career.noContent')}
      </Text>
    );
  return suggestions.map(({ card, gain }) => (
    <Group key={card.id} gap={8} wrap="nowrap" align="flex-start">
      <Badge miw={54}>{t('career.gain', { gain: formatNumber(gain) })}</Badge>
      <Anchor component={Link} to={paths.card(card)} size="sm" dir="auto">
        {card.title}
      </Anchor>
    </Group>
  ));
}

export function NextStep({
  step: { card, gain, after },
  from,
}: {
  step: Suggestion;
  from: number;
}) {
  const { t } = useTranslation();
  return (
    <Card>
      <Section title={t('career.nextStep')}>
        <Group wrap="nowrap">
          <CardCover card={card} size="small" />
          <Box miw={0}>
            <Text fw={650} dir="auto">
              {card.title}
            </Text>
            <Text size="sm" c="dimmed">
              {typeAndDuration(card)}
            </Text>
          </Box>
        </Group>
        <Group justify="space-between">
          <Text size="sm">
            {t('career.promise', {
              count: Number(gain.toFixed(1)),
              gain: formatNumber(gain),
              from: formatNumber(from),
              to: formatNumber(after.exactScore),
            })}
          </Text>
          <Button
            component={Link}
            to={paths.card(card)}
            aria-label={t('learning.startTitle', { title: card.title })}
          >
            {t('learning.start')}
          </Button>
        </Group>
      </Section>
    </Card>
  );
}
