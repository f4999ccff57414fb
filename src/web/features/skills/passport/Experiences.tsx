import { Card, Group, SimpleGrid, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  addExperience,
  type Experience,
  removeExperience,
  updateExperience,
} from '#contract/passports.ts';
import { JobFacts } from '#web/entities/credential/JobFacts.tsx';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Section } from '#web/ui/Page.tsx';
import { NothingYet } from '#web/ui/states.tsx';
import { AddButton, EntryActions } from './parts.tsx';

export function Experiences({ experiences, note }: { experiences: Experience[]; note?: string }) {
  const { t } = useTranslation();
  const [editing, setEditing] = useState<Experience | 'new'>();

  return (
    <Section title={t('passport.work.title')} description={note}>
      {experiences.length === 0 ? (
        <NothingYet text={t('passport.work.none')} />
      ) : (
        <Card padding={0} className="divided">
          {experiences.map((job) => (
            <Group
              key={job.id}
              component="article"
              aria-label={job.title}
              p="md"
              wrap="nowrap"
              align="flex-start"
            >
              <Stack gap={2} miw={0} style={{ overflowWrap: 'anywhere' }}>
                <Text fw={650} dir="auto">
                  {job.title}
                </Text>
                <Text size="sm" c="dimmed">
                  <JobFacts job={job} />
                </Text>
                <Text size="sm" dir="auto" style={{ whiteSpace: 'pre-line' }}>
                  {job.description}
                </Text>
              </Stack>
              <EntryActions
                entry={job}
                removal={removeExperience}
                warning={t('passport.work.removeText')}
                onEdit={() => setEditing(job)}
              />
            </Group>
          ))}
        </Card>
      )}
      <AddButton label={t('passport.work.add')} onClick={() => setEditing('new')} />
      {editing && (
        <ExperienceDialog
          job={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}

function ExperienceDialog({ job, onClose }: { job: Experience | undefined; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(job ? updateExperience : addExperience, {
    initialValues: {
      title: job?.title ?? '',
      employer: job?.employer ?? '',
      startedOn: job?.startedOn ?? '',
      endedOn: job?.endedOn ?? '',
      description: job?.description ?? '',
    },
    toInput: (values) => ({
      ...values,
      ...(job && { id: job.id }),
      endedOn: values.endedOn || null,
    }),
    onSuccess() {
      confirmDone(t('passport.work.saved'));
      onClose();
    },
  });
  const field = (name: keyof typeof form.fields.values) => ({
    label: t(`passport.work.fields.${name}`),
    ...form.fields.getInputProps(name),
  });

  return (
    <FormDialog
      title={job ? t('common.editName', { name: job.title }) : t('passport.work.add')}
      form={form}
      submitLabel={t('passport.save')}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput dir="auto" data-autofocus {...field('title')} />
        <TextInput dir="auto" {...field('employer')} />
        <TextInput type="date" {...field('startedOn')} />
        <TextInput type="date" {...field('endedOn')} />
      </SimpleGrid>
      <Textarea
        description={t('passport.work.descriptionText')}
        autosize
        minRows={4}
        dir="auto"
        {...field('description')}
      />
    </FormDialog>
  );
}
