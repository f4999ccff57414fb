import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { listGroups } from '#contract/groups.ts';
import { listReportReaders, shareReport, type SavedReport } from '#contract/reports.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';

export function ShareDialog({ report, onClose }: { report: SavedReport; onClose: () => void }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { id, version, people, groups } = report;
  const form = useApiForm(shareReport, {
    initialValues: { people, groups, version },
    toInput: (values) => ({
      id,
      version: values.version,
      personIds: values.people.map((person) => person.id),
      groupIds: values.groups.map((group) => group.id),
    }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  const { values, setFieldValue } = form.fields;
  return (
    <FormDialog
      title={t('reports.shareTitle')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Text size="sm">{t('reports.shareText')}</Text>
      <MultiPicker<{ id: number; name: string; jobTitle: string | null }>
        name={`${listReportReaders.name} ${id}`}
        label={t('reports.people')}
        description={t('reports.peopleText')}
        placeholder={t('reports.searchByName')}
        search={(q) => call(listReportReaders, { id, q })}
        detail={({ jobTitle }) => jobTitle}
        chosen={values.people}
        onChange={(chosen) => setFieldValue('people', chosen)}
      />
      {canUse(listGroups) && (
        <MultiPicker<{ id: number; name: string; membersCount: number }>
          name={`${listGroups.name} sharer`}
          label={t('reports.groups')}
          description={t('reports.groupsText')}
          placeholder={t('reports.searchByName')}
          search={(q) => call(listGroups, { q, role: 'sharer' })}
          detail={({ membersCount }) => t('settings.groupSize', { count: membersCount })}
          chosen={values.groups}
          onChange={(chosen) => setFieldValue('groups', chosen)}
        />
      )}
    </FormDialog>
  );
}
