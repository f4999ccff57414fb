import { Button, Group, Stack, Text } from '@mantine/core';
import { type ComponentProps, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SkillLine } from '#contract/matching.ts';
import { EvidenceList } from '#web/entities/skill/EvidenceList.tsx';
import { LevelBars, useLevelNames } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Section } from '#web/ui/Page.tsx';

const optionalShownAtFirst = 8;

interface Props<Line extends SkillLine> {
  match: { skills: Line[]; levelNames: string[] };
  /** The reader is the person whose match it is. */
  isOwn?: boolean;
  /** The skills are those that the reader wants of a mentor. */
  isWanted?: boolean;
  moreColumns?: ComponentProps<typeof DataTable<Line>>['columns'];
  /** An optional skill for which this holds is shown from the start, however many there are. */
  isNotable?: (line: Line) => boolean;
}

/** Each skill with the level held and needed, its evidence and its points: the required ones, and then the rest. */
export function SkillLines<Line extends SkillLine>(props: Props<Line>) {
  return (
    <>
      <LinesOfKind kind="required" {...props} />
      <LinesOfKind kind="optional" {...props} />
    </>
  );
}

function LinesOfKind<Line extends SkillLine>({
  kind,
  match: { skills, levelNames },
  isOwn,
  isWanted,
  moreColumns = [],
  isNotable,
}: Props<Line> & { kind: 'required' | 'optional' }) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(kind === 'required');
  const lines = skills.filter(({ isRequired }) => isRequired === (kind === 'required'));
  if (lines.length === 0) return null;

  const shown = lines.filter(
    (line, index) => showsAll || index < optionalShownAtFirst || isNotable?.(line),
  );
  const sum = (key: 'points' | 'maxPoints') =>
    formatNumber(lines.reduce((total, line) => total + line[key], 0));
  const whose = isWanted ? 'mentor' : isOwn ? 'own' : 'other';
  const isWide = moreColumns.length > 0;

  return (
    <Section
      title={t(isWanted ? `mentor.wanted.${kind}` : `career.${kind}`)}
      description={t(`career.${kind}Text`, { points: sum('points'), max: sum('maxPoints') })}
    >
      <DataTable
        rows={shown}
        columns={[
          {
            label: t('skills.skill'),
            width: isWide ? '17%' : '30%',
            cell: (line) => <SkillLink skill={line} />,
          },
          {
            label: t('skills.level'),
            width: isWide ? '28%' : '55%',
            cell: (line) => <Standing line={line} levelNames={levelNames} whose={whose} />,
          },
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
          ...moreColumns,
        ]}
      />
      {shown.length < lines.length && (
        <Group>
          <Button variant="default" onClick={() => setShowsAll(true)}>
            {t('career.showAll', { total: lines.length, count: lines.length })}
          </Button>
        </Group>
      )}
    </Section>
  );
}

const wordings = {
  own: { held: 'career.heldAndNeeded', lacking: 'career.needed' },
  other: { held: 'career.theirsAndNeeded', lacking: 'career.needed' },
  mentor: { held: 'mentor.wanted.heldAndLevel', lacking: 'mentor.wanted.level' },
} as const;

function Standing(props: { line: SkillLine; levelNames: string[]; whose: keyof typeof wordings }) {
  const { t } = useTranslation();
  const { line, levelNames, whose } = props;
  const { heldLevel, neededLevel, related, evidence } = line;
  const nameOf = useLevelNames(levelNames);
  const { held, lacking } = wordings[whose];
  return (
    <Stack gap={3}>
      <LevelBars held={heldLevel} needed={neededLevel} count={levelNames.length} />
      <Text size="sm">
        {t(heldLevel > 0 ? held : lacking, {
          held: nameOf(heldLevel),
          needed: nameOf(neededLevel),
        })}
      </Text>
      <EvidenceList evidence={evidence} isOwn={whose === 'own'} levelNames={levelNames} />
      {related && (
        <Text size="xs" c="dimmed">
          {t('career.relatedCredit', { skill: related.name, level: nameOf(related.level) })}
        </Text>
      )}
    </Stack>
  );
}
