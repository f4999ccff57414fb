import { Stack, Text, ThemeIcon } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import '@mantine/dropzone/styles.css';
import { IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadImportFile } from '#contract/files.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import { upload } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { ErrorNotice } from '#web/ui/states.tsx';
import { Working } from '#web/ui/Working.tsx';

interface Props {
  title: string;
  text: string;
  takesSeveral?: boolean;
  /** What it throws is shown here, beside the place to try again. */
  onUploaded: (fileIds: number[]) => Promise<unknown>;
}

export function ImportDrop({ title, text, takesSeveral = false, onUploaded }: Props) {
  const { t } = useTranslation();
  const [share, setShare] = useState(0);
  const [refusal, setRefusal] = useState<string>();

  const send = useMutation({
    async mutationFn(files: File[]) {
      const ids = [];
      for (const [index, file] of files.entries()) {
        const stored = await upload(uploadImportFile, { name: file.name }, file, (part) =>
          setShare((index + part) / files.length),
        );
        ids.push(stored.id);
      }
      await onUploaded(ids);
    },
  });

  function accept(files: File[]) {
    const isTooLarge = files.some(({ size }) => size > limits.importFileBytes);
    setRefusal(
      isTooLarge
        ? t('problems.fileTooLarge', { replace: { limit: inMegabytes(limits.importFileBytes) } })
        : undefined,
    );
    setShare(0);
    if (!isTooLarge) send.mutate(files);
  }

  if (send.isPending)
    return <Working label={t('common.uploading')} percent={share < 1 ? share * 100 : undefined} />;
  const error = refusal ?? (send.isError && errorText(send.error));
  return (
    <Stack>
      <Dropzone
        multiple={takesSeveral}
        radius="lg"
        py={36}
        onDrop={accept}
        onReject={() => setRefusal(t('common.oneFile'))}
        inputProps={{ 'aria-label': title }}
      >
        <Stack align="center" gap={6} ta="center">
          <ThemeIcon variant="light" size={48} radius="xl" mb={6}>
            <IconUpload size={24} stroke={1.6} aria-hidden />
          </ThemeIcon>
          <Text fw={650}>{title}</Text>
          <Text c="dimmed" size="sm" maw={480}>
            {text}
          </Text>
        </Stack>
      </Dropzone>
      {error && <ErrorNotice>{error}</ErrorNotice>}
    </Stack>
  );
}
