import { NativeSelect, SimpleGrid, Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { Mentor } from '#contract/mentors.ts';
import { requestMentorship } from '#contract/mentorships.ts';
import { forEach } from '#rules/mentorship.ts';
import { paths } from '#rules/paths.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { asChoices, OptionChecks } from './parts.tsx';

const single = ['program', 'duration', 'type'] as const;
const several = ['skills', 'topics'] as const;

/** Nothing is ticked at first: what the mentee wants is private until they choose to say it. */
export function RequestDialog({ mentor, onClose }: { mentor: Mentor; onClose: () => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { name } = mentor;
  const form = useApiForm(requestMentorship, {
    initialValues: {
      message: '',
      ...forEach(several, (): string[] => []),
      ...forEach(single, () => ''),
    },
    toInput: (values) => ({
      mentorId: mentor.id,
      message: values.message,
      ...forEach(several, (field) => values[field].map(Number)),
      ...forEach(single, (field) => Number(values[field]) || null),
    }),
    onSuccess({ id }) {
      confirmDone(t('mentor.request.sent', { name }));
      return navigate(paths.mentorship(id));
    },
  });
  const selects = single.filter((field) => mentor[`${field}s`].length > 0);

  return (
    <FormDialog
      title={t('mentor.request.title', { name })}
      form={form}
      submitLabel={t('mentor.request.send')}
      onClose={onClose}
    >
      <Textarea
        label={t('mentor.request.message')}
        autosize
        minRows={3}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('message')}
      />
      {several
        .filter((field) => mentor[field].length > 0)
        .map((field) => (
          <OptionChecks
            key={field}
            label={t(`mentor.request.${field}`)}
            options={mentor[field]}
            {...form.fields.getInputProps(field)}
          />
        ))}
      {selects.length > 0 && (
        <SimpleGrid cols={{ base: 1, xs: selects.length }}>
          {selects.map((field) => (
            <NativeSelect
              key={field}
              label={t(`mentorship.${field}`)}
              data={[
                { value: '', label: t('mentor.request.open') },
                ...asChoices(mentor[`${field}s`]),
              ]}
              {...form.fields.getInputProps(field)}
            />
          ))}
        </SimpleGrid>
      )}
      <Text size="xs" c="dimmed">
        {t('mentor.request.private', { name })}
      </Text>
    </FormDialog>
  );
}
