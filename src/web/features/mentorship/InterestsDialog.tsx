import { Anchor, Text } from '@mantine/core';
import { useSuspenseQueries } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getMenteeInterests, getMentorshipSetup, saveMenteeInterests } from '#contract/mentors.ts';
import { paths } from '#rules/paths.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { LanguagesField, OptionChecks } from './parts.tsx';

export function InterestsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [{ data: setup }, { data: interests }] = useSuspenseQueries({
    queries: [queryOf(getMentorshipSetup, {}), queryOf(getMenteeInterests, {})],
  });
  const form = useApiForm(saveMenteeInterests, {
    initialValues: { topics: interests.topics.map(String), languages: interests.languages },
    toInput: ({ topics, languages }) => ({ topics: topics.map(Number), languages }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('mentor.interests.title')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Text size="sm">{t('mentor.interests.text')}</Text>
      <Anchor component={Link} to={paths.updateSkills} size="sm" w="fit-content">
        {t('mentor.interests.goals')}
      </Anchor>
      {setup.lists.topics.length > 0 && (
        <OptionChecks
          label={t('mentor.fields.topics')}
          options={setup.lists.topics}
          {...form.fields.getInputProps('topics')}
        />
      )}
      <LanguagesField
        label={t('mentor.fields.languages')}
        description={t('mentorProfile.languagesText')}
        {...form.fields.getInputProps('languages')}
      />
    </FormDialog>
  );
}
