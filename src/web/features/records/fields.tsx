import { NumberInput, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';

export interface Typed extends Record<string, unknown> {
  completedOn: string;
  score: number | string;
  creditMinutes: number | string;
  reason: string;
}

export const numberOrNull = (typed: number | string) => (typed === '' ? null : Number(typed));

type Field<Name> = (name: Name) => GetInputPropsReturnType;

export function ReadingFields({
  field,
}: {
  field: Field<'completedOn' | 'score' | 'creditMinutes'>;
}) {
  const { t } = useTranslation();
  const number = { hideControls: true, allowNegative: false };
  return (
    <SimpleGrid cols={{ base: 1, xs: 3 }}>
      <TextInput type="date" label={t('records.completedOn')} {...field('completedOn')} />
      <NumberInput
        {...number}
        label={t('records.scorePercent')}
        decimalScale={2}
        {...field('score')}
      />
      <NumberInput
        {...number}
        label={t('records.creditMinutes')}
        allowDecimal={false}
        {...field('creditMinutes')}
      />
    </SimpleGrid>
  );
}

export function ReasonField({ field, name }: { field: Field<'reason'>; name: string }) {
  const { t } = useTranslation();
  return (
    <Textarea
      label={t('records.reason')}
      description={t('records.reasonText', { name })}
      autosize
      minRows={2}
      dir="auto"
      {...field('reason')}
    />
  );
}
