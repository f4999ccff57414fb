import { ActionIcon, Menu, Text, Textarea } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  downloadCertificate,
  reissueCertificate,
  revokeCertificate,
  type Certificate,
} from '#contract/certificates.ts';
import { urlOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export function CertificateMenu({ certificate }: { certificate: Certificate }) {
  const { t } = useTranslation();
  const { code, person, title, holder, actions } = certificate;
  const [asked, setAsked] = useState<'revoke' | 'reissue'>();
  const close = () => setAsked(undefined);
  const reissue = useAction(reissueCertificate, () => {
    close();
    confirmDone(t('certificates.register.reissued'));
  });

  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('certificates.register.actions', { name: person.name, title })}
          >
            <IconDots size={18} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item component="a" href={urlOf(downloadCertificate, { code })} download>
            {t('certificates.download')}
          </Menu.Item>
          <Menu.Item component="a" href={paths.verify(code)} target="_blank">
            {t('certificates.register.publicPage')}
          </Menu.Item>
          {actions.includes('reissue') && (
            <Menu.Item onClick={() => setAsked('reissue')}>
              {t('certificates.register.reissue')}
            </Menu.Item>
          )}
          {actions.includes('revoke') && (
            <Menu.Item color="red" onClick={() => setAsked('revoke')}>
              {t('certificates.register.revoke')}
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      {asked === 'revoke' && <RevokeDialog certificate={certificate} onClose={close} />}
      {asked === 'reissue' && (
        <ConfirmDialog
          isHarmless
          title={t('certificates.register.reissueTitle')}
          text={t('certificates.register.reissueText', { before: holder ?? '', name: person.name })}
          confirmLabel={t('certificates.register.reissue')}
          isPending={reissue.isPending}
          onConfirm={() => reissue.mutate({ code })}
          onClose={close}
        />
      )}
    </>
  );
}

function RevokeDialog({ certificate, onClose }: { certificate: Certificate; onClose: () => void }) {
  const { t } = useTranslation();
  const { code, person, title } = certificate;
  const form = useApiForm(revokeCertificate, {
    initialValues: { reason: '' },
    toInput: ({ reason }) => ({ code, reason }),
    onSuccess() {
      onClose();
      confirmDone(t('certificates.register.revoked'));
    },
  });
  return (
    <FormDialog
      isDestructive
      title={t('certificates.register.revokeTitle')}
      form={form}
      submitLabel={t('certificates.register.revoke')}
      onClose={onClose}
    >
      <Text size="sm">{t('certificates.register.revokeText', { name: person.name, title })}</Text>
      <Textarea
        label={t('certificates.register.reason')}
        description={t('certificates.register.reasonText')}
        autosize
        minRows={3}
        dir="auto"
        {...form.fields.getInputProps('reason')}
      />
    </FormDialog>
  );
}
