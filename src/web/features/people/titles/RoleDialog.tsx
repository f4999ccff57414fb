import { Radio, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  mapJobTitles,
  searchRolesForTitle,
  type JobTitle,
  type TitleRole,
} from '#contract/job-titles.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';
import { RoleName, shownRole } from './RoleName.tsx';

const none = 'none';

export function RoleDialog({ jobTitle, onClose }: { jobTitle: JobTitle; onClose: () => void }) {
  const { t } = useTranslation();
  const { title, people, role, likelyRoles } = jobTitle;
  const [picked, setPicked] = useState<TitleRole[]>([]);
  const offered = new Map(
    [...(role ? [role] : []), ...likelyRoles, ...picked].map((one) => [one.id, one]),
  );
  const form = useApiForm(mapJobTitles, {
    initialValues: { mappings: String(shownRole(jobTitle)?.id ?? none) },
    toInput: ({ mappings }) => ({
      mappings: [{ title, roleId: mappings === none ? null : Number(mappings) }],
    }),
    onSuccess() {
      confirmDone(t('jobTitles.saved', { count: 1 }));
      onClose();
    },
  });

  return (
    <FormDialog
      title={t('jobTitles.roleFor', { title })}
      form={form}
      submitLabel={t('jobTitles.confirm')}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t('jobTitles.dialogText', { count: people })}
      </Text>
      <Radio.Group label={t('jobTitles.role')} {...form.fields.getInputProps('mappings')}>
        <Stack gap="xs" mt="xs">
          {[...offered.values()].map((one) => (
            <Radio key={one.id} value={String(one.id)} label={<RoleName role={one} />} />
          ))}
          <Radio value={none} label={t('jobTitles.states.noRole')} />
        </Stack>
      </Radio.Group>
      <SearchPicker
        name={searchRolesForTitle.name}
        label={t('jobTitles.otherRole')}
        placeholder={t('jobTitles.searchRoles')}
        search={(q) => call(searchRolesForTitle, { q })}
        detail={({ isAdopted, family }) => (isAdopted ? family : t('jobTitles.inLibrary'))}
        chosenIds={[]}
        onPick={(one) => {
          setPicked([...picked, one]);
          form.fields.setFieldValue('mappings', String(one.id));
        }}
      />
    </FormDialog>
  );
}
