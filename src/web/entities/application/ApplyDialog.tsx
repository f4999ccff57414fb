import { Alert, Checkbox, Text, Textarea } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import { t } from 'i18next';
import {
  applyToOpportunity,
  shareApplication,
  type OwnApplication,
} from '#contract/applications.ts';
import { formatList } from '#web/lib/format.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

type Managers = OwnApplication['managers'];

export const managerNames = (managers: Managers) => formatList(managers.map(({ name }) => name));

/** Says beforehand who will be asked for the release, and after which step. */
export function ReleaseNotice({
  after,
  managers,
}: {
  after: 'approval' | 'joining' | 'accepting';
  managers: Managers;
}) {
  const context = managers.length > 0 ? 'manager' : 'admin';
  return (
    <Alert color="blue" role="note" icon={<IconInfoCircle aria-hidden />}>
      {t(`applications.releaseAfter.${after}.${context}`, { names: managerNames(managers) })}
    </Alert>
  );
}

/** Leaving an application unshared does not keep it from a manager who manages the opportunity. */
export const InformedNotice = ({ informedManagers }: Pick<OwnApplication, 'informedManagers'>) =>
  informedManagers.length > 0 && (
    <Text size="sm" c="dimmed">
      {t('applications.managersSee', { names: managerNames(informedManagers) })}
    </Text>
  );

interface Props {
  opportunity: { id: number; title: string };
  own: OwnApplication;
  onClose: () => void;
}

export function ApplyDialog({ opportunity: { id, title }, own, onClose }: Props) {
  const { firstState, needsRelease, managers } = own;
  const way = firstState === 'applied' ? 'apply' : 'join';
  const mayShare = useCanUse()(shareApplication) && managers.length > 0;
  const form = useApiForm(applyToOpportunity, {
    initialValues: { message: '', isShared: false },
    toInput: (values) => ({ opportunityId: id, ...values }),
    onSuccess({ state }) {
      confirmDone(t(`applications.${state === 'pending' ? 'apply' : way}.done`));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t(`applications.${way}.title`, { title })}
      form={form}
      submitLabel={t(`applications.${way}.send`)}
      onClose={onClose}
    >
      <Text size="sm">{t('applications.whatOwnersSee')}</Text>
      <Textarea
        label={t('applications.optionalMessage')}
        description={t('applications.messageText')}
        autosize
        minRows={4}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('message')}
      />
      {mayShare && (
        <Checkbox
          label={t('applications.share')}
          description={t('applications.shareText')}
          {...form.fields.getInputProps('isShared', { type: 'checkbox' })}
        />
      )}
      <InformedNotice {...own} />
      {needsRelease && (
        <ReleaseNotice after={way === 'apply' ? 'approval' : 'joining'} managers={managers} />
      )}
    </FormDialog>
  );
}
