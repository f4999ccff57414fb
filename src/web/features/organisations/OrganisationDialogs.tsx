import { NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { addOrganisation, listOrganisations, updateOrganisation } from '#contract/organisations.ts';
import { NameFields } from '#web/entities/person/ProfileFields.tsx';
import { useDates } from '#web/lib/format.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';

export type Organisation = OutputOf<typeof listOrganisations>['items'][number];

function PlaceFields({
  parents,
  field,
}: {
  parents: Organisation[];
  field: (name: 'host' | 'parentId') => object;
}) {
  const { t } = useTranslation();
  return (
    <>
      <TextInput
        label={t('organisations.host')}
        description={t('organisations.hostText')}
        dir="ltr"
        autoCapitalize="none"
        {...field('host')}
      />
      <NativeSelect
        label={t('organisations.parent')}
        description={t('organisations.parentText')}
        data={[
          { value: '', label: t('organisations.noParent') },
          ...parents
            .filter(({ parentId }) => parentId === null)
            .map(({ id, name }) => ({ value: String(id), label: name })),
        ]}
        {...field('parentId')}
      />
    </>
  );
}

export function AddDialog({ all, onClose }: { all: Organisation[]; onClose: () => void }) {
  const { t } = useTranslation();
  const { date, timeZone } = useDates();
  const [created, setCreated] = useState<OutputOf<typeof addOrganisation>>();
  const form = useApiForm(addOrganisation, {
    initialValues: {
      name: '',
      host: '',
      parentId: '',
      timeZone,
      firstName: '',
      lastName: '',
      email: '',
    },
    toInput: (values) => ({ ...values, parentId: Number(values.parentId) || null }),
    onSuccess: setCreated,
  });
  const field = form.fields.getInputProps;

  if (created) {
    const { url, expiresAt } = created.passwordLink;
    return (
      <Dialog
        size="lg"
        title={t('organisations.isReady', { name: created.name })}
        closeOnClickOutside={false}
        onClose={onClose}
      >
        <Stack>
          <Text size="sm">{t('organisations.handOver')}</Text>
          <CopyField
            label={t('account.link')}
            description={t('account.linkExpires', { date: date(expiresAt) })}
            value={url}
          />
        </Stack>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={t('organisations.add')}
      form={form}
      submitLabel={t('welcome.create')}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('settings.orgName.label')} dir="auto" {...field('name')} />
      <PlaceFields parents={all} field={field} />
      <TimeZoneSelect label={t('settings.orgTimeZone.label')} {...field('timeZone')} />
      <Text fw={650} mt="xs">
        {t('organisations.administrator')}
      </Text>
      <NameFields field={field} />
      <TextInput label={t('people.fields.email')} type="email" dir="ltr" {...field('email')} />
    </FormDialog>
  );
}

export function EditDialog({
  organisation,
  others,
  onClose,
}: {
  organisation: Organisation;
  others: Organisation[];
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const { id, name, host, parentId } = organisation;
  const form = useApiForm(updateOrganisation, {
    initialValues: { host: host ?? '', parentId: String(parentId ?? '') },
    toInput: (values) => ({ id, host: values.host, parentId: Number(values.parentId) || null }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('common.editName', { name })}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <PlaceFields parents={others} field={form.fields.getInputProps} />
      <Text size="xs" c="dimmed">
        {t('organisations.moveText')}
      </Text>
    </FormDialog>
  );
}
