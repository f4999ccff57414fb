import { Group, Text } from '@mantine/core';
import { IconCloud, IconCloudCheck, IconCloudOff, IconCloudUp, IconEye } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { PlayerView, SavingState } from '#contract/scorm-messages.ts';
import type { ScormLaunch } from '#contract/scorm.ts';
import { StatusBadge, statusOf } from '../marks.tsx';
import classes from './stage.module.css';

const icons = {
  saved: IconCloudCheck,
  silent: IconCloud,
  saving: IconCloudUp,
  retrying: IconCloudOff,
  stopped: IconCloudOff,
  review: IconEye,
  preview: IconEye,
};

interface Props {
  mode: ScormLaunch['mode'];
  saving: SavingState;
  view: PlayerView | undefined;
}

export function SavingStatus({ mode, saving, view }: Props) {
  const { t } = useTranslation();
  const isSilent = saving.state === 'saved' && (view?.isSilent ?? true);
  const state = mode !== 'normal' ? mode : isSilent ? 'silent' : saving.state;
  const Picture = icons[state];
  const isTrouble = state === 'retrying' || state === 'stopped';
  const status = view && mode !== 'review' ? statusOf(view.outcome) : 'in_progress';
  return (
    <Group gap={6} wrap="nowrap" className={classes.status} c={isTrouble ? 'red' : 'dimmed'}>
      {status !== 'in_progress' && <StatusBadge status={status} />}
      <Picture size={18} style={{ flex: 'none' }} aria-hidden />
      {/* Every page of a course saves, and only trouble is worth interrupting a screen reader for. */}
      <Text key={String(isTrouble)} size="sm" truncate role={isTrouble ? 'alert' : undefined}>
        {t(`scorm.stage.states.${state}`)}
      </Text>
    </Group>
  );
}
