import { Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { FilePicker } from '#web/entities/media/FilePicker.tsx';

export default function FileEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  const { fields, set, errorAt } = props;
  return (
    <Stack>
      <FilePicker
        label={t('content.types.file')}
        description={t('content.fileText')}
        objectType="card"
        error={errorAt('attachment.fileId')}
        fileId={fields.attachment?.fileId ?? null}
        onChange={(file) => set({ attachment: { fileId: file?.id ?? null } })}
      />
      <BodyEditor {...props} label={t('content.notes')} />
    </Stack>
  );
}
