import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#contract/content.ts';
import {
  getQuiz,
  getQuizAttempt,
  startQuizAttempt,
  type OpenAttempt,
  type QuizOverview,
} from '#contract/quizzes.ts';
import type { PlayerProps } from '#web/entities/card/kinds.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/states.tsx';
import { Attempt } from './Attempt.tsx';
import { Overview } from './Overview.tsx';
import { Review } from './Review.tsx';
import { StartHere } from './StartHere.tsx';

type View =
  | { of: 'overview'; isReturn: boolean }
  | { of: 'attempt'; attempt: OpenAttempt }
  | { of: 'review'; attemptId: number };

export default function QuizPlayer({ card }: PlayerProps) {
  const query = useQuery(queryOf(getQuiz, { id: card.id }));
  return <Loaded query={query}>{(quiz) => <Views card={card} quiz={quiz} />}</Loaded>;
}

function Views({ card, quiz }: { card: Card; quiz: QuizOverview }) {
  const { t } = useTranslation();
  const [view, show] = useState<View>({ of: 'overview', isReturn: false });
  const start = useAction(startQuizAttempt, (attempt) => show({ of: 'attempt', attempt }));
  const showOverview = () => show({ of: 'overview', isReturn: true });
  const showReview = (attemptId: number) => show({ of: 'review', attemptId });

  if (view.of === 'attempt') {
    return (
      <Attempt
        cardId={card.id}
        attempt={view.attempt}
        onFinished={() => showReview(view.attempt.id)}
        onLeave={showOverview}
      />
    );
  }

  const isOpen = quiz.actions.includes('resume');
  const startButton = (isOpen || quiz.actions.includes('start')) && (
    <Button loading={start.isPending} onClick={() => start.mutate({ id: card.id })}>
      {t(isOpen ? 'quiz.resume' : quiz.attempts.length > 0 ? 'common.tryAgain' : 'quiz.start')}
    </Button>
  );

  if (view.of === 'review') {
    // Until the overview has heard of the attempt that was just handed in, its actions are out of date.
    const isKnown = quiz.attempts.some(({ id }) => id === view.attemptId);
    return (
      <OwnReview cardId={card.id} attemptId={view.attemptId} quiz={quiz}>
        {isKnown && startButton}
        <Button variant="default" onClick={showOverview}>
          {t('quiz.toOverview')}
        </Button>
      </OwnReview>
    );
  }

  const overview = (
    <Overview card={card} quiz={quiz} startButton={startButton} onReview={showReview} />
  );
  return view.isReturn ? <StartHere>{overview}</StartHere> : overview;
}

interface ReviewProps {
  cardId: number;
  attemptId: number;
  quiz: QuizOverview;
  children: ReactNode;
}

function OwnReview({ cardId, attemptId, quiz, children }: ReviewProps) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getQuizAttempt, { id: cardId, attemptId }));
  const { status, attemptsLeft, showAnswers } = quiz;
  const isOver = status !== 'in_progress' && (status !== 'failed' || attemptsLeft === 0);
  const answersCome = isOver ? 'quiz.answersAfterCourse' : 'quiz.answersLater';
  return (
    <StartHere>
      <Loaded query={query}>
        {(review) => (
          <Review review={review}>
            <div>
              {status === 'failed' && attemptsLeft !== null && (
                <Text size="sm">
                  {attemptsLeft > 0
                    ? t('quiz.youHaveLeft', { count: attemptsLeft })
                    : t('problems.noAttemptsLeft')}
                </Text>
              )}
              {!review.questions[0]?.solution && (
                <Text size="sm" c="dimmed">
                  {t(showAnswers === 'never' ? 'quiz.answersNever' : answersCome)}
                </Text>
              )}
            </div>
            <Group gap="sm">{children}</Group>
          </Review>
        )}
      </Loaded>
    </StartHere>
  );
}
