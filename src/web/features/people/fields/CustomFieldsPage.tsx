import { Badge, Button, Group, Text } from '@mantine/core';
import { IconForms, IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteCustomField, listCustomFields } from '#contract/custom-fields.ts';
import { PeopleAdminPage } from '#web/entities/person/PeopleAdminPage.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { DeleteDialog } from '../DeleteDialog.tsx';
import { RowActions } from '../RowActions.tsx';
import { FieldDialog, type Field } from './FieldDialog.tsx';

export default function CustomFieldsPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listCustomFields, {}));
  const [editing, setEditing] = useState<{ field?: Field }>();
  const [deleting, setDeleting] = useState<Field>();

  return (
    <PeopleAdminPage
      title={t('customFields.title')}
      description={t('customFields.text')}
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setEditing({})}>
          {t('customFields.add')}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              icon={IconForms}
              title={t('customFields.empty')}
              text={t('customFields.emptyText')}
            />
          ) : (
            <DataTable
              rows={items}
              columns={[
                {
                  label: t('people.fields.full_name'),
                  cell: ({ name, isRequired }) => (
                    <Group gap="xs">
                      <Text size="sm" fw={600} dir="auto">
                        {name}
                      </Text>
                      {isRequired && <Badge color="orange">{t('customFields.required')}</Badge>}
                    </Group>
                  ),
                },
                {
                  label: t('customFields.type'),
                  cell: ({ type }) => t(`customFields.types.${type}`),
                },
                {
                  label: t('customFields.visibility'),
                  cell: ({ visibility }) => t(`customFields.visibilities.${visibility}`),
                },
                {
                  label: t('customFields.filledIn'),
                  cell: ({ peopleCount }) => formatNumber(peopleCount),
                },
                {
                  label: t('list.actions'),
                  isLabelHidden: true,
                  cell: (field) => (
                    <RowActions
                      name={field.name}
                      onEdit={() => setEditing({ field })}
                      onDelete={() => setDeleting(field)}
                    />
                  ),
                },
              ]}
            />
          )
        }
      </Loaded>
      {editing && <FieldDialog field={editing.field} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <DeleteDialog
          endpoint={deleteCustomField}
          input={{ id: deleting.id }}
          name={deleting.name}
          text={t('customFields.deleteText', { count: deleting.peopleCount })}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </PeopleAdminPage>
  );
}
