import { ActionIcon, Menu, Text, Textarea } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { cancelClass, downloadClassCalendar, type Class } from '#contract/classes.ts';
import { urlOf } from '#contract/endpoint.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { useClassName } from './ClassFacts.tsx';
import { EditClassDialog, NewClassDialog } from './form/ClassDialog.tsx';

/** What a class's editors and instructors can do to it. */
export function ClassMenu({ held }: { held: Class }) {
  const { t } = useTranslation();
  const name = useClassName()(held);
  const [dialog, open] = useState<'edit' | 'copy' | 'cancel'>();
  const close = () => open(undefined);
  const mayEdit = held.actions.includes('edit');
  const mayDownload = held.isTeaching && held.actions.includes('download');
  if (!mayEdit && !mayDownload) return null;

  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="default" size="input-sm" aria-label={t('classes.more', { name })}>
            <IconDots size={18} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {mayDownload && (
            <Menu.Item component="a" href={urlOf(downloadClassCalendar, { classId: held.id })}>
              {t('classes.addToCalendar')}
            </Menu.Item>
          )}
          {mayEdit && (
            <>
              <Menu.Item onClick={() => open('edit')}>{t('classes.edit')}</Menu.Item>
              <Menu.Item onClick={() => open('copy')}>{t('classes.copy')}</Menu.Item>
            </>
          )}
          {held.actions.includes('cancel') && (
            <Menu.Item color="red" onClick={() => open('cancel')}>
              {t('classes.cancel.action')}
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      {dialog === 'edit' && <EditClassDialog held={held} onClose={close} />}
      {dialog === 'copy' && <NewClassDialog cardId={held.card.id} like={held} onClose={close} />}
      {dialog === 'cancel' && <CancelDialog held={held} onClose={close} />}
    </>
  );
}

function CancelDialog({ held, onClose }: { held: Class; onClose: () => void }) {
  const { t } = useTranslation();
  const name = useClassName()(held);
  const form = useApiForm(cancelClass, {
    initialValues: { note: '' },
    toInput: ({ note }) => ({ classId: held.id, note }),
    onSuccess() {
      confirmDone(t('classes.cancel.done'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('classes.cancel.title')}
      form={form}
      submitLabel={t('classes.cancel.confirm')}
      isDestructive
      onClose={onClose}
    >
      <Text size="sm">{t('classes.cancel.text', { name })}</Text>
      <Textarea
        label={t('classes.cancel.note')}
        dir="auto"
        autosize
        minRows={2}
        {...form.fields.getInputProps('note')}
      />
    </FormDialog>
  );
}
