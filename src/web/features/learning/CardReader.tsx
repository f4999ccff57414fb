import { Alert, Button, Card, Divider, Group, Stack, Text, Typography } from '@mantine/core';
import { IconCheck, IconCircleCheck, IconExternalLink } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card as CardData } from '#contract/content.ts';
import { completeCard, getProgress, startCard } from '#contract/learning.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { FinishDialog } from './FinishDialog.tsx';

/** A glance at an article does not put it in My learning. */
const startedAfterMs = 10_000;

/** A card's content, and the actions that follow the reader's progress with it. */
export function CardReader({ card }: { card: CardData }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { id, url } = card;
  const { data: progress } = useQuery(queryOf(getProgress, { id }));
  const { mutate: start } = useAction(startCard);
  const complete = useAction(completeCard);
  const canStart = progress?.actions.includes('start') ?? false;

  useEffect(() => {
    const timer = canStart && !url ? setTimeout(() => start({ id }), startedAfterMs) : undefined;
    return () => clearTimeout(timer);
  }, [canStart, url, id, start]);

  return (
    <Card p={{ base: 'md', sm: 'xl' }}>
      <Stack gap="lg">
        {card.given.summary && (
          <Text size="lg" dir="auto">
            {card.given.summary}
          </Text>
        )}
        {/* The server has sanitised the body. */}
        {card.body && (
          <Typography lh={1.7} dir="auto" dangerouslySetInnerHTML={{ __html: card.body }} />
        )}
        {url && (
          <Group>
            <Button
              component="a"
              href={url}
              target="_blank"
              rel="noopener noreferrer"
              variant={canStart ? 'filled' : 'default'}
              rightSection={<IconExternalLink size={16} aria-hidden />}
              onClick={() => canStart && start({ id })}
            >
              {t('learning.openLink')}
            </Button>
            <Text size="sm" c="dimmed">
              {t('learning.opensOn', { host: new URL(url).host })}
            </Text>
          </Group>
        )}

        {progress?.completedAt && (
          <Alert color="green" icon={<IconCircleCheck aria-hidden />}>
            {t('learning.completedOn', { date: date(progress.completedAt) })}
          </Alert>
        )}
        {progress?.actions.includes('complete') && (
          <>
            <Divider color="var(--divider)" />
            <Group justify="space-between">
              <Text size="sm" c="dimmed">
                {t(card.skills.length > 0 ? 'learning.finishedWithSkills' : 'learning.finished')}
              </Text>
              <Button
                variant={url && canStart ? 'default' : 'filled'}
                leftSection={<IconCheck size={16} aria-hidden />}
                loading={complete.isPending}
                onClick={() => complete.mutate({ id })}
              >
                {t('learning.complete')}
              </Button>
            </Group>
          </>
        )}
      </Stack>
      {complete.data && (
        <FinishDialog title={card.title} skills={complete.data.skills} onClose={complete.reset} />
      )}
    </Card>
  );
}
