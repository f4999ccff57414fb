import { Alert, Group, Radio, Text, Textarea, TextInput } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  assignCard,
  listAssignablePeople,
  previewAssignment,
  type Audience,
} from '#contract/assignments.ts';
import { call } from '#web/lib/api.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';

const targets = ['people', 'direct', 'all'] as const;

interface Values extends Record<string, unknown> {
  target: (typeof targets)[number];
  people: { id: number; name: string }[];
  dueDate: string;
  message: string;
}

const initialValues: Values = { target: 'people', people: [], dueDate: '', message: '' };

export function AssignDialog({
  card,
  onClose,
}: {
  card: { id: number; title: string };
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const { today } = useDates();

  const audienceOf = ({ target, people }: Values): Audience =>
    target === 'people'
      ? { cardId: card.id, personIds: people.map(({ id }) => id), reports: null }
      : { cardId: card.id, personIds: [], reports: target };

  const form = useApiForm(assignCard, {
    initialValues,
    toInput: (values) => ({
      ...audienceOf(values),
      dueDate: values.dueDate || null,
      message: values.message,
    }),
    onSuccess({ assigned, alreadyAssigned, alreadyCompleted }) {
      confirmDone(t('assignments.done', { count: assigned + alreadyAssigned + alreadyCompleted }));
      onClose();
    },
  });
  const { values, getInputProps: field } = form.fields;

  return (
    <FormDialog
      title={t('assignments.assignTitle', { title: card.title })}
      form={form}
      submitLabel={t('assignments.assign')}
      onClose={onClose}
    >
      {user.permissions.includes('LEAD_TEAM') && (
        <Radio.Group label={t('assignments.who')} {...field('target')}>
          <Group mt={6}>
            {targets.map((target) => (
              <Radio key={target} value={target} label={t(`assignments.targets.${target}`)} />
            ))}
          </Group>
        </Radio.Group>
      )}
      {values.target === 'people' && (
        <MultiPicker
          name={listAssignablePeople.name}
          label={t('nav.people')}
          placeholder={t('assignments.searchPeople')}
          search={(q) => call(listAssignablePeople, { q })}
          detail={({ jobTitle, email }) => [jobTitle, email].filter(Boolean).join(' · ')}
          chosen={values.people}
          onChange={(people) => form.fields.setValues({ people })}
        />
      )}
      <TextInput
        type="date"
        label={t('assignments.dueDate')}
        description={t('assignments.dueDateText')}
        min={today()}
        styles={{ wrapper: { maxWidth: 200 } }}
        {...field('dueDate')}
      />
      <Textarea
        label={t('assignments.message')}
        description={t('assignments.messageText')}
        autosize
        minRows={2}
        dir="auto"
        {...field('message')}
      />
      {(values.target !== 'people' || values.people.length > 0) && (
        <Reach audience={audienceOf(values)} />
      )}
    </FormDialog>
  );
}

function Reach({ audience }: { audience: Audience }) {
  const { t } = useTranslation();
  const { data } = useQuery({
    ...queryOf(previewAssignment, audience),
    placeholderData: keepPreviousData,
  });
  if (!data) return null;
  return (
    <Alert color="blue">
      {(['assigned', 'alreadyAssigned', 'alreadyCompleted'] as const)
        .filter((kind) => data[kind] > 0)
        .map((kind) => (
          <Text key={kind} size="sm">
            {t(`assignments.reach.${kind}`, { count: data[kind] })}
          </Text>
        ))}
    </Alert>
  );
}
