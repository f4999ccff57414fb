import { Button, Group, Paper, Skeleton, Stack, Text } from '@mantine/core';
import {
  IconCamera,
  IconCloud,
  IconLibraryPhoto,
  IconLink,
  IconMicrophone,
  IconVideo,
} from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { MediaFile } from '#contract/media.ts';
import { extensionsOfType, usualContentTypes } from '#rules/file-types.ts';
import { isPicture, pictureRules, refusalOfType, type UploadRules } from '#rules/media.ts';
import { AddressSource } from './AddressSource.tsx';
import { CaptureSource } from './CaptureSource.tsx';
import { FileDrop } from './FileDrop.tsx';
import { formatSize } from './FileLink.tsx';
import { LibraryChoices } from './LibraryChoices.tsx';
import { UploadProgress } from './UploadProgress.tsx';
import { useUpload, useUploadRules, type UploadTarget } from './use-upload.ts';

const otherSources = [
  { source: 'library', Icon: IconLibraryPhoto },
  { source: 'url', Icon: IconLink },
  { source: 'cloud_drives', Icon: IconCloud },
  { source: 'webcam', Icon: IconCamera, makes: 'image/jpeg' },
  { source: 'video', Icon: IconVideo, makes: 'video/webm' },
  { source: 'audio', Icon: IconMicrophone, makes: 'audio/webm' },
] as const;
type OtherSource = (typeof otherSources)[number];

/** A field that takes any kind of file does not narrow the browser's picker. */
function acceptedExtensions(rules: UploadRules): string | undefined {
  if (!isPicture(rules.uploadType) && (rules.kinds?.includes('other') ?? true)) return undefined;
  return usualContentTypes
    .filter((type) => !refusalOfType(type, rules))
    .flatMap((type) => extensionsOfType(type).map((extension) => `.${extension}`))
    .join();
}

interface Props extends UploadTarget {
  /** Names the file input. */
  label: string;
  offersLibrary?: boolean;
  onFile: (file: MediaFile) => void;
}

/** The ways to get a file that suit the field and are switched on. They open in place, since this may already be in a dialog. */
export function FileSources({ label, offersLibrary = false, onFile, ...target }: Props) {
  const { t } = useTranslation();
  const settings = useUploadRules();
  const [open, setOpen] = useState<OtherSource['source']>();
  const upload = useUpload(target, (file) => {
    // A field that takes several files stays, and must not offer the same recording again.
    setOpen(undefined);
    onFile(file);
  });
  const root = useRef<HTMLDivElement>(null);
  if (!settings) return <Skeleton h={120} radius="md" />;

  const rules = { ...settings, ...target };
  function suits(each: OtherSource): boolean {
    if (!rules.sources.includes(each.source)) return false;
    // A browser has no camera or microphone for a page that is not served over HTTPS.
    if ('makes' in each) return 'mediaDevices' in navigator && !refusalOfType(each.makes, rules);
    return each.source !== 'library' || offersLibrary;
  }
  function show(source: typeof open) {
    flushSync(() => setOpen(source));
    const next = source ? 'input, button:enabled' : `[value=${open}]`;
    root.current?.querySelector<HTMLElement>(next)?.focus();
    // A camera's picture is tall, and would push its button out of sight.
    if (source) root.current?.scrollIntoView({ block: 'center' });
  }

  const offered = otherSources.filter(suits);
  const buttons = offered.length > 0 && (
    <Group justify="center" gap={4}>
      {offered.map(({ source, Icon }) => (
        <Button
          key={source}
          value={source}
          variant="subtle"
          size="xs"
          leftSection={<Icon size={16} aria-hidden />}
          onClick={() => show(source)}
        >
          {t(`media.sources.${source}`)}
        </Button>
      ))}
    </Group>
  );
  const hint = isPicture(target.uploadType)
    ? t(target.uploadType === 'cover' ? 'media.coverHint' : 'media.pictureHint', pictureRules.least)
    : t('media.dropHint', { size: formatSize(rules.maxBytes) });
  const start = rules.sources.includes('local') ? (
    <FileDrop
      label={label}
      accept={acceptedExtensions(rules)}
      hint={hint}
      onFiles={(files) => upload.send(files)}
    >
      {buttons}
    </FileDrop>
  ) : (
    buttons || (
      <Text size="sm" c="dimmed">
        {t('media.noSources')}
      </Text>
    )
  );

  return (
    <div ref={root}>
      {upload.sending && <UploadProgress {...upload.sending} onCancel={upload.cancel} />}
      {/* Hidden and not removed, so that a recording or an address outlasts a failed upload. */}
      <div hidden={Boolean(upload.sending)}>
        {open ? (
          <Paper withBorder radius="md" p="md">
            <Stack gap="sm">
              {open === 'library' ? (
                <LibraryChoices kinds={target.kinds} onChoose={({ file }) => onFile(file)} />
              ) : open === 'url' || open === 'cloud_drives' ? (
                <AddressSource source={open} onAddress={(url) => upload.copy(url)} />
              ) : (
                <CaptureSource source={open} onFile={(file) => upload.send([file], open)} />
              )}
              <Button variant="subtle" size="xs" me="auto" onClick={() => show(undefined)}>
                {t('media.otherSource')}
              </Button>
            </Stack>
          </Paper>
        ) : (
          start
        )}
      </div>
    </div>
  );
}
