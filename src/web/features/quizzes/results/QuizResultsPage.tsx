import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { urlOf, type OutputOf } from '#contract/endpoint.ts';
import { exportQuizTakers, getQuizResults } from '#contract/quizzes.ts';
import { paths } from '#rules/paths.ts';
import { assessmentStatuses } from '#rules/quiz.ts';
import { MissedQuestions } from '#web/entities/question/MissedQuestions.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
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
  const rows = questions
    .filter(({ asked }) => asked > 0)
    .map(({ number, text, asked, missed }) => ({
      text: t('quiz.numbered', { number, text }),
      marked: asked,
      missed,
    }));

  return (
    <Page
      title={t('quizResults.title')}
      description={t('quizResults.description')}
      back={{ to: paths.card(card), label: card.title }}
      actions={
        <DownloadLinks
          downloads={[
            { label: t('quizResults.export'), href: urlOf(exportQuizTakers, { id: card.id }) },
          ]}
        />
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
      {rows.length > 0 && (
        <Section title={t('quizResults.missed')} description={t('quizResults.missedText')}>
          <MissedQuestions questions={rows} />
        </Section>
      )}
      <Section title={t('nav.people')}>
        <Takers cardId={card.id} />
      </Section>
    </Page>
  );
}
