import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Application, moveApplication } from '#contract/applications.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { EndDialog, nameOfEnd } from './EndDialog.tsx';

/** Those that need no form. */
const steps = ['approved', 'accepted', 'confirmed', 'inprogress'] as const;

interface Props {
  application: Application;
  /** For a row of a table. */
  isCompact?: boolean;
  /** The reader is invited, and no place is free. */
  cannotAccept?: boolean;
  /** Opens a project's close-out. */
  onComplete?: (application: Application) => void;
}

/** A button for each move that the reader can make. */
export function MoveActions({ application, isCompact, cannotAccept, onComplete }: Props) {
  const { t } = useTranslation();
  const { id, moves, person, opportunity } = application;
  const [isApproving, setIsApproving] = useState(false);
  const [isEnding, setIsEnding] = useState(false);
  const move = useAction(moveApplication, ({ state }) => {
    setIsApproving(false);
    confirmDone(t('applications.moved', { state: t(`applications.states.${state}`) }));
  });
  const step = steps.find((to) => moves.includes(to));
  const end = moves.find((to) => to === 'rejected' || to === 'withdrawn');
  if (!end) return null;

  const size = isCompact ? 'xs' : 'sm';
  const forward = { size, variant: isCompact ? 'light' : 'filled' };
  return (
    <Group gap="xs" justify={isCompact ? 'flex-end' : undefined}>
      {step && (
        <Button
          {...forward}
          disabled={cannotAccept}
          loading={move.isPending}
          onClick={() =>
            step === 'approved' ? setIsApproving(true) : move.mutate({ id, to: step })
          }
        >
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
      {isApproving && (
        <ConfirmDialog
          isHarmless
          title={t('applications.approve.title', { name: person.name })}
          text={t('applications.approve.text', { title: opportunity.title })}
          confirmLabel={t('applications.steps.approved')}
          isPending={move.isPending}
          onConfirm={() => move.mutate({ id, to: 'approved' })}
          onClose={() => setIsApproving(false)}
        />
      )}
      {isEnding && (
        <EndDialog application={application} to={end} onClose={() => setIsEnding(false)} />
      )}
    </Group>
  );
}
