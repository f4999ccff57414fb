import { Badge, Box, Button, Card, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { getAuthenticator, removeAuthenticator, replaceRecoveryCodes } from '#contract/mfa.ts';
import { CodeInput, Enrolment, RecoveryCodes } from '#web/entities/authenticator/Enrolment.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Section } from '#web/ui/Page.tsx';

export function Authenticator() {
  const { t } = useTranslation();
  const state = useQuery(queryOf(getAuthenticator, {})).data;
  /** A list is of recovery codes to show. */
  const [dialog, setDialog] = useState<'enrol' | 'codes' | 'remove' | string[]>();
  const close = () => setDialog(undefined);
  if (!state?.isOffered) return null;

  const { isEnrolled, isRequired, recoveryCodesLeft } = state;

  return (
    <Section title={t('mfa.title')} description={t('mfa.text')}>
      <Card>
        <Group>
          <Box flex="1 1 12rem">
            <Badge color={isEnrolled ? 'green' : 'gray'}>
              {t(isEnrolled ? 'mfa.on' : 'mfa.off')}
            </Badge>
            {isEnrolled && (
              <Text size="sm" mt={4} c={recoveryCodesLeft < 3 ? 'red' : 'dimmed'}>
                {t('mfa.codesLeft', { count: recoveryCodesLeft })}
              </Text>
            )}
          </Box>
          <Group gap="xs">
            <Button variant={isEnrolled ? 'default' : 'filled'} onClick={() => setDialog('enrol')}>
              {t(isEnrolled ? 'mfa.change' : 'mfa.setUp')}
            </Button>
            {(['codes', 'remove'] as const)
              .filter((action) => isEnrolled && (action === 'codes' || !isRequired))
              .map((action) => (
                <Button key={action} variant="default" onClick={() => setDialog(action)}>
                  {t(`mfa.actions.${action}.title`)}
                </Button>
              ))}
          </Group>
        </Group>
      </Card>

      {Array.isArray(dialog) ? (
        <Dialog key="codes" title={t('mfa.codesTitle')} withCloseButton={false} onClose={() => {}}>
          <RecoveryCodes codes={dialog} onDone={close} />
        </Dialog>
      ) : dialog === 'enrol' ? (
        <Dialog title={t('mfa.enrolTitle')} closeOnClickOutside={false} onClose={close}>
          <Enrolment isReplacing={isEnrolled} onEnrolled={setDialog} />
        </Dialog>
      ) : (
        dialog && <WithCode action={dialog} onDone={setDialog} />
      )}
    </Section>
  );
}

/** What takes a code, so that someone at an unlocked computer cannot do it. */
function WithCode({
  action,
  onDone,
}: {
  action: 'codes' | 'remove';
  onDone: (codes?: string[]) => void;
}) {
  const { t } = useTranslation();
  const title = t(`mfa.actions.${action}.title`);
  const form = useApiForm(action === 'codes' ? replaceRecoveryCodes : removeAuthenticator, {
    initialValues: { code: '' },
    toInput: (values) => values,
    onSuccess: (output) =>
      onDone(replaceRecoveryCodes.output.safeParse(output).data?.recoveryCodes),
  });
  return (
    <FormDialog title={title} form={form} submitLabel={title} onClose={() => onDone()}>
      <Text size="sm">{t(`mfa.actions.${action}.text`)}</Text>
      <CodeInput
        data-autofocus
        label={t('mfa.anyCode')}
        inputMode="text"
        {...form.fields.getInputProps('code')}
      />
    </FormDialog>
  );
}
