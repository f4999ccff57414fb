import { Badge, Button, Card, Checkbox, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type AdvisedMatch, getRoleMatch } from '#contract/matching.ts';
import { getOpportunityMatch } from '#contract/opportunities.ts';
import type { OpportunityKind } from '#rules/opportunities.ts';
import { OwnLevelSelect } from '#web/entities/skill/OwnLevelSelect.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { MatchBadge } from './MatchBadge.tsx';
import { MatchSummary } from './MatchTable.tsx';
import { PreferenceFit } from './PreferenceFit.tsx';
import { SkillLines } from './SkillLines.tsx';
import { Learning, NextStep } from './suggestions.tsx';
import { matchIfLearned } from './what-if.ts';

interface Props {
  type: 'job_role' | OpportunityKind;
  id: number;
  /** Only names the required skills, for a page that links to their table. */
  isBrief?: boolean;
  /** False for a draft or a scheduled one, which only its owners can open, and which preferences know nothing of. */
  isListed?: boolean;
}

/** The reader's own match: its arithmetic, their preferences, what would raise it, and a way to correct their levels. */
export function OwnMatch(props: Props) {
  const { type, id } = props;
  const query = useQuery(queryOf(type === 'job_role' ? getRoleMatch : getOpportunityMatch, { id }));
  return <Loaded query={query}>{(match) => <Advice key={id} match={match} {...props} />}</Loaded>;
}

function Advice({ match, type, id, isBrief, isListed = true }: Props & { match: AdvisedMatch }) {
  const { t } = useTranslation();
  const [tickedIds, setTickedIds] = useState<number[]>([]);
  const { exactScore, skills, bestNextStep } = match;
  const fit = isListed && <PreferenceFit type={type} id={id} />;
  if (exactScore === null)
    return (
      <Stack>
        <MatchSummary match={match} />
        {fit}
      </Stack>
    );

  const gaps = skills.filter(({ heldLevel, neededLevel }) => heldLevel < neededLevel);
  const learnedIds = tickedIds.filter((skillId) => gaps.some((gap) => gap.id === skillId));
  const imagined = learnedIds.length > 0 && matchIfLearned(skills, learnedIds);

  const remedyFor = (line: (typeof skills)[number]) =>
    gaps.includes(line) ? (
      <Stack gap={8}>
        <Learning suggestions={line.suggestions} />
        <Checkbox
          size="xs"
          label={t('career.whatIf')}
          aria-label={t('career.whatIfSkill', { skill: line.name })}
          checked={learnedIds.includes(line.id)}
          onChange={({ currentTarget }) =>
            setTickedIds(
              currentTarget.checked
                ? [...learnedIds, line.id]
                : learnedIds.filter((other) => other !== line.id),
            )
          }
        />
      </Stack>
    ) : (
      <Group gap={6} c="green">
        <IconCircleCheck size={18} aria-hidden />
        <Text size="sm">{t('career.met')}</Text>
      </Group>
    );

  return (
    <Stack gap="xl">
      <SimpleGrid cols={{ base: 1, md: bestNextStep ? 2 : 1 }}>
        <MatchSummary match={match} isOwn>
          {fit}
        </MatchSummary>
        {bestNextStep && <NextStep step={bestNextStep} from={exactScore} />}
      </SimpleGrid>
      {isBrief ? (
        <SkillsAtAGlance skills={skills} />
      ) : (
        <>
          <SkillLines
            match={match}
            isOwn
            isNotable={({ suggestions }) => suggestions.length > 0}
            moreColumns={[
              { label: t('career.closeGap'), cell: remedyFor },
              {
                label: t('skills.ownLevel'),
                width: 172,
                cell: (line) => <OwnLevelSelect skill={line} evidence={line.evidence} />,
              },
            ]}
          />
          {imagined && (
            <Card className="bottom-bar" padding="sm" shadow="md">
              <Group justify="space-between" gap="xs">
                <Group component="output" gap="xs">
                  <MatchBadge level={imagined.level} />
                  <Text size="sm" span>
                    {t('career.imagined', {
                      count: learnedIds.length,
                      from: formatNumber(exactScore),
                      to: formatNumber(imagined.exactScore),
                    })}
                  </Text>
                </Group>
                <Button size="xs" variant="default" onClick={() => setTickedIds([])}>
                  {t('career.stopImagining')}
                </Button>
              </Group>
            </Card>
          )}
          <Section title={t('career.howTitle')}>
            <Text size="sm" c="dimmed" maw={760}>
              {t('career.how')}
            </Text>
          </Section>
        </>
      )}
    </Stack>
  );
}

function SkillsAtAGlance({ skills }: Pick<AdvisedMatch, 'skills'>) {
  const { t } = useTranslation();
  const required = skills.filter(({ isRequired }) => isRequired);
  if (required.length === 0) return null;
  return (
    <Section title={t('career.required')}>
      <Group component="ul" gap={6} m={0} p={0}>
        {required.map(({ id, name, heldLevel, neededLevel }) => (
          <Badge
            key={id}
            component="li"
            size="lg"
            maw="100%"
            color={heldLevel >= neededLevel ? 'green' : 'gray'}
            leftSection={
              heldLevel >= neededLevel && <IconCircleCheck size={16} title={t('career.met')} />
            }
          >
            <bdi>{name}</bdi>
          </Badge>
        ))}
      </Group>
    </Section>
  );
}
