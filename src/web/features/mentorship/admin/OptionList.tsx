import { Box, Card, Group, Text, Textarea, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  addMentorshipOption,
  orderMentorshipOptions,
  removeMentorshipOption,
  updateMentorshipOption,
  type getMentorshipOverview,
} from '#contract/mentors.ts';
import type { MentorList } from '#rules/mentorship.ts';
import { useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MoveButtons } from '#web/ui/MoveButtons.tsx';
import { Section } from '#web/ui/Page.tsx';
import { AddRow, RowButtons } from '#web/ui/rows.tsx';

type Option = OutputOf<typeof getMentorshipOverview>['lists'][MentorList][number];

export function OptionList({ list, options }: { list: MentorList; options: Option[] }) {
  const { t } = useTranslation();
  const [edited, setEdited] = useState<{ option?: Option }>();
  const [removed, setRemoved] = useState<Option>();
  const order = useAction(orderMentorshipOptions);
  const remove = useAction(removeMentorshipOption, () => setRemoved(undefined));

  return (
    <Section title={t(`mentor.fields.${list}`)}>
      <Card padding={0} className="divided">
        {options.map((option, index) => (
          <Group key={option.id} px="md" py="xs" gap={2} wrap="nowrap">
            <Box flex={1} miw={0}>
              <Text size="sm" fw={600} dir="auto">
                {option.name}
              </Text>
              <Text size="xs" c="dimmed">
                {t('mentorAdmin.chosenBy', { count: option.mentorCount })}
              </Text>
            </Box>
            <MoveButtons
              items={options}
              index={index}
              name={option.name}
              onChange={(moved) => order.mutate({ list, ids: moved.map(({ id }) => id) })}
            />
            <RowButtons
              name={option.name}
              onEdit={() => setEdited({ option })}
              onRemove={() => setRemoved(option)}
            />
          </Group>
        ))}
        <AddRow
          label={t(`mentorAdmin.add.${list}`)}
          hint={options.length === 0 ? t('mentorAdmin.emptyList') : undefined}
          onAdd={() => setEdited({})}
        />
      </Card>
      {edited && <OptionDialog list={list} {...edited} onClose={() => setEdited(undefined)} />}
      {removed && (
        <ConfirmDialog
          title={t('mentorAdmin.removeTitle', { name: removed.name })}
          text={t('mentorAdmin.removeText', { count: removed.mentorCount })}
          confirmLabel={t('mentorAdmin.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id: removed.id })}
          onClose={() => setRemoved(undefined)}
        />
      )}
    </Section>
  );
}

interface Props {
  list: MentorList;
  option?: Option;
  onClose: () => void;
}

function OptionDialog({ list, option, onClose }: Props) {
  const { t } = useTranslation();
  const form = useApiForm(option ? updateMentorshipOption : addMentorshipOption, {
    initialValues: { name: option?.name ?? '', description: option?.description ?? '' },
    toInput: (values) => ({ ...option, ...values, list }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={option ? t('common.editName', { name: option.name }) : t(`mentorAdmin.add.${list}`)}
      form={form}
      submitLabel={t('mentorAdmin.save')}
      onClose={onClose}
    >
      <TextInput
        label={t('mentorAdmin.name')}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('name')}
      />
      <Textarea
        label={t('mentorAdmin.description')}
        autosize
        minRows={2}
        dir="auto"
        {...form.fields.getInputProps('description')}
      />
    </FormDialog>
  );
}
