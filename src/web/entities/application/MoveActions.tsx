import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { moveApplication, type Application } from '#contract/applications.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { EndDialog, nameOfEnd } from './EndDialog.tsx';

/** Those that take one press. */
const steps = ['approved', 'accepted', 'confirmed', 'inprogress'] as const;

interface Props {
  application: Application;
  /** For a row of a table. */
  isCompact?: boolean;
  /** Opens a project's close-out. */
  onComplete?: (application: Application) => void;
}

/** A button for each move that the reader can make. */
export function MoveActions({ application, isCompact, onComplete }: Props) {
  const { t } = useTranslation();
  const { id, moves } = application;
  const [isEnding, setIsEnding] = useState(false);
  const move = useAction(moveApplication, ({ state }) =>
    confirmDone(t('applications.moved', { state: t(`applications.states.${state}`) })),
  );
  const step = steps.find((to) => moves.includes(to));
  const end = moves.find((to) => to === 'rejected' || to === 'withdrawn');
  if (!end) return null;

  const size = isCompact ? 'xs' : 'sm';
  const forward = { size, variant: isCompact ? 'light' : 'filled' };
  return (
    <Group gap="xs">
      {step && (
        <Button {...forward} loading={move.isPending} onClick={() => move.mutate({ id, to: step })}>
          {t(`applications.steps.${step}`)}
        </Button>
      )}
      {onComplete && moves.includes('completed') && (
        <Button {...forward} onClick={() => onComplete(application)}>
          {t('applications.steps.completed')}
        </Button>
      )}
      <Button size={size} variant="default" onClick={() => setIsEnding(true)}>
        {t(`applications.end.${nameOfEnd(application, end)}.action`)}
      </Button>
      {isEnding && (
        <EndDialog application={application} to={end} onClose={() => setIsEnding(false)} />
      )}
    </Group>
  );
}
