import { Button, Group, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Gains } from '#contract/learning.ts';
import { EarnedCertificate } from '#web/entities/certificate/EarnedCertificate.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { WhatWasGained } from './WhatWasGained.tsx';

interface Props {
  cardId: number;
  title: string;
  score: number | null;
  /** The page behind it shows the answers that were given. */
  hasAnswers: boolean;
  skills: Gains;
  onClose: () => void;
}

/** Says what a completion gained. */
export function FinishDialog({ cardId, title, score, hasAnswers, skills, onClose }: Props) {
  const { t } = useTranslation();
  return (
    <Dialog centered title={t('learning.wellDone')} onClose={onClose}>
      <Stack>
        <Group wrap="nowrap">
          <ThemeIcon color="green" size={44} radius="xl">
            <IconCheck aria-hidden />
          </ThemeIcon>
          <div>
            <Text>{t('learning.youCompleted', { title })}</Text>
            {score !== null && <Text fw={650}>{t('learning.youScored', { score })}</Text>}
          </div>
        </Group>
        <EarnedCertificate cardId={cardId} />
        <WhatWasGained skills={skills} justify="flex-end">
          {hasAnswers && (
            <Button variant="default" onClick={onClose}>
              {t('learning.seeAnswers')}
            </Button>
          )}
        </WhatWasGained>
      </Stack>
    </Dialog>
  );
}
