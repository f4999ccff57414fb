import { Anchor, Badge, Group, Loader, Text, ThemeIcon } from '@mantine/core';
import {
  IconBadgeCc,
  IconFile,
  IconFileTypePdf,
  IconMovie,
  IconMusic,
  IconPhoto,
  IconShieldX,
} from '@tabler/icons-react';
import { t } from 'i18next';
import type { MediaFile } from '#contract/media.ts';
import { formatNumber } from '#web/lib/format.ts';
import { useMediaFile } from './use-media-file.ts';

export const kindIcons = {
  image: IconPhoto,
  video: IconMovie,
  audio: IconMusic,
  pdf: IconFileTypePdf,
  captions: IconBadgeCc,
  other: IconFile,
};

export function formatSize(bytes: number): string {
  const [unit, power] =
    bytes >= 2 ** 30
      ? (['gb', 30] as const)
      : bytes >= 2 ** 20
        ? (['mb', 20] as const)
        : (['kb', 10] as const);
  return t(`media.sizes.${unit}`, { size: formatNumber(Math.max(0.1, bytes / 2 ** power)) });
}

/** Why a file cannot be opened, if it cannot. */
export function unavailableText({ availability, scan }: MediaFile): string | undefined {
  if (availability === 'ready') return undefined;
  if (availability === 'processing') return t('problems.FileIsProcessingPleaseWait');
  return t(scan === 'detected' ? 'problems.MalwareDetected' : 'problems.fileUnscanned');
}

/** A file to download, or why it cannot be. It follows a scan by itself. */
export function FileLink({ file: given }: { file: MediaFile }) {
  const file = useMediaFile(given.availability === 'processing' ? given.id : null).data ?? given;
  const isBlocked = file.availability === 'blocked';
  const Icon = isBlocked ? IconShieldX : kindIcons[file.kind];
  const name = { size: 'sm', fw: 600, style: { overflowWrap: 'anywhere' } } as const;

  return (
    <Group wrap="nowrap" gap="sm" miw={0}>
      <ThemeIcon variant="light" size={40} radius="md" color={isBlocked ? 'red' : undefined}>
        {file.availability === 'processing' ? (
          <Loader size={18} aria-hidden />
        ) : (
          <Icon size={22} stroke={1.6} aria-hidden />
        )}
      </ThemeIcon>
      <div>
        {file.availability === 'ready' ? (
          <Anchor {...name} href={`${file.url}?download=true`} download>
            <bdi>{file.name}</bdi>
          </Anchor>
        ) : (
          <Text {...name}>
            <bdi>{file.name}</bdi>
          </Text>
        )}
        <Group gap={6}>
          <Text size="xs" c={isBlocked ? 'red' : 'dimmed'} aria-live="polite">
            {unavailableText(file) ?? formatSize(file.size)}
          </Text>
          {file.scan === 'unscanned' && !isBlocked && (
            <Badge color="orange" variant="light" size="sm">
              {t('media.unscanned')}
            </Badge>
          )}
        </Group>
      </div>
    </Group>
  );
}
