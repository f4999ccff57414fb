import { Textarea } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { preRegister } from '#contract/registration.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { BackToSignIn, LookInInbox, NewcomerFields } from './parts.tsx';

export default function PreRegisterPage() {
  const { t } = useTranslation();
  const [isSent, setSent] = useState(false);
  const form = useApiForm(preRegister, {
    initialValues: { firstName: '', lastName: '', email: '', message: '' },
    toInput: (values) => values,
    onSuccess: () => setSent(true),
  });
  const field = form.fields.getInputProps;

  if (isSent)
    return <LookInInbox text={t('identity.signUpSent', { email: form.fields.values.email })} />;
  return (
    <PublicPage
      title={t('identity.askForInvitation')}
      description={t('identity.preRegisterText')}
      after={<BackToSignIn />}
    >
      <Form
        form={form}
        actions={
          <SubmitButton form={form} isWide>
            {t('identity.sendLink')}
          </SubmitButton>
        }
      >
        <NewcomerFields field={field} />
        <Textarea
          label={t('identity.reason')}
          autosize
          minRows={2}
          dir="auto"
          {...field('message')}
        />
      </Form>
    </PublicPage>
  );
}
