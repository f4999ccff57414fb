import { Badge, Box, Button, Card, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconListCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import { getJobRole, getRoleMatch, type Suggestion } from '#contract/matching.ts';
import { paths } from '#rules/paths.ts';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { typeAndDuration } from '#web/entities/card/CardTile.tsx';
import { matchColours, MatchRing } from '#web/entities/match/MatchRing.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Page, Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { SkillLines } from './SkillLines.tsx';

export default function RolePage() {
  const { t } = useTranslation();
  const id = Number(useParams().id);
  const role = useQuery(queryOf(getJobRole, { id }));
  const match = useQuery(queryOf(getRoleMatch, { id }));
  return (
    <Loaded query={role} isPage>
      {({ title, description, family, source, isCurrentRole }) => (
        <Page
          title={title}
          description={<div dir="auto">{description}</div>}
          back={{ to: paths.roles, label: t('nav.roles') }}
          actions={
            <>
              {family && (
                <Badge color="gray" size="lg" maw={300}>
                  {family}
                </Badge>
              )}
              {isCurrentRole && <Badge size="lg">{t('career.currentRole')}</Badge>}
            </>
          }
        >
          <Loaded query={match}>{(data) => <Explanation key={id} match={data} />}</Loaded>
          <TaxonomyCredit sources={[source]} />
        </Page>
      )}
    </Loaded>
  );
}

function Explanation({
  match: { score, exactScore, level, skills, bestNextStep },
}: {
  match: OutputOf<typeof getRoleMatch>;
}) {
  const { t } = useTranslation();
  if (score === null || exactScore === null || level === null)
    return (
      <Empty icon={IconListCheck} title={t('career.noScore')} text={t('career.noScoreText')} />
    );

  const required = skills.filter(({ isRequired }) => isRequired);
  const optional = skills.filter(({ isRequired }) => !isRequired);
  const met = required.filter(({ heldLevel, neededLevel }) => heldLevel >= neededLevel).length;

  return (
    <>
      <SimpleGrid cols={{ base: 1, md: bestNextStep ? 2 : 1 }}>
        <Card component="section" aria-label={t('career.yourMatch')}>
          <Group wrap="nowrap" my="auto">
            <MatchRing score={score} level={level} size={120} />
            <Stack gap={4} align="flex-start">
              <Badge color={matchColours[level]} size="lg">
                {t(`career.levels.${level}`)}
              </Badge>
              <Text fw={650}>{t('career.totalPoints', { points: formatNumber(exactScore) })}</Text>
              {required.length > 0 && (
                <Text size="sm" c="dimmed">
                  {t('career.requiredMet', { met, count: required.length })}
                </Text>
              )}
            </Stack>
          </Group>
        </Card>
        {bestNextStep && <NextStep step={bestNextStep} from={exactScore} />}
      </SimpleGrid>

      {required.length > 0 && <SkillLines kind="required" lines={required} />}
      {optional.length > 0 && <SkillLines kind="optional" lines={optional} />}
      <Section title={t('career.howTitle')}>
        <Text size="sm" c="dimmed" maw={760}>
          {t('career.how')}
        </Text>
      </Section>
    </>
  );
}

function NextStep({ step: { card, gain, after }, from }: { step: Suggestion; from: number }) {
  const { t } = useTranslation();
  return (
    <Card>
      <Section title={t('career.nextStep')}>
        <Group wrap="nowrap">
          <CardCover card={card} size="small" />
          <Box miw={0}>
            <Text fw={650} dir="auto">
              {card.title}
            </Text>
            <Text size="sm" c="dimmed">
              {typeAndDuration(card)}
            </Text>
          </Box>
        </Group>
        <Group justify="space-between">
          <Text size="sm">
            {t('career.promise', {
              count: Number(gain.toFixed(1)),
              gain: formatNumber(gain),
              from: formatNumber(from),
              to: formatNumber(after.exactScore),
            })}
          </Text>
          <Button
            component={Link}
            to={paths.card(card)}
            aria-label={t('learning.startTitle', { title: card.title })}
          >
            {t('learning.start')}
          </Button>
        </Group>
      </Section>
    </Card>
  );
}
