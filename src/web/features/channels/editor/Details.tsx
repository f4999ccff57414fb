import { Button, Card, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { deleteChannel, updateChannel, type Channel } from '#contract/channels.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone, refreshAll, reportFailure } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Form } from '#web/ui/Form.tsx';
import { afterSaving, UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { ChannelFields, valuesOf } from '../ChannelFields.tsx';
import { useEditedVersion } from './use-edited-version.ts';

export function Details({ channel }: { channel: Channel }) {
  const { t } = useTranslation();
  const { id, name } = channel;
  const navigate = useNavigate();
  const [isDeleting, deleting] = useDisclosure();
  const [version, setVersion] = useEditedVersion(channel.version, valuesOf(channel));
  const form = useApiForm(updateChannel, {
    initialValues: valuesOf(channel),
    toInput: (values) => ({ ...values, id, version }),
    onSuccess(saved) {
      setVersion(saved.version);
      confirmDone(t('common.saved'));
    },
  });
  const remove = useMutation({
    mutationFn: () => call(deleteChannel, { id }),
    onError: reportFailure,
    async onSuccess() {
      confirmDone(t('channels.delete.done', { name }));
      await navigate(paths.channels(), { ...afterSaving, flushSync: true });
      await refreshAll();
    },
  });

  return (
    <Card>
      <Form
        form={form}
        actions={
          <Group justify="space-between" mt="xs">
            <Button variant="subtle" color="red" onClick={deleting.open}>
              {t('channels.delete.action')}
            </Button>
            <Button type="submit" loading={form.isPending}>
              {t('common.saveChanges')}
            </Button>
          </Group>
        }
      >
        <ChannelFields fields={form.fields} />
      </Form>
      <UnsavedChanges isDirty={form.fields.isDirty()} />
      {isDeleting && (
        <ConfirmDialog
          title={t('channels.delete.title', { name })}
          text={t('channels.delete.text')}
          confirmLabel={t('channels.delete.action')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={deleting.close}
        />
      )}
    </Card>
  );
}
