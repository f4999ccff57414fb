import { Button, Group } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from './Dialog.tsx';
import { Form } from './Form.tsx';

interface Props {
  title: string;
  /** From `useApiForm`. */
  form: ComponentProps<typeof Form>['form'] & { isPending: boolean };
  submitLabel: string;
  /** The button is red, and the focus starts on Cancel. */
  isDestructive?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ title, form, submitLabel, isDestructive, onClose, children }: Props) {
  const { t } = useTranslation();
  return (
    <Dialog
      size={isDestructive ? 'md' : 'lg'}
      title={title}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <Form
        form={form}
        actions={
          <Group justify="flex-end">
            <Button variant="default" onClick={onClose} data-autofocus={isDestructive}>
              {t('common.cancel')}
            </Button>
            <Button
              type="submit"
              color={isDestructive ? 'red' : undefined}
              loading={form.isPending}
            >
              {submitLabel}
            </Button>
          </Group>
        }
      >
        {children}
      </Form>
    </Dialog>
  );
}
