import { Button, Group, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconHierarchy, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { createUnit, listUnits, moveUnit } from '#contract/people.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { formatNumber } from '#web/lib/format.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { Page } from '#web/ui/Page.tsx';

type Unit = OutputOf<typeof listUnits>['items'][number];

export default function UnitsPage() {
  const { t } = useTranslation();
  const list = useList(listUnits, { pageSize: 50 });
  const [moving, setMoving] = useState<Unit>();
  const [isAdding, adding] = useDisclosure();

  return (
    <Page
      title={t('units.title')}
      description={t('units.text')}
      back={{ to: paths.people, label: t('nav.people') }}
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
          {t('units.add')}
        </Button>
      }
    >
      <List
        list={list}
        search={t('units.search')}
        empty={{ icon: IconHierarchy, title: t('units.empty'), text: t('units.emptyText') }}
      >
        {(units) => (
          <DataTable
            rows={units}
            columns={[
              {
                label: t('people.fields.department'),
                cell: ({ name }) => (
                  <Text size="sm" fw={600} dir="auto">
                    {name}
                  </Text>
                ),
              },
              { label: t('units.parent'), cell: ({ parent }) => parent?.name },
              { label: t('nav.people'), cell: ({ peopleCount }) => formatNumber(peopleCount) },
              {
                label: t('units.under'),
                cell: ({ unitsCount }) => unitsCount > 0 && formatNumber(unitsCount),
              },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: (unit) => (
                  <Group justify="flex-end">
                    <Button
                      variant="subtle"
                      size="compact-sm"
                      aria-label={t('units.moveTitle', { name: unit.name })}
                      onClick={() => setMoving(unit)}
                    >
                      {t('units.move')}
                    </Button>
                  </Group>
                ),
              },
            ]}
          />
        )}
      </List>
      {moving && <MoveDialog unit={moving} onClose={() => setMoving(undefined)} />}
      {isAdding && <AddDialog onClose={adding.close} />}
    </Page>
  );
}

function MoveDialog({ unit, onClose }: { unit: Unit; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(moveUnit, {
    initialValues: { parents: unit.parent ? [unit.parent] : [] },
    toInput: ({ parents }) => ({ id: unit.id, parentId: parents[0]?.id ?? null }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('units.moveTitle', { name: unit.name })}
      form={form}
      submitLabel={t('units.move')}
      onClose={onClose}
    >
      <MultiPicker
        data-autofocus
        name={listUnits.name}
        label={t('units.parent')}
        description={t('units.parentText')}
        placeholder={t('units.search')}
        search={(q) => call(listUnits, { q })}
        detail={({ parent }) => parent?.name ?? null}
        chosen={form.fields.values.parents}
        onChange={(chosen) => form.fields.setValues({ parents: chosen.slice(-1) })}
      />
    </FormDialog>
  );
}

function AddDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(createUnit, {
    initialValues: { name: '' },
    toInput: (values) => values,
    onSuccess({ name }) {
      confirmDone(t('units.added', { name }));
      onClose();
    },
  });
  return (
    <FormDialog title={t('units.add')} form={form} submitLabel={t('units.add')} onClose={onClose}>
      <TextInput
        data-autofocus
        label={t('people.fields.full_name')}
        dir="auto"
        {...form.fields.getInputProps('name')}
      />
    </FormDialog>
  );
}
