import { Button, CloseButton, Group, Input, Stack, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { limits } from '#rules/limits.ts';
import type { Quiz } from '#rules/quiz.ts';
import { newKey } from '#web/entities/question/new-option.ts';
import { poolName } from './questions.ts';
import { WholeNumber } from './WholeNumber.tsx';

export interface QuizProps {
  quiz: Quiz;
  errorAt: (path: string) => string | undefined;
  change: (changes: Partial<Quiz>) => void;
}

export function Pools({ quiz: { pools, questions }, errorAt, change }: QuizProps) {
  const { t } = useTranslation();
  const moved = (from: string | null, to: string | null) =>
    questions.map((question) =>
      question.poolId === from ? { ...question, poolId: to } : question,
    );

  function add() {
    const id = newKey();
    // The usual wish is "some of all these", so the first pool starts with every question.
    const isFirst = pools.length === 0;
    const draw = isFirst ? Math.ceil(questions.length / 2) || 1 : 1;
    change({
      pools: [...pools, { id, name: '', draw }],
      questions: isFirst ? moved(null, id) : questions,
    });
  }

  return (
    <Input.Wrapper
      label={t('quizEditor.pools')}
      labelElement="div"
      description={t('quizEditor.poolsText')}
    >
      <Stack gap="xs" mt="xs" align="stretch">
        {pools.map((pool, index) => (
          <Group key={pool.id} gap="xs" align="flex-start" wrap="nowrap">
            <TextInput
              label={t('quizEditor.poolName')}
              placeholder={poolName(pool, index)}
              flex={1}
              dir="auto"
              maxLength={100}
              value={pool.name}
              onChange={({ currentTarget: { value: name } }) =>
                change({ pools: pools.with(index, { ...pool, name }) })
              }
            />
            <WholeNumber
              label={t('quizEditor.draw', {
                size: questions.filter(({ poolId }) => poolId === pool.id).length,
              })}
              flex={1}
              max={limits.questionsPerQuiz}
              value={pool.draw}
              error={errorAt(`quiz.pools.${index}.draw`)}
              onChange={(draw) =>
                change({ pools: pools.with(index, { ...pool, draw: draw ?? 1 }) })
              }
            />
            <CloseButton
              mt={28}
              aria-label={t('common.remove', { name: poolName(pool, index) })}
              onClick={() =>
                change({ pools: pools.toSpliced(index, 1), questions: moved(pool.id, null) })
              }
            />
          </Group>
        ))}
        <Group>
          <Button
            variant="default"
            size="xs"
            disabled={pools.length >= limits.poolsPerQuiz}
            leftSection={<IconPlus size={14} aria-hidden />}
            onClick={add}
          >
            {t('quizEditor.addPool')}
          </Button>
        </Group>
      </Stack>
    </Input.Wrapper>
  );
}
