import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getCardDraft } from '#contract/authoring.ts';
import type { Card } from '#contract/content.ts';
import type { QuizOverview } from '#contract/quizzes.ts';
import { paths } from '#rules/paths.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { call } from '#web/lib/api.ts';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { formatPercent } from '#web/lib/percent.ts';
import { reportFailure } from '#web/lib/queries.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { StatusBadge } from '../StatusBadge.tsx';
import { TrialDialog } from '../TrialDialog.tsx';

interface Props {
  card: Card;
  quiz: QuizOverview;
  startButton: ReactNode;
  onReview: (attemptId: number) => void;
}

/** What a quiz asks, and how one has done so far. */
export function Overview({ card, quiz, startButton, onReview }: Props) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { questionCount, passMark, attemptsLeft, status, attempts, actions } = quiz;
  const isDone = status === 'passed' || status === 'completed';
  const draft = useMutation({
    mutationFn: () => call(getCardDraft, { id: String(card.id) }),
    onError: reportFailure,
  });
  const tried = draft.data?.fields.quiz;
  const left = attemptsLeft === null ? t('quiz.noLimit') : formatNumber(attemptsLeft);

  return (
    <Stack gap="lg">
      <RichText html={card.body} />
      <Paper bg="var(--page-background)" radius="md" p="md">
        <Facts
          facts={[
            [t('quiz.questions'), formatNumber(questionCount)],
            [
              t('quiz.passMark'),
              passMark === null ? t('quiz.noPassMark') : formatPercent(passMark),
            ],
            [t('quiz.attemptsLeft'), !isDone && passMark !== null && left],
            [t('quiz.status'), status && <StatusBadge key="status" status={status} />],
          ]}
        />
      </Paper>
      {attempts.length > 0 && (
        <div className="divided">
          {attempts.toReversed().map(({ id, number, score, outcome, finishedAt }) => (
            <Group key={id} py="xs" gap="sm">
              <div style={{ flex: '1 1 8rem' }}>
                <Text size="sm" fw={600}>
                  {t('quiz.attemptScore', { number, score })}
                </Text>
                <Text size="xs" c="dimmed">
                  {date(finishedAt)}
                </Text>
              </div>
              <StatusBadge status={outcome} />
              {actions.includes('review') && (
                <Button
                  variant="subtle"
                  size="compact-sm"
                  aria-label={t('quiz.reviewAttempt', { number })}
                  onClick={() => onReview(id)}
                >
                  {t('quiz.review')}
                </Button>
              )}
            </Group>
          ))}
        </div>
      )}
      {status === 'failed' && attemptsLeft === 0 && (
        <Text size="sm">{t('problems.noAttemptsLeft')}</Text>
      )}
      {startButton && (
        <Text size="sm" c="dimmed">
          {t('quiz.whoSees')}
        </Text>
      )}
      {actions.some((action) => action !== 'review') && (
        <Group gap="sm">
          {startButton}
          {actions.includes('try') && (
            <Button variant="default" loading={draft.isPending} onClick={() => draft.mutate()}>
              {t('quiz.try')}
            </Button>
          )}
          {actions.includes('results') && (
            <Button component={Link} to={paths.quizResults(card)} variant="default">
              {t('quiz.seeResults')}
            </Button>
          )}
        </Group>
      )}
      {tried && <TrialDialog quiz={tried} onClose={draft.reset} />}
    </Stack>
  );
}
