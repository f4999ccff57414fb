import { Button, Divider, Group, Stack, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { completeCard, startCard } from '#contract/learning.ts';
import type { PlayerProps } from '#web/entities/card/kinds.ts';
import { useAction } from '#web/lib/queries.ts';
import { Material } from './Material.tsx';

/** A glance at an article does not put it in My learning. */
const startedAfterMs = 10_000;

/** For the types whose reader says when they are done. */
export default function ReadingPlayer({ card, progress }: PlayerProps) {
  const { t } = useTranslation();
  const { id, url } = card;
  const { mutate: start } = useAction(startCard);
  const complete = useAction(completeCard);
  const canStart = progress.actions.includes('start');

  useEffect(() => {
    const timer = canStart && !url ? setTimeout(() => start({ id }), startedAfterMs) : undefined;
    return () => clearTimeout(timer);
  }, [canStart, url, id, start]);

  return (
    <Stack gap="lg">
      <Material card={card} isUnopened={canStart} onOpen={() => canStart && start({ id })} />
      {progress.actions.includes('complete') && (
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
              {t(card.hasGates ? 'gates.finished' : 'learning.complete')}
            </Button>
          </Group>
        </>
      )}
    </Stack>
  );
}
