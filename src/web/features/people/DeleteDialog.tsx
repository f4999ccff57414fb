import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Endpoint, InputOf } from '#contract/endpoint.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

interface Props<E extends Endpoint> {
  endpoint: E;
  input: InputOf<E>;
  name: string;
  text: string;
  onClose: () => void;
  onDeleted?: () => void;
}

/** A refusal stays in the dialog, because it says what must be done first. */
export function DeleteDialog<E extends Endpoint>(props: Props<E>) {
  const { endpoint, input, name, text, onClose, onDeleted = onClose } = props;
  const { t } = useTranslation();
  const form = useApiForm(endpoint, {
    initialValues: {},
    toInput: () => input,
    onSuccess() {
      confirmDone(t('people.deleted', { name }));
      onDeleted();
    },
  });
  return (
    <FormDialog
      isDestructive
      title={t('people.deleteTitle', { name })}
      form={form}
      submitLabel={t('common.delete')}
      onClose={onClose}
    >
      <Text size="sm">{text}</Text>
    </FormDialog>
  );
}
