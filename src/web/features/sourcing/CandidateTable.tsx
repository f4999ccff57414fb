import { Anchor, Box, Checkbox, Group, Progress, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Candidate, RankedCandidate } from '#contract/sourcing.ts';
import { MatchRing } from '#web/entities/match/MatchRing.tsx';
import { formatList } from '#web/lib/format.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import {
  CandidateBadges,
  CandidateLine,
  nameOf,
  type Scope,
  ShortlistButton,
} from './candidate.tsx';

const gapsNamed = 3;
const mostBars = 12;

interface Props extends Scope {
  items: RankedCandidate[];
  showsDepartments: boolean;
  selected: Candidate[];
  onSelect: (selected: Candidate[]) => void;
  onOpen: (candidateId: number) => void;
}

export function CandidateTable(props: Props) {
  const { vacancyId, evidence, items, showsDepartments, selected, onSelect, onOpen } = props;
  const { t } = useTranslation();

  function who(row: RankedCandidate) {
    const others = selected.filter(({ id }) => id !== row.id);
    const isSelected = others.length < selected.length;
    return (
      <Group gap="sm" wrap="nowrap">
        <Checkbox
          aria-label={t('sourcing.select', { name: nameOf(row) })}
          checked={isSelected}
          onChange={() => onSelect(isSelected ? others : [...others, row])}
        />
        <ShortlistButton vacancyId={vacancyId} candidate={row} />
        <CandidateLine candidate={row} showsDepartment={showsDepartments}>
          <Anchor component="button" inherit ta="start" onClick={() => onOpen(row.id)}>
            {nameOf(row)}
          </Anchor>
        </CandidateLine>
      </Group>
    );
  }

  return (
    <DataTable
      rows={items}
      columns={[
        { label: t('sourcing.candidate'), cell: who },
        {
          label: t(evidence === 'verified' ? 'sourcing.verifiedMatch' : 'sourcing.match'),
          cell: ({ match, fullScore }) =>
            match && (
              <Group gap="xs" wrap="nowrap">
                <MatchRing {...match} size={44} />
                {evidence === 'verified' && (
                  <Text size="xs" c="dimmed" maw={96}>
                    {t('sourcing.fullScore', { score: fullScore ?? 0 })}
                  </Text>
                )}
              </Group>
            ),
        },
        {
          label: t('sourcing.requiredSkills'),
          width: '32%',
          cell: ({ required }) => required.length > 0 && <Coverage required={required} />,
        },
        {
          label: t('sourcing.standing'),
          cell: (row) =>
            (row.state !== null || row.hasCertificate !== null || row.noteCount > 0) && (
              <Group gap={6}>
                <CandidateBadges candidate={row} />
                {row.noteCount > 0 && (
                  <Text size="xs" c="dimmed">
                    {t('sourcing.notes.count', { count: row.noteCount })}
                  </Text>
                )}
              </Group>
            ),
        },
      ]}
    />
  );
}

/** A bar for each required skill, in the same order for everyone, and the gaps in words. */
function Coverage({ required }: Pick<RankedCandidate, 'required'>) {
  const { t } = useTranslation();
  const gaps = required.filter(({ credit }) => credit < 1).map(({ name }) => name);
  const counts = { met: required.length - gaps.length, total: required.length };
  return (
    <Box w="100%">
      {required.length <= mostBars && (
        <Group gap={3} wrap="nowrap" maw={220} mb={4} aria-hidden>
          {required.map(({ id, name, credit }) => (
            <Progress
              key={id}
              title={name}
              flex={1}
              value={credit * 100}
              color={credit < 1 ? 'orange.5' : 'brand.5'}
            />
          ))}
        </Group>
      )}
      <Text size="xs" c="dimmed">
        {gaps.length > 0 && gaps.length <= gapsNamed
          ? t('sourcing.metWithGaps', { ...counts, gaps: formatList(gaps) })
          : t('sourcing.met', counts)}
      </Text>
    </Box>
  );
}
