import { Alert, Button, Group, Stack } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { quizFaults } from '#rules/quiz-faults.ts';
import { grade, reviewQuestions } from '#rules/quiz-grading.ts';
import { drawQuestions, paperOf, showQuestion } from '#rules/quiz-paper.ts';
import { noAnswer, type Answer, type Quiz } from '#rules/quiz.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Review } from './player/Review.tsx';
import { Sitting } from './player/Sitting.tsx';
import { StartHere } from './player/StartHere.tsx';

const newPaper = (quiz: Quiz) =>
  paperOf(
    quiz,
    drawQuestions(quiz, (limit) => Math.floor(Math.random() * limit)),
  );

/** An editor already has the answers, so their trial runs here by the server's own rules, and nothing is recorded. */
export function TrialDialog({ quiz, onClose }: { quiz: Quiz; onClose: () => void }) {
  const { t } = useTranslation();
  const [paper, setPaper] = useState(() => newPaper(quiz));
  const [answers, setAnswers] = useState<Answer[]>();
  const { passMark } = quiz;

  function startAgain() {
    setPaper(newPaper(quiz));
    setAnswers(undefined);
  }

  return (
    <Dialog size="xl" title={t('quiz.trial')} closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        {quizFaults(quiz).length > 0 && <Alert color="orange">{t('quiz.trialUnfinished')}</Alert>}
        {answers && (
          <StartHere>
            <Review
              review={{
                ...grade(paper, answers, passMark),
                passMark,
                questions: reviewQuestions(paper, answers, 'answers'),
              }}
            >
              <Group>
                <Button variant="default" onClick={startAgain}>
                  {t('common.tryAgain')}
                </Button>
              </Group>
            </Review>
          </StartHere>
        )}
        {!answers && paper.length > 0 && (
          <Sitting
            questions={paper.map(showQuestion)}
            initialAnswers={paper.map(() => noAnswer)}
            onHandIn={setAnswers}
          />
        )}
      </Stack>
    </Dialog>
  );
}
