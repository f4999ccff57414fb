import { Group, List, Paper, RingProgress, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCheck, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AttemptReview } from '#contract/quizzes.ts';
import { formatPercent } from '#web/lib/percent.ts';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { statusColours } from '../StatusBadge.tsx';
import { optionsOf } from './options.ts';
import classes from '../quiz.module.css';

interface Props {
  review: AttemptReview;
  /** Goes between the score and the questions. */
  children?: ReactNode;
}

/** A finished attempt, with as much as the server tells of it. */
export function Review({ review, children }: Props) {
  const { t } = useTranslation();
  const { outcome, score, points, maxPoints, passMark, questions } = review;
  return (
    <Stack gap="lg">
      <Group wrap="nowrap">
        <RingProgress
          size={104}
          thickness={8}
          roundCaps={score > 0}
          rootColor="var(--track)"
          sections={[{ value: score, color: statusColours[outcome] }]}
          label={
            <Text ta="center" fw={650}>
              {formatPercent(score)}
            </Text>
          }
        />
        <div>
          <Text className={classes.prompt}>{t(`quiz.outcomes.${outcome}`)}</Text>
          <Text c="dimmed">{t('quiz.pointsOf', { points, count: maxPoints })}</Text>
          {passMark !== null && <Text c="dimmed">{t('quiz.passMarkIs', { passMark })}</Text>}
        </div>
      </Group>
      {children}
      <Stack component="ol" className="divided" gap={0} m={0} p={0} style={{ listStyle: 'none' }}>
        {questions.map((question, index) => (
          <ReviewedQuestion key={index} question={question} number={index + 1} />
        ))}
      </Stack>
    </Stack>
  );
}

type Reviewed = AttemptReview['questions'][number];

function ReviewedQuestion({ question, number }: { question: Reviewed; number: number }) {
  const { t } = useTranslation();
  const { type, text, answer, isRight, solution } = question;
  const options = optionsOf(question);
  const wordsOf = (chosen: number[], typed: string[]) =>
    type === 'short_answer' ? typed : chosen.map((place) => options[place] ?? '');
  const Mark = isRight ? IconCheck : IconX;

  return (
    <Group component="li" wrap="nowrap" align="flex-start" gap="sm" py="md">
      {isRight !== null && (
        <ThemeIcon color={isRight ? 'green' : 'red'} variant="light" radius="xl">
          <Mark size={16} aria-hidden />
        </ThemeIcon>
      )}
      <Stack gap="xs" flex={1} miw={0}>
        <div>
          <Text size="xs" c="dimmed">
            {t(`quiz.marks.${isRight === null ? 'hidden' : isRight ? 'right' : 'wrong'}`, {
              number,
            })}
          </Text>
          <Text className={classes.prompt} fz="md" dir="auto">
            {text}
          </Text>
        </div>
        <Words
          label={t('quiz.answerGiven')}
          words={wordsOf(answer.chosen, answer.text.trim() ? [answer.text] : [])}
          isOrdered={type === 'ordering'}
        />
        {solution && !isRight && (
          <Words
            label={t(type === 'short_answer' ? 'quiz.accepted' : 'quiz.rightAnswer')}
            words={wordsOf(solution.chosen, solution.accepted)}
            isOrdered={type === 'ordering'}
          />
        )}
        {solution?.feedback && (
          <Paper bg="var(--page-background)" radius="md" p="sm">
            <WrittenText size="sm">{solution.feedback}</WrittenText>
          </Paper>
        )}
      </Stack>
    </Group>
  );
}

function Words({
  label,
  words,
  isOrdered,
}: {
  label: string;
  words: string[];
  isOrdered: boolean;
}) {
  const { t } = useTranslation();
  return (
    <div>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      {words.length > 1 ? (
        <List size="sm" type={isOrdered ? 'ordered' : 'unordered'}>
          {words.map((word, index) => (
            <List.Item key={index}>
              <bdi>{word}</bdi>
            </List.Item>
          ))}
        </List>
      ) : (
        <Text size="sm" dir="auto">
          {words[0] ?? t('quiz.noAnswer')}
        </Text>
      )}
    </div>
  );
}
