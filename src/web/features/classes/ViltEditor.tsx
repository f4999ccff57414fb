import { Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { UpcomingClasses } from './UpcomingClasses.tsx';

export default function ViltEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  return (
    <Stack>
      <BodyEditor {...props} label={t('classes.about')} />
      <UpcomingClasses cardId={props.card.id} isForEditor />
      <Text size="sm" c="dimmed">
        {t('classes.notInDraft')}
      </Text>
    </Stack>
  );
}
