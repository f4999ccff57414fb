import { Button, Group, Input, Paper, Skeleton, Text } from '@mantine/core';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FileKind, MediaFile } from '#contract/media.ts';
import { errorText } from '#web/lib/error-text.ts';
import { FileLink } from './FileLink.tsx';
import { FileSources } from './FileSources.tsx';
import { useMediaFile } from './use-media-file.ts';

interface Props {
  label: string;
  description?: ReactNode;
  error?: ReactNode;
  kinds?: FileKind[];
  objectType: 'card' | 'submission' | 'credential';
  fileId: number | null;
  onChange: (file: MediaFile | null) => void;
}

/** A form field for one file. */
export function FilePicker({ label, description, error, fileId, onChange, ...target }: Props) {
  const { t } = useTranslation();
  const id = useId();
  const { data: file, error: failure } = useMediaFile(fileId);
  const field = useRef<HTMLDivElement>(null);
  const askedFor = useRef<number | null>(undefined);

  function change(next: MediaFile | null) {
    askedFor.current = next?.id ?? null;
    onChange(next);
  }
  // The button that was pressed has gone with the change. Someone who has moved on is left where they are.
  useEffect(() => {
    if (askedFor.current === fileId && document.activeElement?.matches('body, main'))
      field.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [fileId]);

  return (
    <Input.Wrapper
      ref={field}
      id={id}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
      role="group"
      aria-labelledby={`${id}-label`}
      labelElement="div"
      label={label}
      description={description}
      error={error}
    >
      <Paper
        my={6}
        radius="md"
        withBorder={fileId !== null}
        p={fileId === null ? 0 : 'sm'}
        bg="none"
      >
        {fileId === null ? (
          <FileSources
            {...target}
            offersLibrary={target.objectType === 'card'}
            label={t('media.fileFor', { label })}
            onFile={change}
          />
        ) : (
          <Group justify="space-between" wrap="nowrap">
            {file && <FileLink file={file} />}
            {!file && (failure ? <Text size="sm">{errorText(failure)}</Text> : <Skeleton h={40} />)}
            <Button
              variant="default"
              size="xs"
              flex="none"
              aria-label={t('common.remove', { name: file?.name ?? label })}
              onClick={() => change(null)}
            >
              {t('media.remove')}
            </Button>
          </Group>
        )}
      </Paper>
    </Input.Wrapper>
  );
}
