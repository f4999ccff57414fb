import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { requestPasswordReset } from '#contract/passwords.ts';
import { paths } from '#rules/paths.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { BackToSignIn, SignInNameInput } from './parts.tsx';

export default function ForgotPasswordPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const typed: unknown = useLocation().state;
  const form = useApiForm(requestPasswordReset, {
    initialValues: { email: typeof typed === 'string' ? typed : '' },
    toInput: (values) => values,
    onSuccess: () => navigate(`${paths.forgotPassword}/sent`),
  });
  return (
    <PublicPage
      title={t('identity.resetTitle')}
      description={t('identity.resetText')}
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
        <SignInNameInput {...form.fields.getInputProps('email')} />
      </Form>
      <Text size="xs" c="dimmed">
        {t('identity.resetWithoutAddress')}
      </Text>
    </PublicPage>
  );
}
