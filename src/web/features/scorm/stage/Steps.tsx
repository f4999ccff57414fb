import { Button, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Move, PlayerView } from '#contract/scorm-messages.ts';
import classes from './stage.module.css';

interface Props {
  view: PlayerView;
  titleOf: (index: number) => string | undefined;
  onMove: (move: Move) => void;
  onConfirm: () => void;
}

export function Steps({ view, titleOf, onMove, onConfirm }: Props) {
  const { t } = useTranslation();
  if (view.previous === 'hidden' && view.continue === 'hidden' && !view.mayConfirm) return null;
  const isDone = view.hasEnded || view.items[view.current ?? -1]?.mark?.completion === 'completed';
  const step = (to: 'previous' | 'continue') =>
    view[to] !== 'hidden' && (
      <Button
        variant={to === 'continue' && isDone ? 'filled' : 'default'}
        size="xs"
        disabled={view[to] === 'closed'}
        onClick={() => onMove({ to })}
      >
        {t(`scorm.stage.${to}`)}
      </Button>
    );
  return (
    <Group className={classes.steps} gap="sm" wrap="nowrap">
      {step('previous')}
      <Text size="sm" c="dimmed" flex={1} ta="center" truncate dir="auto" aria-live="polite">
        {titleOf(view.current ?? -1)}
      </Text>
      {view.mayConfirm && view.continue !== 'open' ? (
        <Button size="xs" onClick={onConfirm}>
          {t('scorm.stage.confirm')}
        </Button>
      ) : (
        step('continue')
      )}
    </Group>
  );
}
