import { Group, NativeSelect, Stack, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#rules/limits.ts';
import { questionTypes, type Quiz } from '#rules/quiz.ts';
import { AnswerFields, type QuestionProps } from './AnswerFields.tsx';
import { asType, poolName } from './questions.ts';
import { WholeNumber } from './WholeNumber.tsx';

interface Props extends QuestionProps {
  pools: Quiz['pools'];
  /** The id of the box for the question's text. */
  textId: string;
  actions: ReactNode;
}

export function QuestionForm({ pools, textId, actions, ...props }: Props) {
  const { t } = useTranslation();
  const { question, path, errorAt, change } = props;
  const long = { autosize: true, dir: 'auto', maxLength: limits.questionText };

  return (
    <Stack p={{ base: 'xs', sm: 'md' }} pt={{ base: 0, sm: 0 }}>
      <Textarea
        {...long}
        id={textId}
        label={t('quizEditor.question')}
        value={question.text}
        error={errorAt(`${path}.text`)}
        onChange={(event) => change({ text: event.currentTarget.value })}
      />
      <AnswerFields {...props} />
      <Textarea
        {...long}
        label={t('quizEditor.feedback')}
        description={t('quizEditor.feedbackText')}
        value={question.feedback}
        onChange={(event) => change({ feedback: event.currentTarget.value })}
      />
      <Group gap="sm" align="flex-start">
        <NativeSelect
          label={t('quizEditor.type')}
          flex="1 1 9rem"
          data={questionTypes.map((value) => ({ value, label: t(`quiz.types.${value}`) }))}
          value={question.type}
          onChange={({ currentTarget: { selectedIndex } }) =>
            change(asType(question, questionTypes[selectedIndex] ?? question.type))
          }
        />
        <WholeNumber
          label={t('quizEditor.points')}
          w={80}
          max={100}
          value={question.points}
          onChange={(points) => change({ points: points ?? 1 })}
        />
        {pools.length > 0 && (
          <NativeSelect
            label={t('quizEditor.pool')}
            flex="1 1 9rem"
            data={[
              { value: '', label: t('quizEditor.alwaysAsked') },
              ...pools.map((pool, index) => ({ value: pool.id, label: poolName(pool, index) })),
            ]}
            value={question.poolId ?? ''}
            onChange={(event) => change({ poolId: event.currentTarget.value || null })}
          />
        )}
      </Group>
      <Group justify="flex-end" gap="xs">
        {actions}
      </Group>
    </Stack>
  );
}
