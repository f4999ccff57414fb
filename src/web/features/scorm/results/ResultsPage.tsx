import { Button, Card, Group, Progress, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { urlOf, type OutputOf } from '#contract/endpoint.ts';
import { exportScormAttempts, getScormResults } from '#contract/scorm-results.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { attemptStatuses } from '#rules/scorm/results.ts';
import { formatList } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Attempts } from './Attempts.tsx';

type Results = OutputOf<typeof getScormResults>;

export default function ResultsPage() {
  const query = useQuery(queryOf(getScormResults, { id: useParams().id ?? '' }));
  return (
    <Loaded query={query} isPage>
      {(results) => <ResultsView {...results} />}
    </Loaded>
  );
}

function ResultsView({ card, counts, averageScore, averageSeconds, questions }: Results) {
  const { t } = useTranslation();
  const figures = [
    ...attemptStatuses
      .filter((status) => counts[status] > 0)
      .map((status) => ({
        label: t(`scorm.statuses.${status}`),
        value: counts[status],
        to: `?status=${status}`,
      })),
    ...(averageScore === null
      ? []
      : [{ label: t('scorm.results.averageScore'), value: averageScore }]),
    ...(averageSeconds === null
      ? []
      : [{ label: t('scorm.results.averageMinutes'), value: averageSeconds / 60 }]),
  ];
  const downloads = (['attempts', 'answers'] as const).map((rows) => ({
    label: t(`scorm.results.export.${rows}`),
    href: urlOf(exportScormAttempts, { id: card.id, rows }),
  }));

  return (
    <Page
      title={t('scorm.results.title')}
      description={t('scorm.results.text')}
      back={{ to: paths.card(card), label: card.title }}
      actions={<DownloadLinks downloads={downloads} />}
    >
      {figures.length > 0 && <Figures figures={figures} />}
      {questions.length > 0 && <Questions questions={questions} />}
      <Section title={t('scorm.results.attempts')}>
        <Attempts cardId={card.id} />
      </Section>
    </Page>
  );
}

const shownAtFirst = 5;

function Questions({ questions }: Pick<Results, 'questions'>) {
  const { t } = useTranslation();
  const [showsAll, all] = useDisclosure();
  const rows = questions.map((question, place) => ({ ...question, place }));
  return (
    <Section
      title={t('scorm.results.questions')}
      description={t('scorm.results.questionsText', { limit: limits.scormAttemptsByQuestion })}
    >
      <Card>
        <Stack>
          {rows
            .slice(0, showsAll ? undefined : shownAtFirst)
            .map(({ place, text, answered, marked, missed, commonest }) => (
              <div key={place} style={{ overflowWrap: 'anywhere' }}>
                <Group justify="space-between" align="baseline" gap={4} mb={4}>
                  <Text size="sm" flex="1 1 16rem" lineClamp={2} dir="auto">
                    {text}
                  </Text>
                  <Text size="sm" c="dimmed">
                    {marked > 0
                      ? t('quizResults.missedBy', { missed, asked: marked })
                      : t('scorm.results.answeredBy', { count: answered })}
                  </Text>
                </Group>
                {marked > 0 && (
                  <Progress aria-hidden color="orange" size="sm" value={(missed * 100) / marked} />
                )}
                <Text size="xs" c="dimmed" mt={4} lineClamp={2}>
                  {t('scorm.results.commonest', {
                    answers: formatList(commonest.map((each) => t('scorm.results.response', each))),
                  })}
                </Text>
              </div>
            ))}
          {questions.length > shownAtFirst && (
            <Button variant="subtle" size="compact-sm" onClick={all.toggle}>
              {t(showsAll ? 'quizResults.showFewer' : 'quizResults.showAll')}
            </Button>
          )}
        </Stack>
      </Card>
    </Section>
  );
}
