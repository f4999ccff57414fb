import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { SkillEvidence } from '#contract/skills.ts';
import { useDates } from '#web/lib/format.ts';
import { useLevels } from './levels.tsx';

export function EvidenceList({ evidence }: { evidence: SkillEvidence[] }) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const { date } = useDates();
  return evidence.map(({ source, level, origin, recordedAt }) => (
    <Text key={`${source} ${origin?.id}`} size="xs" c="dimmed">
      {t(`skills.evidence.${source}`, {
        replace: { level: nameOf(level), title: origin?.name ?? '', date: date(recordedAt) },
      })}
    </Text>
  ));
}
