import { ActionIcon, Button, Divider, Group, Progress, Stack, Text } from '@mantine/core';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShownQuestion } from '#contract/quizzes.ts';
import { isAnswered, noAnswer, type Answer } from '#rules/quiz.ts';
import { formatNumber } from '#web/lib/format.ts';
import { QuestionField } from './QuestionField.tsx';
import { StartHere } from './StartHere.tsx';
import classes from '../quiz.module.css';

interface Props {
  questions: ShownQuestion[];
  initialAnswers: Answer[];
  isHandingIn?: boolean;
  onAnswer?: (question: number, answer: Answer) => void;
  onHandIn: (answers: Answer[]) => void;
  /** Goes under the buttons. */
  children?: ReactNode;
}

/** One question at a time, then a last look before handing in. */
export function Sitting({
  questions,
  initialAnswers,
  isHandingIn,
  onAnswer,
  onHandIn,
  children,
}: Props) {
  const { t } = useTranslation();
  const promptId = useId();
  const [answers, setAnswers] = useState(initialAnswers);
  const total = questions.length;
  const unanswered = [...questions.keys()].filter((index) => !isAnswered(answers[index]));
  const [place, setPlace] = useState(unanswered[0] ?? total);
  const question = questions[place];

  function answer(given: Answer) {
    setAnswers(answers.with(place, given));
    onAnswer?.(place, given);
  }

  function goOn() {
    if (!question) return onHandIn(answers);
    // The order that is shown may be the one that the learner means.
    if (question.type === 'ordering' && unanswered.includes(place))
      answer({ chosen: [...question.options.keys()], text: '' });
    setPlace(place + 1);
  }

  return (
    <Stack gap="lg" data-player>
      <Progress
        size="sm"
        aria-label={t('quiz.answeredShare')}
        value={((total - unanswered.length) * 100) / total}
      />
      <form
        key={place}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          goOn();
        }}
      >
        <Stack>
          <StartHere>
            {question ? (
              <>
                <Group justify="space-between" c="dimmed" fz="sm" mb={4}>
                  <span>{t('quiz.place', { number: place + 1, total })}</span>
                  <span>{t('quiz.points', { count: question.points })}</span>
                </Group>
                <Text id={promptId} className={classes.prompt} dir="auto">
                  {question.text}
                </Text>
                <Text size="sm" c="dimmed">
                  {t(`quiz.hints.${question.type}`)}
                </Text>
              </>
            ) : (
              <>
                <Text className={classes.prompt}>{t('quiz.ready')}</Text>
                <Text c={unanswered.length > 0 ? 'orange' : 'dimmed'}>
                  {unanswered.length > 0
                    ? t('quiz.unanswered', { count: unanswered.length })
                    : t('quiz.allAnswered')}
                </Text>
              </>
            )}
          </StartHere>
          {question && (
            <QuestionField
              question={question}
              labelledBy={promptId}
              answer={answers[place] ?? noAnswer}
              onChange={answer}
            />
          )}
          <Group justify={place > 0 ? 'space-between' : 'flex-end'} mt="xs">
            {place > 0 && (
              <Button variant="default" onClick={() => setPlace(place - 1)}>
                {t('common.back')}
              </Button>
            )}
            <Button type="submit" loading={isHandingIn}>
              {t(!question ? 'quiz.handIn' : place < total - 1 ? 'quiz.next' : 'quiz.toTheEnd')}
            </Button>
          </Group>
        </Stack>
      </form>
      <Divider color="var(--divider)" />
      <Group component="nav" gap={6} aria-label={t('quiz.questions')}>
        {questions.map((_, index) => {
          const isOpen = unanswered.includes(index);
          return (
            <ActionIcon
              key={index}
              size="lg"
              radius="xl"
              fz="sm"
              variant={index === place ? 'outline' : isOpen ? 'default' : 'filled'}
              aria-current={index === place ? 'step' : undefined}
              aria-label={t(isOpen ? 'quiz.goToOpen' : 'quiz.goToAnswered', { number: index + 1 })}
              onClick={() => setPlace(index)}
            >
              {formatNumber(index + 1)}
            </ActionIcon>
          );
        })}
        {question && unanswered.length === 0 && place < total - 1 && (
          <Button variant="subtle" size="compact-sm" onClick={() => setPlace(total)}>
            {t('quiz.toTheEnd')}
          </Button>
        )}
      </Group>
      {children}
    </Stack>
  );
}
