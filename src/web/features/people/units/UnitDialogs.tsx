import {
  NativeSelect,
  Text,
  TextInput,
  type NativeSelectProps,
  type TextInputProps,
} from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  createUnit,
  listUnitTypes,
  moveUnit,
  setUnitStatus,
  updateUnit,
  type getUnit,
} from '#contract/units.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { OptionSelect, type Chosen } from '../OptionSelect.tsx';

export type Unit = OutputOf<typeof getUnit>;

interface Props {
  unit: Unit;
  onClose: () => void;
}

/** `unit` is the one to add it under. */
export function AddDialog({ unit, onClose }: Partial<Props> & Pick<Props, 'onClose'>) {
  const { t } = useTranslation();
  const parent: Chosen = unit ? { id: unit.id, name: unit.name } : null;
  const form = useApiForm(createUnit, {
    initialValues: { name: '', parentId: parent, typeId: '', effectiveDate: '' },
    toInput: ({ name, parentId, typeId, effectiveDate }) => ({
      name,
      parentId: parentId?.id,
      typeId: Number(typeId) || null,
      effectiveDate: effectiveDate || undefined,
    }),
    onSuccess({ name }) {
      confirmDone(t('people.added', { name }));
      onClose();
    },
  });
  const field = form.fields.getInputProps;
  return (
    <FormDialog title={t('units.add')} form={form} submitLabel={t('units.add')} onClose={onClose}>
      <TextInput
        data-autofocus
        label={t('people.fields.full_name')}
        dir="auto"
        {...field('name')}
      />
      <OptionSelect
        kind="parentUnit"
        label={t('units.parent')}
        placeholder={t('units.atTop')}
        {...field('parentId')}
      />
      <TypeSelect {...field('typeId')} />
      <EffectiveDate {...field('effectiveDate')} />
    </FormDialog>
  );
}

function useSaved(onClose: () => void) {
  const { t } = useTranslation();
  return () => {
    confirmDone(t('common.saved'));
    onClose();
  };
}

export function EditDialog({ unit: { id, version, name, type }, onClose }: Props) {
  const { t } = useTranslation();
  const form = useApiForm(updateUnit, {
    initialValues: { name, typeId: String(type?.id ?? '') },
    toInput: (values) => ({
      id,
      version,
      name: values.name,
      typeId: Number(values.typeId) || null,
    }),
    onSuccess: useSaved(onClose),
  });
  const field = form.fields.getInputProps;
  return (
    <FormDialog
      title={t('common.editName', { name })}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t('people.fields.full_name')}
        description={t('people.nameInFiles')}
        dir="auto"
        {...field('name')}
      />
      <TypeSelect keptId={type?.id} {...field('typeId')} />
    </FormDialog>
  );
}

export function MoveDialog({ unit: { id, name, parent }, onClose }: Props) {
  const { t } = useTranslation();
  const form = useApiForm(moveUnit, {
    initialValues: { parentId: parent, effectiveDate: '' },
    toInput: ({ parentId, effectiveDate }) => ({
      id,
      parentId: parentId?.id ?? null,
      effectiveDate: effectiveDate || undefined,
    }),
    onSuccess: useSaved(onClose),
  });
  const field = form.fields.getInputProps;
  return (
    <FormDialog
      title={t('units.moveTitle', { name })}
      form={form}
      submitLabel={t('units.move')}
      onClose={onClose}
    >
      <OptionSelect
        kind="parentUnit"
        label={t('units.parent')}
        description={t('units.parentText')}
        placeholder={t('units.atTop')}
        ownId={id}
        {...field('parentId')}
      />
      <EffectiveDate {...field('effectiveDate')} />
    </FormDialog>
  );
}

export function StatusDialog({ unit: { id, name, status }, onClose }: Props) {
  const { t } = useTranslation();
  const action = status === 'active' ? 'close' : 'open';
  const form = useApiForm(setUnitStatus, {
    initialValues: { effectiveDate: '' },
    toInput: ({ effectiveDate }) => ({
      id,
      status: action === 'close' ? ('closed' as const) : ('active' as const),
      effectiveDate: effectiveDate || undefined,
    }),
    onSuccess: useSaved(onClose),
  });
  return (
    <FormDialog
      title={t(`units.${action}Title`, { name })}
      form={form}
      submitLabel={t(`units.${action}`)}
      onClose={onClose}
    >
      <Text size="sm">{t(`units.${action}Text`)}</Text>
      <EffectiveDate {...form.fields.getInputProps('effectiveDate')} />
    </FormDialog>
  );
}

function EffectiveDate(props: TextInputProps) {
  const { t } = useTranslation();
  return (
    <TextInput
      type="date"
      label={t('units.effectiveDate')}
      description={t('units.effectiveDateText')}
      styles={{ wrapper: { maxWidth: 200 } }}
      {...props}
    />
  );
}

/** `keptId` is offered even if that type has been switched off. */
function TypeSelect({ keptId, ...select }: NativeSelectProps & { keptId?: number }) {
  const { t } = useTranslation();
  const types = useQuery(queryOf(listUnitTypes, {})).data?.items ?? [];
  const offered = types
    .filter(({ id, isEnabled }) => isEnabled || id === keptId)
    .map(({ id, label }) => ({ value: String(id), label }));
  if (offered.length === 0) return null;
  return (
    <NativeSelect
      label={t('customFields.type')}
      data={[{ value: '', label: t('people.none') }, ...offered]}
      {...select}
    />
  );
}
