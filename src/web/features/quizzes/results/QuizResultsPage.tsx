import { Button, Card, Group, Progress, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconDownload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { urlOf, type OutputOf } from '#contract/endpoint.ts';
import { exportQuizTakers, getQuizResults } from '#contract/quizzes.ts';
import { paths } from '#rules/paths.ts';
import { assessmentStatuses } from '#rules/quiz.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Figures } from '#web/ui/Figures.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Takers } from './Takers.tsx';

type Results = OutputOf<typeof getQuizResults>;

export default function QuizResultsPage() {
  const query = useQuery(queryOf(getQuizResults, { id: useParams().id ?? '' }));
  return (
    <Loaded query={query} isPage>
      {(results) => <ResultsView {...results} />}
    </Loaded>
  );
}

function ResultsView({ card, counts, averageScore, questions }: Results) {
  const { t } = useTranslation();
  const statuses = assessmentStatuses.filter((status) => counts[status] > 0);
  const asked = questions.filter((question) => question.asked > 0);

  return (
    <Page
      title={t('quizResults.title')}
      description={t('quizResults.description')}
      back={{ to: paths.card(card), label: card.title }}
      actions={
        <Button
          component="a"
          href={urlOf(exportQuizTakers, { id: card.id })}
          download
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
        >
          {t('quizResults.export')}
        </Button>
      }
    >
      {averageScore !== null && (
        <Figures
          figures={[
            ...statuses.map((status) => ({
              label: t(`quiz.statuses.${status}`),
              value: counts[status],
              to: `?status=${status}`,
            })),
            { label: t('quizResults.average'), value: averageScore },
          ]}
        />
      )}
      {asked.length > 0 && <Missed questions={asked} />}
      <Section title={t('nav.people')}>
        <Takers cardId={card.id} />
      </Section>
    </Page>
  );
}

const shownAtFirst = 5;

function Missed({ questions }: Pick<Results, 'questions'>) {
  const { t } = useTranslation();
  const [showsAll, all] = useDisclosure();
  return (
    <Section title={t('quizResults.missed')} description={t('quizResults.missedText')}>
      <Card>
        <Stack>
          {questions
            .slice(0, showsAll ? undefined : shownAtFirst)
            .map(({ number, text, asked, missed }) => (
              <div key={number}>
                <Group justify="space-between" align="baseline" gap={4} mb={4}>
                  <Text size="sm" flex="1 1 16rem" lineClamp={2} dir="auto">
                    {t('quiz.numbered', { number, text })}
                  </Text>
                  <Text size="sm" c="dimmed">
                    {t('quizResults.missedBy', { missed, asked })}
                  </Text>
                </Group>
                <Progress aria-hidden color="orange" size="sm" value={(missed * 100) / asked} />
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
