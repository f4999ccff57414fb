import { Box, Group, Stack, Table, Text, VisuallyHidden } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { SkillLine } from '#contract/matching.ts';
import { compareCandidates, type ExplainedCandidate } from '#contract/sourcing.ts';
import { MatchRing } from '#web/entities/match/MatchRing.tsx';
import { VerifiedMark } from '#web/entities/skill/EvidenceList.tsx';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { WideDialog } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { CandidateBadges, nameOf, type Scope, ShortlistButton } from './candidate.tsx';

interface Props extends Scope {
  candidateIds: number[];
  onClose: () => void;
}

export function ComparisonDialog({ vacancyId, evidence, candidateIds, onClose }: Props) {
  const { t } = useTranslation();
  const query = useQuery(
    queryOf(compareCandidates, { vacancyId, evidence, candidates: candidateIds.join() }),
  );
  const title = t(`sourcing.compare.${evidence}`);
  return (
    <WideDialog size={260 + 200 * candidateIds.length} title={title} onClose={onClose}>
      <Loaded query={query}>
        {({ items }) => (
          <Box
            component="section"
            aria-label={title}
            tabIndex={0}
            pos="relative"
            style={{ overflowX: 'auto' }}
          >
            <Comparison vacancyId={vacancyId} candidates={items} />
          </Box>
        )}
      </Loaded>
    </WideDialog>
  );
}

function Comparison({
  vacancyId,
  candidates,
}: {
  vacancyId: number;
  candidates: ExplainedCandidate[];
}) {
  const { t } = useTranslation();
  const levels = useLevels();
  return (
    <Table
      layout="fixed"
      miw={108 * (candidates.length + 1)}
      verticalSpacing="xs"
      horizontalSpacing={6}
    >
      <Table.Thead>
        <Table.Tr>
          <Table.Th>
            <VisuallyHidden>{t('sourcing.compare.skill')}</VisuallyHidden>
          </Table.Th>
          {candidates.map((candidate) => (
            <Table.Th key={candidate.id} scope="col" style={{ verticalAlign: 'top' }}>
              <Heading vacancyId={vacancyId} candidate={candidate} />
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {candidates[0]?.explanation.skills.map(({ id, name, isRequired, neededLevel }) => (
          <Table.Tr key={id}>
            <Table.Th scope="row">
              <Text size="sm" fw={600} dir="auto">
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                {t(isRequired ? 'sourcing.compare.required' : 'sourcing.compare.optional', {
                  level: levels.nameOf(neededLevel),
                })}
              </Text>
            </Table.Th>
            {candidates.map(({ id: candidateId, explanation }) => {
              const line = explanation.skills.find((skill) => skill.id === id);
              return <Table.Td key={candidateId}>{line && <Held line={line} />}</Table.Td>;
            })}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function Heading({ vacancyId, candidate }: { vacancyId: number; candidate: ExplainedCandidate }) {
  const { score, level } = candidate.explanation;
  return (
    <Stack gap={4} align="flex-start">
      <Group gap={4}>
        {score !== null && level && <MatchRing score={score} level={level} size={52} />}
        <ShortlistButton vacancyId={vacancyId} candidate={candidate} />
      </Group>
      <div>
        <Text size="sm" fw={600} dir="auto">
          {nameOf(candidate)}
        </Text>
        <Text size="xs" c="dimmed" dir="auto">
          {candidate.person?.jobTitle}
        </Text>
      </div>
      <CandidateBadges candidate={candidate} />
    </Stack>
  );
}

function Held({ line }: { line: SkillLine }) {
  const { t } = useTranslation();
  const levels = useLevels();
  const { heldLevel, neededLevel, related, evidence, points, maxPoints } = line;
  return (
    <Stack gap={2}>
      <LevelBars held={heldLevel} needed={neededLevel} />
      <Text size="xs">
        {related ? t('sourcing.compare.related', { name: related.name }) : levels.nameOf(heldLevel)}{' '}
        {!related &&
          evidence.some(({ isVerified, level }) => isVerified && level === heldLevel) && (
            <VerifiedMark />
          )}
      </Text>
      <Text size="xs" c="dimmed">
        {t('sourcing.compare.points', {
          points: formatNumber(points),
          max: formatNumber(maxPoints),
        })}
      </Text>
    </Stack>
  );
}
