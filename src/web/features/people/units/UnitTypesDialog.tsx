import { ActionIcon, Button, Checkbox, Group, Text, TextInput } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listUnitTypes, saveUnitTypes, type UnitType } from '#contract/units.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MoveButtons } from '#web/ui/MoveButtons.tsx';
import { ErrorNotice, Loaded } from '#web/ui/states.tsx';

export function UnitTypesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  // The whole list is saved, so it must not start from an old copy.
  const query = useQuery({ ...queryOf(listUnitTypes, {}), refetchOnMount: 'always' });
  if (query.data && query.isFetchedAfterMount)
    return <TypesForm stored={query.data.items} onClose={onClose} />;
  return (
    <Dialog size="lg" title={t('units.types')} onClose={onClose}>
      <Loaded query={query}>{() => null}</Loaded>
    </Dialog>
  );
}

function TypesForm({ stored, onClose }: { stored: UnitType[]; onClose: () => void }) {
  const { t } = useTranslation();
  const types: { key: string; id?: number; label: string; isEnabled: boolean }[] = stored.map(
    (type) => ({ ...type, key: String(type.id) }),
  );
  const form = useApiForm(saveUnitTypes, {
    initialValues: { types },
    toInput: (values) => ({
      types: values.types.filter(({ id, label }) => id !== undefined || label.trim()),
    }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  const { values, errors, getInputProps: field } = form.fields;

  return (
    <FormDialog
      title={t('units.types')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t('units.typesText')}
      </Text>
      {values.types.map(({ key, label: name }, index) => (
        <Group key={key} gap="xs">
          <TextInput
            aria-label={t('units.typeNumber', { number: index + 1 })}
            flex="1 1 10rem"
            dir="auto"
            {...field(`types.${index}.label`)}
          />
          <Group gap="xs" wrap="nowrap">
            <Checkbox
              label={t('units.typeOffered')}
              {...field(`types.${index}.isEnabled`, { type: 'checkbox' })}
            />
            <MoveButtons
              items={values.types}
              index={index}
              name={name}
              onChange={(moved) => form.fields.setFieldValue('types', moved)}
            />
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={t('common.remove', { name })}
              onClick={() => form.fields.removeListItem('types', index)}
            >
              <IconTrash size={16} aria-hidden />
            </ActionIcon>
          </Group>
        </Group>
      ))}
      <Group>
        <Button
          variant="default"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() =>
            form.fields.insertListItem('types', { key: randomId(), label: '', isEnabled: true })
          }
        >
          {t('units.addType')}
        </Button>
      </Group>
      {errors.types && <ErrorNotice>{errors.types}</ErrorNotice>}
    </FormDialog>
  );
}
