import { Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ScormImport } from '#contract/scorm.ts';
import { FileDrop } from '#web/entities/media/FileDrop.tsx';
import { UploadProgress } from '#web/entities/media/UploadProgress.tsx';
import { showRefusal } from '#web/entities/media/use-upload.ts';
import { showFailure } from '#web/lib/queries.ts';
import { ErrorNotice } from '#web/ui/states.tsx';
import { useZipUploads } from './use-zip-uploads.ts';

interface Props {
  /** It takes any number of zips, and each becomes a draft of its own. */
  createsCards?: boolean;
  hint: string;
  onImport: (started: ScormImport) => void;
}

export function ZipDrop({ createsCards = false, hint, onImport }: Props) {
  const { t } = useTranslation();
  const { sending, refusals, send, cancel } = useZipUploads(createsCards, onImport);

  function take(files: File[]) {
    if (files.length === 0) showRefusal({ code: 'NotAValidFileType' });
    else if (files.length > 1 && !createsCards) showFailure(t('common.oneFile'));
    else void send(files);
  }

  return (
    <Stack gap="sm">
      {sending ? (
        <UploadProgress name={sending.name} share={sending.share} onCancel={cancel} />
      ) : (
        <FileDrop
          label={t('scorm.package')}
          hint={hint}
          accept=".zip,application/zip"
          takesMany={createsCards}
          onFiles={take}
        />
      )}
      {sending && sending.left > 0 && (
        <Text size="sm" c="dimmed">
          {t('scorm.import.left', { count: sending.left })}
        </Text>
      )}
      {refusals.map(({ name, text }) => (
        <ErrorNotice key={name}>{t('scorm.import.refused', { name, cause: text })}</ErrorNotice>
      ))}
    </Stack>
  );
}
