import { Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { finishQuizAttempt, getQuizAttempt, type OpenAttempt } from '#contract/quizzes.ts';
import type { Answer } from '#rules/quiz.ts';
import { call } from '#web/lib/api.ts';
import { queryClient, queryOf, refreshAll, reportFailure } from '#web/lib/queries.ts';
import { ErrorNotice } from '#web/ui/states.tsx';
import { Sitting } from './Sitting.tsx';
import { useAnswerSaving } from './use-answer-saving.ts';

interface Props {
  cardId: number;
  attempt: OpenAttempt;
  onFinished: () => void;
  onLeave: () => void;
}

/** A sitting that counts. */
export function Attempt({ cardId, attempt, onFinished, onLeave }: Props) {
  const { t } = useTranslation();
  const ids = { id: cardId, attemptId: attempt.id };
  const { keep, saveNow, failure } = useAnswerSaving(ids);

  const finish = useMutation({
    async mutationFn(all: Answer[]) {
      // A save that came afterwards would be refused.
      await saveNow();
      const answers = all.map((answer, question) => ({ ...answer, question }));
      return call(finishQuizAttempt, { ...ids, answers });
    },
    onSuccess(review) {
      void refreshAll();
      queryClient.setQueryData(queryOf(getQuizAttempt, ids).queryKey, review);
      onFinished();
    },
    onError: reportFailure,
  });

  async function leave() {
    // The second press leaves anyway, since the attempt may be over.
    if (!(await saveNow()) && !failure) return;
    await refreshAll();
    onLeave();
  }

  return (
    <Sitting
      questions={attempt.questions}
      initialAnswers={attempt.answers}
      isHandingIn={finish.isPending}
      onAnswer={keep}
      onHandIn={finish.mutate}
    >
      {failure && <ErrorNotice>{t('quiz.notSaved', { cause: failure })}</ErrorNotice>}
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed">
          {!failure && t('quiz.savedAsYouGo')}
        </Text>
        <Button variant="subtle" size="compact-sm" onClick={() => void leave()}>
          {t(failure ? 'quiz.leaveAnyway' : 'quiz.pause')}
        </Button>
      </Group>
    </Sitting>
  );
}
