import { TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  createCategory,
  type ManagedCategory,
  updateCategory,
} from '#contract/taxonomy-editing.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { RoomForOptions } from '../form-parts.tsx';
import { CategoryPicker } from './CategoryPicker.tsx';

export function CategoryDialog(props: { category?: ManagedCategory; onClose: () => void }) {
  const { category, onClose } = props;
  const { t } = useTranslation();
  const form = useApiForm(category ? updateCategory : createCategory, {
    initialValues: {
      name: category?.name ?? '',
      parentId: category?.parent ? [category.parent] : [],
    },
    toInput: ({ name, parentId }) => ({
      name,
      parentId: parentId[0]?.id ?? null,
      ...(category && { id: category.id, version: category.version }),
    }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  const { values, errors, setFieldValue, getInputProps } = form.fields;
  return (
    <FormDialog
      title={
        category ? t('common.editName', { name: category.name }) : t('taxonomy.categoryList.add')
      }
      form={form}
      submitLabel={t(category ? 'common.saveChanges' : 'taxonomy.categoryList.add')}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('taxonomy.name')} dir="auto" {...getInputProps('name')} />
      <RoomForOptions>
        <CategoryPicker
          label={t('taxonomy.categoryList.parent')}
          description={t('taxonomy.categoryList.parentText')}
          error={errors.parentId}
          chosen={values.parentId}
          onChange={(chosen) => setFieldValue('parentId', chosen.slice(-1))}
        />
      </RoomForOptions>
    </FormDialog>
  );
}
