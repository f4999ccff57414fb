import { Anchor, Badge, Button, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { addOrganisation, listOrganisations, updateOrganisation } from '#contract/organisations.ts';
import { NameFields } from '#web/entities/person/ProfileFields.tsx';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';

type Organisation = OutputOf<typeof listOrganisations>['items'][number];

export default function OrganisationsPage() {
  const { t } = useTranslation();
  const { date } = useDates();
  const query = useQuery(queryOf(listOrganisations, {}));
  const [open, setOpen] = useState<Organisation | 'new'>();
  const close = () => setOpen(undefined);
  const all = query.data?.items ?? [];

  return (
    <Page
      title={t('nav.organisations')}
      description={t('organisations.text')}
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setOpen('new')}>
          {t('organisations.add')}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <DataTable
            rows={items}
            columns={[
              {
                label: t('people.fields.full_name'),
                cell: ({ name, isCurrent }) => (
                  <Group gap="xs">
                    <Text size="sm" fw={600} dir="auto">
                      {name}
                    </Text>
                    {isCurrent && <Badge>{t('organisations.current')}</Badge>}
                  </Group>
                ),
              },
              {
                label: t('organisations.host'),
                cell: ({ host, url }) =>
                  host ? (
                    <Anchor href={url} size="sm" target="_blank">
                      {host}
                    </Anchor>
                  ) : (
                    t('organisations.anyHost')
                  ),
              },
              {
                label: t('organisations.parent'),
                cell: ({ parentId }) => items.find(({ id }) => id === parentId)?.name,
              },
              { label: t('nav.people'), cell: ({ people }) => formatNumber(people) },
              { label: t('organisations.created'), cell: ({ createdAt }) => date(createdAt) },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: (row) =>
                  !row.isCurrent && (
                    <Button
                      variant="subtle"
                      size="compact-sm"
                      aria-label={t('common.editName', { name: row.name })}
                      onClick={() => setOpen(row)}
                    >
                      {t('common.edit')}
                    </Button>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
      {open === 'new' ? (
        <AddDialog all={all} onClose={close} />
      ) : (
        open && (
          <EditDialog
            organisation={open}
            others={all.filter(({ id }) => id !== open.id)}
            onClose={close}
          />
        )
      )}
    </Page>
  );
}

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

function AddDialog({ all, onClose }: { all: Organisation[]; onClose: () => void }) {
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
      <TextInput label={t('people.fields.email')} type="email" {...field('email')} />
    </FormDialog>
  );
}

function EditDialog({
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
