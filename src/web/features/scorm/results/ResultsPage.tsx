import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { urlOf, type OutputOf } from '#contract/endpoint.ts';
import { exportScormAttempts, getScormResults } from '#contract/scorm-results.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { attemptStatuses } from '#rules/scorm/results.ts';
import { MissedQuestions } from '#web/entities/question/MissedQuestions.tsx';
import { formatList } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { questionText } from '../marks.tsx';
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

function Questions({ questions }: Pick<Results, 'questions'>) {
  const { t } = useTranslation();
  const rows = questions.map(({ answered, commonest, ...question }) => ({
    ...question,
    text: questionText(question.text),
    unmarkedText: t('scorm.results.answeredBy', { count: answered }),
    note: t('scorm.results.commonest', {
      answers: formatList(commonest.map((each) => t('scorm.results.response', each))),
    }),
  }));
  return (
    <Section
      title={t('scorm.results.questions')}
      description={t('scorm.results.questionsText', { limit: limits.scormAttemptsByQuestion })}
    >
      <MissedQuestions questions={rows} />
    </Section>
  );
}
