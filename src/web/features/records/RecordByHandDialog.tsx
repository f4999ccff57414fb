import { Group, Radio, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { recordByHand } from '#contract/records.ts';
import { CardChoice } from '#web/entities/record/CardChoice.tsx';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { numberOrNull, ReadingFields, ReasonField, type Typed } from './fields.tsx';

const kinds = ['card', 'other'] as const;

interface Values extends Typed {
  kind: (typeof kinds)[number];
  card: Pickable<number> | null;
  title: string;
  expiresOn: string;
}

const initialValues: Values = {
  kind: 'card',
  card: null,
  title: '',
  completedOn: '',
  score: '',
  creditMinutes: '',
  expiresOn: '',
  reason: '',
};

export function RecordByHandDialog({
  person,
  onClose,
}: {
  person: Pickable<number>;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const form = useApiForm(recordByHand, {
    initialValues,
    toInput: ({ kind, card, title, completedOn, score, creditMinutes, expiresOn, reason }) => ({
      ...(kind === 'card' ? { cardId: card?.id } : { title }),
      personId: person.id,
      completedOn,
      reason,
      score: numberOrNull(score),
      creditMinutes: numberOrNull(creditMinutes),
      expiresOn: expiresOn || null,
    }),
    fieldOf: (path) => (path === 'cardId' ? 'card' : path),
    onSuccess() {
      confirmDone(t('records.byHand.done'));
      onClose();
    },
  });
  const { values, errors, getInputProps: field, setFieldValue } = form.fields;

  return (
    <FormDialog
      title={t('records.byHand.title', { name: person.name })}
      form={form}
      submitLabel={t('records.byHand.submit')}
      onClose={onClose}
    >
      <Radio.Group
        label={t('records.byHand.kind')}
        description={t(`records.byHand.${values.kind}Text`)}
        {...field('kind')}
      >
        <Group mt="xs">
          {kinds.map((kind) => (
            <Radio key={kind} value={kind} label={t(`records.byHand.${kind}`)} />
          ))}
        </Group>
      </Radio.Group>
      {values.kind === 'card' ? (
        <CardChoice
          value={values.card}
          error={errors.card}
          onChange={(card) => setFieldValue('card', card)}
        />
      ) : (
        <TextInput label={t('content.title')} dir="auto" {...field('title')} />
      )}
      <ReadingFields field={field} />
      <TextInput
        type="date"
        label={t('records.expiresOn')}
        description={t('records.byHand.expiryText')}
        styles={{ wrapper: { maxWidth: 200 } }}
        {...field('expiresOn')}
      />
      <ReasonField field={field} name={person.name} />
    </FormDialog>
  );
}
