import { Anchor, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { SkillLine } from '#contract/matching.ts';
import { paths } from '#rules/paths.ts';
import { EvidenceList } from '#web/entities/skill/EvidenceList.tsx';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { OwnLevelSelect } from '#web/entities/skill/OwnLevelSelect.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Section } from '#web/ui/Page.tsx';

const optionalShownAtFirst = 8;

/** Each skill of one kind, with the level held and needed, its evidence, its points and what would close the gap. */
export function SkillLines({ kind, lines }: { kind: 'required' | 'optional'; lines: SkillLine[] }) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(kind === 'required');
  const shown = showsAll
    ? lines
    : lines.filter((line, index) => index < optionalShownAtFirst || line.suggestions.length > 0);
  const sum = (key: 'points' | 'maxPoints') =>
    formatNumber(lines.reduce((total, line) => total + line[key], 0));

  return (
    <Section
      title={t(`career.${kind}`)}
      description={t(`career.${kind}Text`, { points: sum('points'), max: sum('maxPoints') })}
    >
      <DataTable
        rows={shown}
        columns={[
          { label: t('skills.skill'), width: '17%', cell: (line) => <SkillLink skill={line} /> },
          { label: t('skills.level'), width: '28%', cell: (line) => <Standing line={line} /> },
          {
            label: t('career.points'),
            width: '10%',
            cell: ({ points, maxPoints }) => (
              <Text size="sm" fw={600} style={{ whiteSpace: 'nowrap' }}>
                {t('career.pointsOf', {
                  points: formatNumber(points),
                  max: formatNumber(maxPoints),
                })}
              </Text>
            ),
          },
          { label: t('career.closeGap'), cell: (line) => <Remedy line={line} /> },
          {
            label: t('skills.ownLevel'),
            width: 172,
            cell: (line) => <OwnLevelSelect skill={line} evidence={line.evidence} />,
          },
        ]}
      />
      {shown.length < lines.length && (
        <Group>
          <Button variant="default" onClick={() => setShowsAll(true)}>
            {t('career.showAll', { total: lines.length })}
          </Button>
        </Group>
      )}
    </Section>
  );
}

function Standing({ line: { heldLevel, neededLevel, related, evidence } }: { line: SkillLine }) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  return (
    <Stack gap={3}>
      <LevelBars held={heldLevel} needed={neededLevel} />
      <Text size="sm">
        {t(heldLevel > 0 ? 'career.heldAndNeeded' : 'career.needed', {
          held: nameOf(heldLevel),
          needed: nameOf(neededLevel),
        })}
      </Text>
      <EvidenceList evidence={evidence} />
      {related && (
        <Text size="xs" c="dimmed">
          {t('career.relatedCredit', { skill: related.name, level: nameOf(related.level) })}
        </Text>
      )}
    </Stack>
  );
}

function Remedy({ line: { heldLevel, neededLevel, suggestions } }: { line: SkillLine }) {
  const { t } = useTranslation();
  if (heldLevel >= neededLevel)
    return (
      <Group gap={6} c="green">
        <IconCircleCheck size={18} aria-hidden />
        <Text size="sm">{t('career.met')}</Text>
      </Group>
    );
  if (suggestions.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('career.noContent')}
      </Text>
    );
  return (
    <Stack gap={6}>
      {suggestions.map(({ card, gain }) => (
        <Group key={card.id} gap={8} wrap="nowrap" align="flex-start">
          <Badge>{t('career.gain', { gain: formatNumber(gain) })}</Badge>
          <Anchor component={Link} to={paths.card(card)} size="sm" dir="auto">
            {card.title}
          </Anchor>
        </Group>
      ))}
    </Stack>
  );
}
