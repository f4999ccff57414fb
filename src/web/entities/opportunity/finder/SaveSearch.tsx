import { Button, Checkbox, TextInput } from '@mantine/core';
import { IconBellPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerFilters } from '#contract/career-search.ts';
import { saveSearch } from '#contract/career.ts';
import type { CareerType } from '#rules/opportunities.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

interface Props {
  type: CareerType;
  filters: CareerFilters;
}

export function SaveSearch(props: Props) {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        size="xs"
        variant="subtle"
        leftSection={<IconBellPlus size={16} aria-hidden />}
        onClick={() => setIsOpen(true)}
      >
        {t('savedSearches.save')}
      </Button>
      {isOpen && <SaveDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function SaveDialog({ type, filters, onClose }: Props & { onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(saveSearch, {
    initialValues: { name: filters.q.slice(0, 100) || t(`career.types.${type}`), notifies: true },
    toInput: (values) => ({ ...values, type, filters }),
    onSuccess() {
      confirmDone(t('savedSearches.saved'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('savedSearches.save')}
      form={form}
      submitLabel={t('savedSearches.keep')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t('savedSearches.name')}
        dir="auto"
        {...form.fields.getInputProps('name')}
      />
      {type !== 'job_role' && (
        <Checkbox
          label={t('savedSearches.notify')}
          {...form.fields.getInputProps('notifies', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}
