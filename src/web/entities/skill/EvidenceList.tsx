import { Text } from '@mantine/core';
import { IconRosetteDiscountCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { SkillEvidence } from '#contract/skills.ts';
import { useDates } from '#web/lib/format.ts';
import { useLevelNames, useLevels } from './levels.tsx';

export function VerifiedMark({ size = 14 }: { size?: number }) {
  const { t } = useTranslation();
  return (
    <IconRosetteDiscountCheck
      size={size}
      title={t('evidence.verified')}
      color="var(--mantine-color-green-light-color)"
      style={{ verticalAlign: 'text-bottom', flex: 'none' }}
    />
  );
}

/** `isOwn` is false where the reader is not the person whose evidence it is. */
export function EvidenceList({
  evidence,
  isOwn = true,
  levelNames,
}: {
  evidence: SkillEvidence[];
  isOwn?: boolean;
  /** For evidence that was stored with them. */
  levelNames?: string[];
}) {
  const { t } = useTranslation();
  const { levels } = useLevels();
  const nameOf = useLevelNames(levelNames ?? levels.map(({ name }) => name));
  const { date } = useDates();
  return evidence.map((piece, index) => {
    const { source, level, origin, recordedAt, expiresAt, peerCount, status } = piece;
    const peers = peerCount ?? 0;
    const isNamed = source === 'content' || source === 'credential' || source === 'project';
    const wording =
      isNamed && !origin
        ? (`evidence.unnamed.${source}` as const)
        : (`evidence.${isOwn ? 'own' : 'other'}.${source}` as const);
    const fact = t(piece.isImported ? 'evidence.imported' : wording, {
      level: nameOf(level),
      title: origin?.name ?? '',
      date: date(recordedAt),
      peers,
      count: peers,
    });
    return (
      <Text key={index} size="xs" c="dimmed" py={2} style={{ overflowWrap: 'anywhere' }}>
        {status === 'overruled'
          ? t('evidence.overruled', { fact })
          : expiresAt
            ? t(`evidence.${status === 'expired' ? 'expired' : 'expires'}`, {
                fact,
                date: date(expiresAt),
              })
            : fact}
        {piece.isVerified && status === 'counts' && (
          <span style={{ whiteSpace: 'nowrap' }}>
            &nbsp;
            <VerifiedMark />
          </span>
        )}
      </Text>
    );
  });
}
