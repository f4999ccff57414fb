import { Checkbox, Radio, SimpleGrid, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { answerPolicies } from '#rules/quiz.ts';
import { Pools, type QuizProps } from './Pools.tsx';
import { WholeNumber } from './WholeNumber.tsx';

export function Rules(props: QuizProps) {
  const { t } = useTranslation();
  const { quiz, change } = props;
  return (
    <Stack gap="lg">
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <WholeNumber
          label={t('quizEditor.passMark')}
          description={t('quizEditor.passMarkText')}
          placeholder={t('quiz.noPassMark')}
          max={100}
          value={quiz.passMark}
          onChange={(passMark) => change({ passMark })}
        />
        <WholeNumber
          label={t('quizEditor.maxAttempts')}
          description={t('quizEditor.maxAttemptsText')}
          placeholder={t('quiz.noLimit')}
          disabled={quiz.passMark === null}
          max={100}
          value={quiz.maxAttempts}
          onChange={(maxAttempts) => change({ maxAttempts })}
        />
      </SimpleGrid>
      <Radio.Group
        label={t('quizEditor.showAnswers')}
        value={quiz.showAnswers}
        onChange={(showAnswers) => change({ showAnswers })}
      >
        <Stack gap="xs" mt={6}>
          {answerPolicies.map((policy) => (
            <Radio
              key={policy}
              value={policy}
              label={t(`quizEditor.policies.${policy}`)}
              description={t(`quizEditor.policyTexts.${policy}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Stack gap="xs">
        {(['shufflesQuestions', 'shufflesOptions'] as const).map((rule) => (
          <Checkbox
            key={rule}
            label={t(`quizEditor.${rule}`)}
            checked={quiz[rule]}
            onChange={(event) => change({ [rule]: event.currentTarget.checked })}
          />
        ))}
      </Stack>
      <Pools {...props} />
    </Stack>
  );
}
