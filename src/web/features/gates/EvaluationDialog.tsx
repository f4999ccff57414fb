import { Group, Radio, Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { evaluateCard } from '#contract/gates.ts';
import { highestRating } from '#rules/gates.ts';
import { formatNumber } from '#web/lib/format.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { useRereadOnChange, type StepDialogProps } from './use-gates.ts';

const ratings = Array.from({ length: highestRating }, (_, index) => index + 1);

export function EvaluationDialog({ card, step: { questions }, onClose }: StepDialogProps) {
  const { t } = useTranslation();
  const form = useApiForm(evaluateCard, {
    initialValues: Object.fromEntries(questions.map(({ id }) => [id, ''])),
    toInput: (values) => ({
      id: card.id,
      answers: Object.fromEntries(
        questions.map(({ id, kind }) => {
          const answer = values[id] ?? '';
          return [id, kind === 'rating' && answer !== '' ? Number(answer) : answer];
        }),
      ),
    }),
    fieldOf: (path) => path.replace('answers.', ''),
    onSuccess: onClose,
  });
  useRereadOnChange(form.errorCode);

  return (
    <FormDialog
      title={t('gates.names.evaluation')}
      form={form}
      submitLabel={t('gates.sendAnswers')}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t('gates.evaluationText')}
      </Text>
      {questions.map(({ id, kind, text, isRequired }) => {
        const label = isRequired ? text : t('gates.optionalQuestion', { text });
        const input = { label, labelProps: { dir: 'auto' }, ...form.fields.getInputProps(id) };
        return kind === 'text' ? (
          <Textarea key={id} autosize minRows={2} maxLength={2000} dir="auto" {...input} />
        ) : (
          <Radio.Group key={id} description={t('gates.scale')} {...input}>
            <Group gap="lg" my="xs">
              {ratings.map((rating) => (
                <Radio key={rating} value={String(rating)} label={formatNumber(rating)} />
              ))}
            </Group>
          </Radio.Group>
        );
      })}
    </FormDialog>
  );
}
