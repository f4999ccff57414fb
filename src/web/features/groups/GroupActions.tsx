import { Button, Textarea } from '@mantine/core';
import { IconChartHistogram, IconPencil, IconUserPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  joinGroup,
  leaveGroup,
  withdrawFromGroup,
  type Group,
  type GroupAction,
} from '#contract/groups.ts';
import { paths } from '#rules/paths.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useHasFeature } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { InviteDialog } from './InviteDialog.tsx';

/** The buttons at the head of a group, which follow the reader's place in it. */
export function GroupActions({ group }: { group: Group }) {
  const { t } = useTranslation();
  const { id, name } = group;
  const hasFeature = useHasFeature();
  const [dialog, setDialog] = useState<'request' | 'leave' | 'invite'>();
  const close = () => setDialog(undefined);
  const may = (action: GroupAction) => group.actions.includes(action);
  const join = useAction(joinGroup, () => confirmDone(t('groups.joined', { name })));
  const leave = useAction(leaveGroup, close);
  const withdraw = useAction(withdrawFromGroup);

  return (
    <>
      {may('leave') && (
        <Button variant="default" onClick={() => setDialog('leave')}>
          {t('groups.leave')}
        </Button>
      )}
      {may('withdraw') && (
        <Button
          variant="default"
          loading={withdraw.isPending}
          onClick={() => withdraw.mutate({ id })}
        >
          {t(group.isInvited ? 'groups.decline' : 'groups.withdraw')}
        </Button>
      )}
      {may('moderate') && hasFeature('groupAnalytics') && (
        <Button
          component={Link}
          to={paths.group(group, 'analytics')}
          variant="default"
          leftSection={<IconChartHistogram size={16} aria-hidden />}
        >
          {t('analytics.title')}
        </Button>
      )}
      {may('edit') && (
        <Button
          component={Link}
          to={paths.group(group, 'edit')}
          variant="default"
          leftSection={<IconPencil size={16} aria-hidden />}
        >
          {t('content.edit')}
        </Button>
      )}
      {may('invite') && (
        <Button
          variant="default"
          leftSection={<IconUserPlus size={16} aria-hidden />}
          onClick={() => setDialog('invite')}
        >
          {t(group.access === 'mandatory' ? 'groups.addPeople' : 'groups.invite')}
        </Button>
      )}
      {may('join') && (
        <Button loading={join.isPending} onClick={() => join.mutate({ id, mayAsk: false })}>
          {t(group.isInvited ? 'groups.accept' : 'groups.join')}
        </Button>
      )}
      {may('request') && (
        <Button onClick={() => setDialog('request')}>{t('groups.request')}</Button>
      )}

      {dialog === 'request' && <RequestDialog group={group} onClose={close} />}
      {dialog === 'invite' && <InviteDialog group={group} onClose={close} />}
      {dialog === 'leave' && (
        <ConfirmDialog
          title={t('groups.leaveTitle', { name })}
          text={t(group.access === 'open' ? 'groups.leaveOpen' : 'groups.leavePrivate')}
          confirmLabel={t('groups.leave')}
          isPending={leave.isPending}
          onConfirm={() => leave.mutate({ id })}
          onClose={close}
        />
      )}
    </>
  );
}

function RequestDialog({ group: { id, name }, onClose }: { group: Group; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(joinGroup, {
    initialValues: { message: '' },
    toInput: (values) => ({ ...values, id }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('groups.requestTitle', { name })}
      form={form}
      submitLabel={t('groups.sendRequest')}
      onClose={onClose}
    >
      <Textarea
        data-autofocus
        label={t('assignments.message')}
        description={t('groups.requestText')}
        autosize
        minRows={2}
        dir="auto"
        {...form.fields.getInputProps('message')}
      />
    </FormDialog>
  );
}
