import { Checkbox, Group, Radio, Stack, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Question } from '#rules/quiz.ts';
import { newOption } from '#web/entities/question/new-option.ts';
import { OptionsEditor } from '#web/entities/question/OptionsEditor.tsx';

export interface QuestionProps {
  question: Question;
  /** Such as `quiz.questions.2`. */
  path: string;
  errorAt: (path: string) => string | undefined;
  change: (changes: Partial<Question>) => void;
}

/** The part of a question that depends on its type. */
export function AnswerFields({ question, path, errorAt, change }: QuestionProps) {
  const { t } = useTranslation();
  const { type, options, accepted, isTrue } = question;

  if (type === 'true_false') {
    return (
      <Radio.Group
        label={t('quiz.rightAnswer')}
        value={isTrue === null ? null : String(isTrue)}
        error={errorAt(`${path}.isTrue`)}
        onChange={(value) => change({ isTrue: value === 'true' })}
      >
        <Group my={6}>
          <Radio value="true" label={t('quiz.true')} />
          <Radio value="false" label={t('quiz.false')} />
        </Group>
      </Radio.Group>
    );
  }

  if (type === 'short_answer') {
    const lineErrors = accepted.map((_, line) => errorAt(`${path}.accepted.${line}`));
    return (
      <Stack gap="xs">
        <Textarea
          label={t('quiz.accepted')}
          description={t('quizEditor.acceptedText')}
          autosize
          minRows={2}
          dir="auto"
          value={accepted.join('\n')}
          error={errorAt(`${path}.accepted`) ?? lineErrors.find(Boolean)}
          onChange={(event) => change({ accepted: event.currentTarget.value.split('\n') })}
        />
        {(['matchesCase', 'matchesAccents'] as const).map((rule) => (
          <Checkbox
            key={rule}
            label={t(`quizEditor.${rule}`)}
            checked={question[rule]}
            onChange={(event) => change({ [rule]: event.currentTarget.checked })}
          />
        ))}
      </Stack>
    );
  }

  const Mark = type === 'single_choice' ? Radio : Checkbox;
  const markRight = (id: string, isCorrect: boolean) =>
    options.map((option) =>
      option.id === id
        ? { ...option, isCorrect }
        : { ...option, isCorrect: option.isCorrect && type === 'multiple_choice' },
    );
  return (
    <Stack gap="xs">
      <OptionsEditor
        label={t('options.label')}
        description={t(`quizEditor.optionsTexts.${type}`)}
        options={options}
        path={`${path}.options`}
        errorAt={errorAt}
        create={newOption}
        mark={({ id, isCorrect }, name) =>
          type !== 'ordering' && (
            <Mark
              name={question.id}
              color="green"
              me={4}
              aria-label={t('quizEditor.isRight', { name })}
              checked={isCorrect}
              onChange={(event) => change({ options: markRight(id, event.currentTarget.checked) })}
            />
          )
        }
        onChange={(next) => change({ options: next })}
      />
      {type !== 'ordering' && (
        <Checkbox
          label={t('quizEditor.keepsOrder')}
          checked={question.keepsOrder}
          onChange={(event) => change({ keepsOrder: event.currentTarget.checked })}
        />
      )}
    </Stack>
  );
}
