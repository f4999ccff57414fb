import { Alert } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';

export default function ExternalEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  return (
    <>
      <Alert color="gray">{t('courseSources.editText')}</Alert>
      <BodyEditor {...props} label={t('content.notes')} />
    </>
  );
}
