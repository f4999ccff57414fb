import { useDebouncedCallback, useWindowEvent } from '@mantine/hooks';
import { useRef, useState } from 'react';
import { saveQuizAnswers } from '#contract/quizzes.ts';
import type { Answer } from '#rules/quiz.ts';
import { call } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { checkSession, queryClient } from '#web/lib/queries.ts';

const pauseMs = 500;

/** Sends answers as they are given, one request at a time. What fails to go is sent with the next. */
export function useAnswerSaving(attempt: { id: number; attemptId: number }) {
  const unsent = useRef(new Map<number, Answer>());
  const queue = useRef(Promise.resolve(true));
  const [failure, setFailure] = useState<string>();

  async function send(): Promise<boolean> {
    const sent = [...unsent.current];
    if (sent.length === 0) return true;
    try {
      const answers = sent.map(([question, answer]) => ({ ...answer, question }));
      await call(saveQuizAnswers, { ...attempt, answers });
    } catch (error) {
      checkSession(error);
      setFailure(errorText(error));
      return false;
    }
    for (const [question, answer] of sent)
      if (unsent.current.get(question) === answer) unsent.current.delete(question);
    setFailure(undefined);
    void queryClient.invalidateQueries({ refetchType: 'none' });
    return true;
  }

  const saveNow = () => (queue.current = queue.current.then(send));
  const saveSoon = useDebouncedCallback(() => void saveNow(), {
    delay: pauseMs,
    flushOnUnmount: true,
  });
  useWindowEvent('pagehide', () => void send());
  useWindowEvent('online', () => void saveNow());

  return {
    failure,
    saveNow,
    keep: (question: number, answer: Answer) => {
      unsent.current.set(question, answer);
      saveSoon();
    },
  };
}
