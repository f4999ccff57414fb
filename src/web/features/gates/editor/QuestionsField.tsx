import {
  Button,
  Checkbox,
  CloseButton,
  Group,
  Input,
  NativeSelect,
  Stack,
  TextInput,
} from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { t } from 'i18next';
import type { EvaluationQuestion } from '#contract/card-terms.ts';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { MoveButtons } from '#web/ui/MoveButtons.tsx';

const newQuestion = (kind: EvaluationQuestion['kind'], text = ''): EvaluationQuestion => ({
  id: randomId('q'),
  kind,
  text,
  isRequired: kind === 'rating',
});

export const usualQuestions = () => [
  newQuestion('rating', t('gates.editor.usualRating')),
  newQuestion('text', t('gates.editor.usualComment')),
];

interface Props extends Pick<PartEditorProps, 'errorAt'> {
  questions: EvaluationQuestion[];
  onChange: (questions: EvaluationQuestion[]) => void;
}

export function QuestionsField({ questions, onChange, errorAt }: Props) {
  const error = errorAt('gates.evaluation') ?? errorAt('gates.evaluation.questions');
  return (
    <Stack gap="sm">
      {questions.map((question, index) => {
        const name = t('gates.editor.question', { number: index + 1 });
        const change = (changes: Partial<EvaluationQuestion>) =>
          onChange(questions.with(index, { ...question, ...changes }));
        return (
          <Stack key={question.id} gap={6}>
            <TextInput
              label={name}
              dir="auto"
              maxLength={300}
              value={question.text}
              error={errorAt(`gates.evaluation.questions.${index}.text`)}
              onChange={(event) => change({ text: event.currentTarget.value })}
            />
            <Group gap="sm">
              <NativeSelect
                size="xs"
                aria-label={t('gates.editor.answerTo', { number: index + 1 })}
                data={(['rating', 'text'] as const).map((value) => ({
                  value,
                  label: t(`gates.editor.kinds.${value}`),
                }))}
                value={question.kind}
                onChange={(event) =>
                  change({ kind: event.currentTarget.value === 'text' ? 'text' : 'rating' })
                }
              />
              <Checkbox
                label={t('gates.editor.required')}
                checked={question.isRequired}
                onChange={(event) => change({ isRequired: event.currentTarget.checked })}
              />
              <Group gap={2} ms="auto">
                <MoveButtons items={questions} index={index} name={name} onChange={onChange} />
                <CloseButton
                  aria-label={t('common.remove', { name })}
                  onClick={() => onChange(questions.toSpliced(index, 1))}
                />
              </Group>
            </Group>
          </Stack>
        );
      })}
      {error && <Input.Error className="mantine-InputWrapper-error">{error}</Input.Error>}
      <Button
        variant="subtle"
        me="auto"
        leftSection={<IconPlus size={16} aria-hidden />}
        onClick={() => onChange([...questions, newQuestion('rating')])}
      >
        {t('gates.editor.addQuestion')}
      </Button>
    </Stack>
  );
}
