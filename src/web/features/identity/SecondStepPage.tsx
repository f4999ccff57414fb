import { Anchor, Checkbox } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router';
import { passSecondStep } from '#contract/mfa.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { CodeInput, Enrolment, RecoveryCodes } from '#web/entities/authenticator/Enrolment.tsx';
import { restartAt, useNext, useSession, withNext } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';

export default function SecondStepPage() {
  const { t } = useTranslation();
  const { challenge } = useSession();
  const onward = withNext(paths.visit, useNext());
  const [codes, setCodes] = useState<string[]>();

  if (codes) {
    return (
      <PublicPage title={t('mfa.codesTitle')}>
        <RecoveryCodes codes={codes} onDone={() => void restartAt(onward)} />
      </PublicPage>
    );
  }
  if (!challenge) return <Navigate to={onward} replace />;

  const isEnrolling = challenge.secondStep === 'enrol';
  return (
    <PublicPage
      title={t(isEnrolling ? 'mfa.enrolTitle' : 'mfa.title')}
      description={t(isEnrolling ? 'mfa.requiredText' : 'mfa.verifyText')}
      after={
        <Anchor component={Link} to={paths.signOut} size="sm" ta="center">
          {t('identity.signOut')}
        </Anchor>
      }
    >
      {isEnrolling ? <Enrolment onEnrolled={setCodes} /> : <Verify onward={onward} />}
    </PublicPage>
  );
}

function Verify({ onward }: { onward: string }) {
  const { t } = useTranslation();
  const [hasApp, setHasApp] = useState(true);
  // The code is all that this page asks for.
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    requestAnimationFrame(() => input.current?.focus());
  }, []);
  const form = useApiForm(passSecondStep, {
    initialValues: { code: '', trustsBrowser: false },
    toInput: (values) => values,
    onSuccess: () => restartAt(onward),
  });
  return (
    <>
      <Form
        form={form}
        actions={
          <SubmitButton form={form} isWide>
            {t('mfa.verify')}
          </SubmitButton>
        }
      >
        <CodeInput
          ref={input}
          {...(!hasApp && {
            label: t('mfa.recoveryCode'),
            description: t('mfa.recoveryCodeText'),
            inputMode: 'text',
          })}
          {...form.fields.getInputProps('code')}
        />
        <Checkbox
          label={t('mfa.trust', { days: limits.trustedBrowserDays })}
          {...form.fields.getInputProps('trustsBrowser', { type: 'checkbox' })}
        />
      </Form>
      <Anchor component="button" size="sm" onClick={() => setHasApp(!hasApp)}>
        {t(hasApp ? 'mfa.useRecoveryCode' : 'mfa.useApp')}
      </Anchor>
    </>
  );
}
